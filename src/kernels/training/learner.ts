import {
  BIASES_START,
  HIDDEN,
  HIDDEN_START,
  MAN,
  materialOf,
  OUTPUT_START,
  rowOf,
  ROWS,
  SUM_ONE,
  WEIGHT_COUNT,
  WEIGHT_ONE,
  WEIGHTS,
} from '../player/network';
import { WIDTH } from '../player/node';
import { board, CELL_COUNT, firstOf, only } from '../player/rules';
import { clearTable } from '../player/table';
import { Adam } from '../shared/adam';
import { Floats } from '../shared/floats';
import { random, randomBelow } from './random';
import { Sample, sampleCount, shareFor } from './samples';

/** The network of `player/network.ts` in floats, taught by Adam on the cross-entropy of the results. */

const BATCH = 512;
const HALF = WIDTH / 2;

const weights = Floats.of(WEIGHT_COUNT);
const adam = Adam.of(WEIGHT_COUNT);
const gradients = adam.gradients;

// Of the sample in hand: first as its mover sees it, and then as the other side does.
const sums = Floats.of(2 * WIDTH);
const products = Floats.of(WIDTH);
const hidden = Floats.of(HIDDEN);
// What a change in each of those would do to the loss.
const sumSlopes = Floats.of(2 * WIDTH);
const productSlopes = Floats.of(WIDTH);
const hiddenSlopes = Floats.of(HIDDEN);

export function beginLearning(): void {
  for (let i = 0; i < WEIGHT_COUNT; i++) {
    const row = i / WIDTH;
    const spread: f32 = i < HIDDEN_START ? 0.15 : 0.3;
    const isUsed = row >= ROWS - 1 || (board & only(row % CELL_COUNT)) !== 0;
    weights.set(i, row === ROWS - 1 ? 0.3 : isUsed ? spread * (random() - 0.5) : 0);
  }
  publish();
}

/** Rounds the weights for the player. */
function publish(): void {
  for (let i = 0; i < WEIGHT_COUNT; i++) {
    const input = (i - HIDDEN_START) / HIDDEN;
    const paired = HIDDEN_START + (input & ~1) * HIDDEN + 2 * (i % HIDDEN) + (input & 1);
    const one = f32(i < HIDDEN_START ? SUM_ONE : WEIGHT_ONE);
    const place = i >= HIDDEN_START && i < BIASES_START ? paired : i;
    store<i16>(WEIGHTS + 2 * place, i16(nearest(one * weights.get(i))));
  }
  clearTable();
}

/** Where the row of the first of these pieces begins. View 0 is the mover's. */
function rowIn(sample: Sample, view: i32, pieces: u64): i32 {
  const cell = firstOf(pieces);
  const owner = sample.side ^ i32((sample.foes & only(cell)) !== 0);
  return WIDTH * rowOf(sample.side ^ view, owner, (sample.kings & only(cell)) !== 0, cell);
}

function clipped(values: v128): v128 {
  return f32x4.pmin(f32x4.pmax(values, f32x4.splat(0)), f32x4.splat(1));
}

/** A slope passes back through a sum only where that was not clipped. */
function through(values: v128, slopes: v128): v128 {
  return v128.and(slopes, f32x4.eq(values, clipped(values)));
}

/** The share that the network expects. */
function forward(sample: Sample): f32 {
  for (let view = 0; view < 2; view++) {
    const own = sums.from(view * WIDTH);
    memory.copy(
      changetype<usize>(own),
      changetype<usize>(weights.from((ROWS - 1) * WIDTH)),
      4 * WIDTH,
    );
    for (let pieces = sample.own | sample.foes; pieces; pieces &= pieces - 1)
      own.add(weights.from(rowIn(sample, view, pieces)), WIDTH);
    for (let i = 0; i < HALF; i += 4)
      products.setFour(
        view * HALF + i,
        f32x4.mul(clipped(own.four(i)), clipped(own.four(HALF + i))),
      );
  }
  for (let j = 0; j < HIDDEN; j += 4) hidden.setFour(j, weights.four(BIASES_START + j));
  for (let i = 0; i < WIDTH; i++)
    if (products.get(i) > 0)
      hidden.addScaled(weights.from(HIDDEN_START + i * HIDDEN), products.get(i), HIDDEN);
  for (let j = 0; j < HIDDEN; j += 4) hidden.setFour(j, f32x4.pmax(hidden.four(j), f32x4.splat(0)));
  const material = f32(materialOf(sample.own, sample.foes, sample.kings)) / f32(MAN);
  return shareFor(material + hidden.dot(weights.from(OUTPUT_START), HIDDEN));
}

function backward(sample: Sample, error: f32): void {
  gradients.from(OUTPUT_START).addScaled(hidden, error, HIDDEN);
  for (let j = 0; j < HIDDEN; j++)
    hiddenSlopes.set(j, hidden.get(j) > 0 ? error * weights.get(OUTPUT_START + j) : 0);
  gradients.from(BIASES_START).add(hiddenSlopes, HIDDEN);
  for (let i = 0; i < WIDTH; i++) {
    productSlopes.set(i, 0);
    if (products.get(i) === 0) continue;
    gradients.from(HIDDEN_START + i * HIDDEN).addScaled(hiddenSlopes, products.get(i), HIDDEN);
    productSlopes.set(i, hiddenSlopes.dot(weights.from(HIDDEN_START + i * HIDDEN), HIDDEN));
  }
  for (let view = 0; view < 2; view++) {
    const own = sums.from(view * WIDTH);
    const slopes = sumSlopes.from(view * WIDTH);
    for (let i = 0; i < HALF; i += 4) {
      const slope = productSlopes.four(view * HALF + i);
      const low = own.four(i);
      const high = own.four(HALF + i);
      slopes.setFour(i, through(low, f32x4.mul(slope, clipped(high))));
      slopes.setFour(HALF + i, through(high, f32x4.mul(slope, clipped(low))));
    }
    gradients.from((ROWS - 1) * WIDTH).add(slopes, WIDTH);
    for (let pieces = sample.own | sample.foes; pieces; pieces &= pieces - 1)
      gradients.from(rowIn(sample, view, pieces)).add(slopes, WIDTH);
  }
}

/** The mean squared error on some of the last samples. */
export function errorOnLast(count: i32): f32 {
  let total: f32 = 0;
  for (let i = 0; i < 20_000; i++) {
    const sample = Sample.at(sampleCount - 1 - randomBelow(count));
    const error = forward(sample) - sample.target;
    total += error * error;
  }
  return total / 20_000;
}

/** Learns from `lessons` of the last `recent` samples, and hands the weights to the player. */
export function learn(recent: i32, lessons: i32, rate: f32): void {
  for (let lesson = 1; lesson <= lessons; lesson++) {
    const sample = Sample.at(sampleCount - 1 - randomBelow(recent));
    backward(sample, forward(sample) - sample.target);
    if (lesson % BATCH === 0) adam.descend(weights, rate);
  }
  publish();
}
