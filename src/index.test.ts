import { expect, test } from 'vitest';

import {
  analyse,
  bestMove,
  play,
  readGames,
  countKnightPaths,
  countQueens,
  dama,
  DamaError,
  ending,
  knightPaths,
  moves,
  perft,
  queens,
  readPosition,
  readPositions,
  review,
  RULES,
  solve,
  verify,
} from './index';
import { countTimeInLooks } from './testing/clock';

// prettier-ignore
const MEN = [[1, 7], [3, 7], [5, 7], [5, 5], [7, 5], [6, 2], [8, 2]];

test('ending gives the value of a position and of each move', () => {
  const { value, plies, moves: valued, line } = ending(readPosition('W:Wg3:Ba3,c5'));
  expect([value, plies, line[0].path]).toEqual(['draw', null, ['g3', 'f4']]);
  expect(valued.map((move) => move.value)).toEqual(['draw', 'loss']);
  expect(ending('W:Wa1,c1,e1:Bb8,d8,f8', { timeout: 0 }).value).toBeNull();
  expect(() => ending('W:Wg3:Ba3', { memory: 0 })).toThrow(DamaError);
});

test('the predicate answers both worked examples', () => {
  expect(JSON.stringify(dama(8, [3, 3], MEN))).toBe(
    '[[[7,1],[[1,7],[7,5],[8,2]],[[6,6],[4,8],[2,6],[7,1]]]]',
  );
  expect(JSON.stringify(dama(8, [4, 6], [...MEN, [2, 4]]))).toBe(
    '[[[8,4],[[1,7],[8,2]],[[7,3],[5,1],[1,5],[4,8],[6,6],[8,4]]]]',
  );
  expect(dama(5, [1, 1], [])).toEqual([]);
});

test.each([
  [() => dama(3, [1, 1], []), 'from 4 to 64'],
  [() => dama(8, [1, 1], [[9, 7]]), '9/7'],
  [() => dama(8, [1.5, 1], []), '1.5/1'],
  [() => solve('W:W1:B2'), 'need a rule set'],
  [() => solve('W:WKa1:Bb2', { offset: -1 }), 'offset'],
  [() => readPosition('W:WKa1:B\nW:WKa1:B'), 'exactly one'],
  [() => queens(8, { fixed: ['a1', 'h8'] }), 'a1 and h8'],
  [() => countQueens(21), 'from 1 to 20'],
  [() => knightPaths({ from: 'i9', jumps: 1 }), 'i9'],
])('bad input %#: %s', (call, cause) => {
  expect(call).toThrow(DamaError);
  expect(call).toThrow(cause);
});

test('reading, solving and moving', () => {
  expect(RULES).toHaveLength(14);
  const [position] = readPositions('W:WK46:B23', { rules: 'international' });
  expect(position).toEqual({ rules: 'international', size: 10, fen: 'W:WKa1:Bf6' });
  expect(solve(position, { offset: 3 })).toEqual({
    captures: 1,
    proved: true,
    routeCount: 4n,
    counted: true,
    routes: [{ path: ['a1', 'j10'], taken: ['f6'] }],
  });
  expect(moves('W:Wa1')).toEqual([{ path: ['a1', 'b2'], taken: [] }]);
  expect(perft({ ...position, fen: 'W:W31-50:B1-20' }, 3)).toBe(658);
});

test('queens', () => {
  expect(queens(6, { limit: Infinity })).toHaveLength(4);
  expect(queens(8, { strategy: 'pairs' })).toEqual([[4, 2, 7, 3, 6, 8, 5, 1]]);
  expect(queens(40, { fixed: ['c7'] })[0][2]).toBe(7);
  expect(countQueens(8, { fixed: ['a1'] })).toBe(4);
});

test('knight paths', () => {
  expect(knightPaths({ from: 'a1', jumps: 1 })).toEqual([
    ['a1', 'b3'],
    ['a1', 'c2'],
  ]);
  const question = { from: 'b1', jumps: 4, via: { 2: 'e4' }, toRow: 8 };
  const all = knightPaths({ from: 'b1', jumps: 4 }, { limit: Infinity });
  expect(knightPaths(question)).toEqual(
    all.filter((path) => path[2] === 'e4' && path[4].endsWith('8')),
  );
  expect(countKnightPaths(question)).toBe(8n);
  // Off the centre of a 3×3 board, a knight always has two jumps.
  expect(countKnightPaths({ from: 'a1', jumps: 70, size: 3 })).toBe(2n ** 70n);
  expect(knightPaths({ from: 'a1', jumps: 70, size: 3 }, { offset: 2n ** 70n - 1n })).toHaveLength(
    1,
  );
});

test('games are read, played on and looked into', () => {
  const [game] = readGames(
    '[White "Ana"][GameType "20"][FEN "W:W28,33,39:B5,17,19"] 1. 28-23 19x28 *',
  );
  expect(game).toMatchObject({ end: 'W:Wf4,g3:Bc7,e5,j10', result: null, tags: { White: 'Ana' } });
  expect(game.moves.reduce(play, game).fen).toBe(game.end);
  expect(play(game, '39-34').fen).toBe('B:We5,f4,h4:Bc7,g7,j10');
  expect(analyse(game, { depth: 1 })).toMatchObject({
    depth: 1,
    score: 1,
    best: [game.moves[0]],
  });
});

test.each(
  [
    [() => solve({ fen: 'W:WKa1:Bd4' }), 'position.rules must be a string'],
    [() => solve(undefined), 'position must be an object'],
    [() => solve('W:WKa1:Bd4', null), 'options must be an object'],
    [() => solve('W:WKa1:Bd4', { limit: -1 }), 'limit must be a number from 0 up, not -1'],
    [() => solve('W:WKa1:Bd4', { timeout: NaN }), 'timeout must be'],
    [() => queens(8, { fixed: 'a1' }), 'fixed must be an array'],
    [() => queens(8, { limit: NaN }), 'limit must be'],
    [() => countQueens(8, { oneOf: [1] }), 'must be a string'],
    [() => knightPaths({ jumps: 2 }), 'from must be a string'],
    [() => knightPaths({ from: 'a1', jumps: 2 }, { limit: -1 }), 'limit must be'],
    [() => dama(8, 'a1', []), 'queen must be a pair'],
    [() => dama(8, [1, 1]), 'black must be an array'],
    [() => readPositions(5), 'text must be a string'],
    [() => play('W:WKa1:Bd4', 'a1-b2'), 'must capture'],
    [() => readGames('1. 32-28 *'), 'Choose the rules'],
    [() => analyse('W:WKa1:Bd4', { depth: 61 }), 'from 0 to 60'],
  ].map(([call, cause]) => ({ call, cause })),
)('a bad argument is named: $cause', ({ call, cause }) => {
  expect(call).toThrow(DamaError);
  expect(call).toThrow(cause);
});

test('verify gives the pupil’s side, the goal and the right first moves', () => {
  expect(verify('W:W28,33,39:B5,17,19', { rules: 'international' })).toMatchObject({
    side: 'white',
    goal: 'gain',
    accepted: [{ path: ['e5', 'f6'], taken: [] }],
    remarks: [],
  });
});

test('review takes a game as readGames gives it', () => {
  const [game] = readGames('[GameType "20"] 32-28 18-23 37-32 *');
  expect(review(game).remarks).toMatchObject([{ ply: 3, kind: 'allowed' }]);
});

test('bestMove finds a shot, and a seed repeats its choice', () => {
  countTimeInLooks();
  const shot = readPosition('W:W28,33,39:B5,17,19', { rules: 'international' });
  expect(bestMove([shot], { milliseconds: 200 }).path).toEqual(['e5', 'f6']);
  const quiet = readPosition('W:W31-50:B1-20', { rules: 'international' });
  expect(bestMove([quiet], { level: 2, seed: 7 })).toEqual(
    bestMove([quiet], { level: 2, seed: 7 }),
  );
  expect(bestMove(['W:Wa1:Bb2,c3'])).toBeNull();
  expect(() => bestMove([])).toThrow(DamaError);
  expect(() => bestMove([quiet], { level: 5 })).toThrow(DamaError);
});

test('the end of a Frisian game still says that a king must rest', () => {
  const [game] = readGames(
    '[GameType "40"] [FEN "W:WK46,50:B1,2,3"] 1. 46-41 1-6 2. 41-47 2-7 3. 47-42 3-8 *',
  );
  expect(moves({ ...game, fen: game.end }).map(({ path }) => path[0])).toEqual(['i1', 'i1']);
});
