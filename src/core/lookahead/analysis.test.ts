import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LOOK_AHEAD_CASES } from '../../testing/look-ahead-cases';
import { positions, SEED } from '../../testing/positions';
import { colourOf, isKing } from '../board/piece';
import { RULE_SETS, RULES_IDS } from '../board/rule-sets';
import { squareAt } from '../board/square';
import { parseFen } from '../notation/fen';
import { makeRoute } from '../notation/squares';
import { lattice } from '../puzzles/lattice';
import { gridOf } from '../rules/grid';
import { startingPosition } from '../rules/layout';
import { legalMoves, legalMovesWithin } from '../rules/moves';
import { play } from '../rules/play';
import { pick, seededRandom } from '../tasks/random';
import { finish, take } from '../tasks/task';
import { Analysis, scoreOfMove } from './analysis';

function analysed(position, options) {
  const analysis = new Analysis(position, options);
  finish(analysis.task);
  return analysis;
}

const lead = ({ rules, pieces }, colour) =>
  [...pieces.values()].reduce((total, piece) => {
    const worth = isKing(piece) ? (RULE_SETS[rules].kings === 'short' ? 1.5 : 3) : 1;
    return total + (colourOf(piece) === colour ? worth : -worth);
  }, 0);

/** The definition, with no pruning and no table. Only the first move knows of streaks. */
function plainValues(position, depth) {
  const moves = legalMoves(gridOf(position));
  if (depth === 0 && moves[0]?.taken.length === 0)
    return [[undefined, lead(position, position.turn)]];
  return moves.map((move) => {
    const after = { ...play(position, move), streaks: {} };
    const replies = plainValues(after, move.taken.length > 0 ? depth : depth - 1);
    return [move, -Math.max(...replies.map(([, value]) => value))];
  });
}

const scoreFrom = (position, value) =>
  Number.isFinite(value) ? value - lead(position, position.turn) + 0 : value > 0 ? 'win' : 'loss';

function expectSoundLine(start, { score, best, line }) {
  if (best.length > 0) expect(best).toContainEqual(line[0]);
  const end = line.reduce((position, move) => {
    expect(legalMoves(gridOf(position))).toContainEqual(move);
    return play(position, move);
  }, start);
  const next = legalMoves(gridOf(end));
  if (typeof score === 'number') {
    expect(next[0].taken).toEqual([]);
    expect(lead(end, start.turn) - lead(start, start.turn)).toBe(score);
  } else {
    expect(next).toEqual([]);
    expect(end.turn === start.turn).toBe(score === 'loss');
  }
}

test.each(LOOK_AHEAD_CASES)('%s %s at depth %i', (rules, fen, depth, score, best) => {
  const position = parseFen(fen, { rules });
  const { outlook } = analysed(position, { depth });
  expect(outlook).toMatchObject({ depth, score });
  expect(outlook.best.map((move) => makeRoute(move)).join(' ')).toBe(best);
  expectSoundLine(position, outlook);
});

function expectPlainOutlooks(position, deepest) {
  const { outlooks } = analysed(position, { depth: deepest });
  expect(outlooks).toHaveLength(deepest + 1);
  for (const outlook of outlooks) {
    const values = plainValues(position, outlook.depth);
    const most = Math.max(...values.map(([, value]) => value));
    const best = values.filter(([move, value]) => move && value === most).map(([move]) => move);
    expect([outlook.score, outlook.best]).toEqual([scoreFrom(position, most), best]);
    expectSoundLine(position, outlook);
    const [move, value] = values.at(-1) ?? [];
    if (move)
      expect(finish(scoreOfMove(position, move, outlook.depth))).toBe(scoreFrom(position, value));
  }
}

/** Late in a game on a small board, where kings come back to the same position at other depths. */
function lateIn(rules, seed) {
  const random = seededRandom(`${rules} ${seed}`);
  let position = startingPosition(rules, rules === 'turkish' ? 4 : 6);
  for (let moves = 0; position.pieces.size > 4 && moves < 40; moves++) {
    const move = pick(random, legalMoves(gridOf(position)));
    if (move) position = { ...play(position, move), streaks: {} };
  }
  return position;
}

test.each(RULES_IDS)('it agrees with a plain search: %s', (rules) => {
  // Turkish kings have so many moves that the plain search needs smaller boards and depths.
  const [size, depth] = rules === 'turkish' ? [5, 4] : [7, 5];
  for (const position of fc.sample(positions([rules], size), { seed: SEED, numRuns: 20 }))
    expectPlainOutlooks(position, 2);
  for (const seed of [1, 2, 3, 4]) expectPlainOutlooks(lateIn(rules, seed), depth);
});

test('without a depth it stops at the first proof, and with one it goes on', () => {
  const position = parseFen('W:Wa1,a3,a5,b4,d2,f4:Bc7,d6,f6', { rules: 'english' });
  const { outlooks } = analysed(position);
  expect(outlooks.findIndex(({ score }) => score === 'win')).toBe(outlooks.length - 1);
  expect(analysed(position, { depth: 8 }).outlook).toMatchObject({
    depth: 8,
    line: outlooks.at(-1).line,
  });
});

test('the loser holds out for as long as it can', () => {
  const position = parseFen('B:WK14,K15:BK1', { rules: 'english' });
  const { depth, score, line } = analysed(position).outlook;
  expect(score).toBe('loss');
  expect(line.filter(({ taken }) => taken.length === 0)).toHaveLength(depth);
  expectSoundLine(position, { score, line, best: [] });
});

test('a budget of nodes ends it at the same place every time', () => {
  const [one, other] = [0, 1].map(() => analysed(startingPosition('frisian'), { nodes: 30_000 }));
  expect(one.nodes).toBe(30_000);
  expect(one.outlook.depth).toBeGreaterThan(3);
  expect(one.outlooks).toEqual(other.outlooks);
});

test('a Frisian king that must rest has no first move', () => {
  const streaks = { white: { square: squareAt(1, 1), moves: 3 } };
  const position = { ...parseFen('W:WK46,50:B1', { rules: 'frisian' }), streaks };
  expectPlainOutlooks(position, 3);
});

test('a crowded position is searched by outcome, at the start or deeper', () => {
  const { pieces, ...rest } = lattice(10);
  const position = { ...rest, pieces: new Map([...pieces, [squareAt(1, 10), 'black-man']]) };
  expect(legalMovesWithin(gridOf(position), 5000)).toBeUndefined();
  const { outlook } = analysed(position, { depth: 0 });
  expect(outlook.score).toBe(outlook.line[0].taken.length);
  expect(new Set(outlook.best.map(({ path }) => path.at(-1))).size).toBe(outlook.best.length);
  const earlier = { ...position, turn: 'black' };
  expectSoundLine(earlier, analysed(earlier, { depth: 1 }).outlook);
});

test('one capture of every piece is a win, although the routes cannot be counted', () => {
  const analysis = analysed(lattice(14));
  expect(analysis).toMatchObject({ isBestPartial: true, outlook: { depth: 0, score: 'win' } });
});

test('it says when a move has too many routes for its memory', () => {
  const { pieces, ...rest } = lattice(14);
  const position = { ...rest, pieces: new Map([...pieces, [squareAt(1, 14), 'black-man']]) };
  expect(analysed(position, { megabytes: 4 })).toMatchObject({ outOfMemory: true, outlooks: [] });
  const earlier = analysed({ ...position, turn: 'black' }, { megabytes: 4 });
  expect(earlier).toMatchObject({ outOfMemory: true, outlook: { depth: 0 } });
});

test('it keeps pausing on the largest lattice', () => {
  const analysis = new Analysis({ ...lattice(64), rules: 'russian', turn: 'black' });
  expect(take(analysis.task, 20)).toHaveLength(20);
});
