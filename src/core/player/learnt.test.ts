import { expect, test } from 'vitest';
import { carelessGame } from '../../testing/games';
import { endingOf } from '../game/ending';
import { parseFen } from '../notation/fen';
import { startingPosition } from '../rules/layout';
import { play } from '../rules/play';
import { finish } from '../tasks/task';
import { Adviser } from './adviser';
import { bundledWeights } from './bundled';
import { PlayerKernel } from './kernel';
import { TRAINED, trainedFor } from './learnt';
import { PLAYER_KERNEL, playerFor } from './player';
import { outcomesIn } from './sparring';
import { makeWeightsFile } from '../tasks/weights-file';

test.each(TRAINED)('the weights of %s fit the network, in 100 kB', (rules) => {
  const start = startingPosition(rules);
  const { weights } = new PlayerKernel(PLAYER_KERNEL, start, 1, () => true);
  expect(bundledWeights(start)).toHaveLength(weights.length);
  expect(makeWeightsFile(bundledWeights(start)).length).toBeLessThanOrEqual(100_000);
});

test('other sizes, and pieces off the playing squares, keep the plain evaluation', () => {
  expect(trainedFor(parseFen('W:Wa1:Bh8', { rules: 'english', size: 10 }))).toBeUndefined();
  expect(trainedFor(parseFen('W:Wa1:Bh7', { rules: 'papista' }))).toBeUndefined();
});

test('the adviser sees a shot, and gives its line', () => {
  const position = parseFen('W:W28,33,39:B5,17,19', { rules: 'international' });
  const { line } = finish(new Adviser(position, bundledWeights(position)).opinionOf([position], 5));
  expect(line.slice(0, 3).map(({ taken }) => taken.length)).toEqual([0, 1, 2]);
});

test.each(TRAINED)('at the same depth, the learnt evaluation beats the plain one: %s', (rules) => {
  const start = startingPosition(rules);
  let score = 0;
  for (let game = 0; game < 12; game++) {
    const own = game % 2 ? 'white' : 'black';
    const [learnt, plain] = [bundledWeights(start), undefined].map((weights) =>
      playerFor(start, weights, 64),
    );
    const history = [start];
    for (const move of carelessGame(start, String(game >> 1), 2))
      history.push(play(history.at(-1), move));
    while (!endingOf(history) && history.length < 200) {
      const position = history.at(-1);
      const player = position.turn === own ? learnt : plain;
      const { move } = finish(player.choose(history, outcomesIn(position), { depth: 3 }));
      history.push(play(position, move));
    }
    const winner = endingOf(history)?.winner;
    score += winner ? Number(winner === own) : 0.5;
  }
  expect(score).toBeGreaterThan(6);
});
