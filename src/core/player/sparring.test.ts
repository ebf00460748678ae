import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { kingsAgainstOne } from '../../testing/games';
import { positions, SEED } from '../../testing/positions';
import { RULES_IDS } from '../board/rule-sets';
import { oneTo, squareAt } from '../board/square';
import { endingOf } from '../game/ending';
import { ruleFully } from '../game/rule-fully';
import { parseFen } from '../notation/fen';
import { makeRoute } from '../notation/squares';
import { lattice } from '../puzzles/lattice';
import { gridOf } from '../rules/grid';
import { startingPosition } from '../rules/layout';
import { legalMoves } from '../rules/moves';
import { play } from '../rules/play';
import { pick, seededRandom } from '../tasks/random';
import { finish } from '../tasks/task';
import { DrawWatch } from '../lookahead/draw-watch';
import { FastBoard } from '../lookahead/fast-board';
import { MoveList } from '../lookahead/move-list';
import { chooseMove } from './sparring';

const SEEDS = oneTo(12).map(String);

const choose = (history, level, seed = '') =>
  finish(chooseMove(history, level, { seed, milliseconds: level < 4 ? Infinity : 60_000 }));
const choices = (history, level) => SEEDS.map((seed) => makeRoute(choose(history, level, seed)));

function historyAfter(start, routes) {
  const history = [start];
  for (const route of routes.split(' ')) {
    const moves = legalMoves(gridOf(history.at(-1)));
    history.push(
      play(
        history.at(-1),
        moves.find((move) => makeRoute(move) === route),
      ),
    );
  }
  return history;
}

test('its move is legal under every rule set, even with no time', () => {
  for (const position of fc.sample(positions(), { seed: SEED, numRuns: 100 })) {
    const legal = legalMoves(gridOf(position));
    for (const move of [
      choose([position], 1),
      finish(chooseMove([position], 4, { seed: '', milliseconds: 0 })),
    ])
      expect(legal.length > 0 ? legal : [undefined]).toContainEqual(move);
  }
});

test('it leaves a Frisian king that must rest', () => {
  const streaks = { white: { square: squareAt(1, 1), moves: 3 } };
  const position = { ...parseFen('W:WK46,50:B1', { rules: 'frisian' }), streaks };
  expect(choices([position], 2).every((route) => route.startsWith('i1'))).toBe(true);
});

test.each(['papista', 'russian'])('it finds a capture among millions: %s', (rules) => {
  const position = { ...lattice(12), rules };
  expect(finish(ruleFully(position, choose([position], 4).path)).kind).toBe('legal');
});

test('the seed decides between good moves', () => {
  const history = [startingPosition('english')];
  expect(choices(history, 3)).toEqual(choices(history, 3));
  expect(new Set(choices(history, 3)).size).toBeGreaterThan(2);
});

test('level 1 overlooks the shot that level 2 plays, but takes the most that it can', () => {
  const shot = [parseFen('W:W28,33,39:B5,17,19', { rules: 'international' })];
  expect(new Set(choices(shot, 2))).toEqual(new Set(['e5-f6']));
  expect(choices(shot, 1).filter((route) => route === 'e5-f6').length).toBeLessThan(4);
  const free = [parseFen('W:Wa1,h2:Bb2,d4,g3,a7', { rules: 'english' })];
  expect(new Set(choices(free, 1))).toEqual(new Set(['a1xc3xe5']));
});

test('it repeats a position when behind, and not when ahead', () => {
  const start = parseFen('W:WKc1,Ke1,Kg1:BKd8', { rules: 'english' });
  const history = historyAfter(start, 'c1-d2 d8-c7 d2-c1 c7-d8 c1-d2');
  expect(new Set(choices(history, 2))).toEqual(new Set(['d8-c7']));
  expect(choices(history.slice(0, -1), 2)).not.toContain('c1-d2');
});

test.each(RULES_IDS)('the search sees a draw by a move limit when the game does: %s', (rules) => {
  const random = seededRandom(rules);
  for (const kings of [1, 2, 3]) {
    const history = [kingsAgainstOne(rules, kings, 'limits')];
    const [board, list] = [new FastBoard(history[0]), new MoveList()];
    const watch = new DrawWatch(board, history);
    const seen = new Set([String([board.keyLow, board.keyHigh])]);
    while (!endingOf(history) && history.length < 90) {
      const moves = legalMoves(gridOf(history.at(-1)));
      const calm = moves.filter(
        (move) => !legalMoves(gridOf(play(history.at(-1), move)))[0]?.taken[0],
      );
      const move = pick(random, calm.length > 0 ? calm : moves);
      history.push(play(history.at(-1), move));
      board.load(list, [move]);
      board.play(list, 0);
      const isRepeat = seen.size === seen.add(String([board.keyLow, board.keyHigh])).size;
      const isDrawn = watch.isDrawn(history.length - 1, move.taken.length === 0);
      const ending = endingOf(history);
      if (!ending?.winner) expect(isDrawn).toBe(isRepeat || ending !== undefined);
      if (isRepeat) break;
    }
  }
});

test('three kings hunt one down', () => {
  const history = [kingsAgainstOne('english', 3, 'hunt')];
  while (!endingOf(history)) history.push(play(history.at(-1), choose(history, 3)));
  expect(endingOf(history).winner).toBe('white');
});
