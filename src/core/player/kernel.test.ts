import { expect, test } from 'vitest';
import { randomEnding } from '../../testing/endings';
import { carelessGame } from '../../testing/games';
import { RULE_SETS, RULES_IDS } from '../board/rule-sets';
import { endingOf } from '../game/ending';
import { makeFen } from '../notation/fen';
import { gridOf } from '../rules/grid';
import { startingPosition } from '../rules/layout';
import { legalMoves, mustCapture } from '../rules/moves';
import { play } from '../rules/play';
import { pick, seededRandom } from '../tasks/random';
import { bundledWeights } from './bundled';
import { PlayerKernel } from './kernel';
import { trainedFor } from './learnt';
import { PLAYER_KERNEL } from './player';

const LEARNT = RULES_IDS.filter((rules) => trainedFor(startingPosition(rules)));

const kernelFor = (start) => new PlayerKernel(PLAYER_KERNEL, start, 1, () => true);

function gameOf(rules, seed) {
  const history = [startingPosition(rules)];
  for (const move of carelessGame(history[0], seed, 120)) history.push(play(history.at(-1), move));
  return history;
}

function expectPlainMoves(kernel, position) {
  const { exports } = kernel;
  const outcomes = (count) => new Set(Array.from({ length: count }, (_, i) => exports.keyAfter(i)));
  // The search lets a Frisian king that must rest step all the same.
  const moves = legalMoves({ ...gridOf(position), resting: undefined });
  if (moves.length > 200) return;
  kernel.setUp([position], moves);
  const expected = outcomes(moves.length);
  expect(outcomes(exports.listOwnMoves()), makeFen(position)).toEqual(expected);
}

test.each(LEARNT)('the kernel lists the outcomes of the plain generator: %s', (rules) => {
  const kernel = kernelFor(startingPosition(rules));
  for (const seed of ['a', 'b', 'c'])
    for (const position of gameOf(rules, seed)) expectPlainMoves(kernel, position);
  const random = seededRandom(rules);
  for (let i = 0; i < 150; i++) {
    const position = randomEnding(random, rules, RULE_SETS[rules].size, 4 + (i % 14));
    expectPlainMoves(kernel, position);
  }
});

test.each(LEARNT)('sums that follow a move give the value of a fresh look: %s', (rules) => {
  const history = gameOf(rules, 'follow');
  const kernel = kernelFor(history[0]);
  kernel.weights.set(bundledWeights(history[0]));
  for (const position of history) {
    for (const move of legalMoves(gridOf(position)).slice(0, 3)) {
      kernel.setUp([position], [move]);
      const followed = kernel.exports.staticValue(0);
      kernel.setUp([play(position, move)], []);
      expect(kernel.exports.staticValue(-1)).toBe(followed);
    }
  }
});

test.each(LEARNT)(
  'it sees a draw where the referee does, or a position comes again: %s',
  (rules) => {
    const random = seededRandom(rules);
    let draws = 0;
    for (let game = 0; game < 8; game++) {
      const history = [randomEnding(random, rules, RULE_SETS[rules].size, 2 + (game % 4))];
      const kernel = kernelFor(history[0]);
      while (!endingOf(history) && history.length < 50) {
        const moves = legalMoves(gridOf(history.at(-1)));
        const safe = moves.filter((own) => !mustCapture(gridOf(play(history.at(-1), own))));
        const move = pick(random, safe.length > 0 ? safe : moves);
        const next = play(history.at(-1), move);
        kernel.setUp(history, [move]);
        const isRepeated = history.some((earlier) => makeFen(earlier) === makeFen(next));
        history.push(next);
        const ending = endingOf(history);
        if (ending?.winner) continue;
        expect(!!kernel.exports.drawsAtOnce(0), makeFen(next)).toBe(isRepeated || !!ending);
        draws += Number(isRepeated || !!ending);
      }
    }
    expect(draws).toBeGreaterThan(0);
  },
);
