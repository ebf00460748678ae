import { Adam } from '../shared/adam';
import { Floats } from '../shared/floats';
import { STEP, storedAt } from '../squares';
import {
  BATCH,
  forward,
  Layer,
  layerCount,
  OUTPUTS,
  weightCount,
  weights,
} from '../squares/layers';
import { addProduct } from '../squares/matrix';

/** The square reader with what teaches it. Only `scripts/train-squares.ts` loads it. */

export * from '../squares';

/** From 0 up to 1. */
declare function random(): f32;

const adam = Adam.of(weightCount);
/** Each layer's weights turned over, for the way back. */
const turned = Floats.of(weightCount);
// What a change in a layer's output, its input or its windows would do to the loss.
const LARGEST = BATCH * 15 * 15 * 48;
let slopes = Floats.of(LARGEST);
let earlierSlopes = Floats.of(LARGEST);
const windowSlopes = Floats.of(LARGEST);

/** For each square of the batch: whether it has a piece, a king and White's, and the piece's lightness. */
const targets = Floats.of(4 * BATCH);
export const targetsAt = changetype<usize>(targets);

export function beginLearning(): void {
  for (let number = 0; number < layerCount; number++) {
    const layer = Layer.at(number);
    const spread = Mathf.sqrt((number + 1 < layerCount ? 24 : 1) / f32(layer.depth));
    for (let i = layer.start; i < layer.biasesStart; i++) weights.set(i, spread * (random() - 0.5));
  }
  turnWeights();
}

function turnWeights(): void {
  for (let number = 1; number < layerCount; number++) {
    const layer = Layer.at(number);
    const own = weights.from(layer.start);
    for (let row = 0; row < layer.depth; row++)
      for (let column = 0; column < layer.channels; column++)
        turned.set(
          layer.start + column * layer.depth + row,
          own.get(row * layer.channels + column),
        );
  }
}

/** Learns from the batch in hand, and counts its squares that were misread. */
export function study(): i32 {
  forward();
  const output = Layer.at(layerCount - 1).output;
  let misread = 0;
  slopes.clear(BATCH * OUTPUTS);
  for (let square = 0; square < BATCH; square++) {
    const isPiece = targets.get(4 * square) > 0;
    let isWrong = false;
    const known = isPiece ? 4 : 1;
    for (let i = 0; i < known; i++) {
      const given = output.get(OUTPUTS * square + i);
      const guess: f32 = i < 3 ? 1 / (1 + Mathf.exp(-given)) : given;
      const error = guess - targets.get(4 * square + i);
      // The side is mostly told by comparing lightnesses, so its own guess counts for little.
      const weight: f32 = i === 2 ? 0.1 : i === 3 ? 2 : 1;
      slopes.set(OUTPUTS * square + i, error * weight);
      isWrong = isWrong || (i < 2 && abs(error) > 0.5);
    }
    misread += i32(isWrong);
  }
  for (let number = layerCount - 1; number >= 0; number--) backward(number);
  return misread;
}

function backward(number: i32): void {
  const layer = Layer.at(number);
  const before = Layer.at(number - 1);
  const own = adam.gradients.from(layer.start);
  addProduct(own, layer.windows, 1, layer.depth, slopes, layer.depth, layer.pixels, layer.channels);
  for (let pixel = 0; pixel < layer.pixels; pixel++)
    adam.gradients.from(layer.biasesStart).add(slopes.from(pixel * layer.channels), layer.channels);
  if (number === 0) return;

  const back = turned.from(layer.start);
  windowSlopes.clear(layer.pixels * layer.depth);
  addProduct(
    windowSlopes,
    slopes,
    layer.channels,
    1,
    back,
    layer.pixels,
    layer.channels,
    layer.depth,
  );
  const earlier = earlierSlopes;
  const run = layer.window * before.channels;
  earlier.clear(before.pixels * before.channels);
  for (let pixel = 0; pixel < layer.pixels; pixel++) {
    const corner = earlier.from(layer.cornerIn(before, pixel));
    for (let y = 0; y < layer.window; y++)
      corner
        .from(y * before.side * before.channels)
        .add(windowSlopes.from(pixel * layer.depth + y * run), run);
  }
  for (let i = 0; i < before.pixels * before.channels; i += 4)
    earlier.setFour(i, v128.and(earlier.four(i), f32x4.gt(before.output.four(i), f32x4.splat(0))));
  earlierSlopes = slopes;
  slopes = earlier;
}

/** Changes the weights by what was studied since the last time. */
export function descend(rate: f32): void {
  adam.descend(weights, rate);
  turnWeights();
}

export function publish(): void {
  for (let i = 0; i < weightCount; i++)
    store<i16>(storedAt + 2 * i, i16(nearest(weights.get(i) / STEP)));
}
