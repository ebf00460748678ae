import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { positions, SEED } from '../../testing/positions';
import { comparePaths, squareAt } from '../board/square';
import { RULES_IDS } from '../board/rule-sets';
import { parseFen } from '../notation/fen';
import { lattice } from '../puzzles/lattice';
import { gridOf } from '../rules/grid';
import { startingPosition } from '../rules/layout';
import { legalMoves, outcomeKey } from '../rules/moves';
import { play } from '../rules/play';
import { FastBoard } from './fast-board';
import { MoveGenerator } from './generator';
import { MoveList } from './move-list';
import { perft } from './perft';

const stateOf = (board) => [board.position(), board.keyLow, board.keyHigh, board.balance];
const boardOf = (position) => new FastBoard(position, (kind, square) => kind + (square % 7));

function expectPlainMoves(position) {
  const [board, list, grid] = [boardOf(position), new MoveList(), gridOf(position)];
  if (!new MoveGenerator(board).listMoves(list)) return false;
  const listed = () => Array.from({ length: list.count }, (_, i) => board.moveAt(list, i));
  const plain = legalMoves(grid);
  expect(listed().sort((a, b) => comparePaths(a.path, b.path))).toEqual(plain);

  list.mergeOutcomes();
  const keysOf = (moves) => moves.map((move) => outcomeKey(grid, move));
  expect(keysOf(listed()).sort()).toEqual([...new Set(keysOf(plain))].sort());
  for (const [i, move] of listed().slice(0, 3).entries()) {
    board.play(list, i);
    expect(stateOf(board)).toEqual(stateOf(boardOf(play(position, move))));
    board.takeBack(list, i);
  }
  expect(stateOf(board)).toEqual(stateOf(boardOf(position)));
  return true;
}

test.each(RULES_IDS)('the fast generator agrees with the plain one: %s', (rules) => {
  const samples = fc.sample(positions([rules], 12), { seed: SEED, numRuns: 150 });
  expect(samples.filter(expectPlainMoves).length).toBeGreaterThan(130);
});

test.each(['frisian', 'turkish'])('it reaches the edges of the largest board: %s', (rules) => {
  expect(expectPlainMoves(startingPosition(rules, 64))).toBe(true);
  expect(expectPlainMoves(parseFen('W:WKa1,Kbl64,Ka64:Bbl2,a3,bk63:S64', { rules }))).toBe(true);
});

test('it gives up on a lattice, and leaves the board as it was', () => {
  const board = boardOf(lattice(64));
  expect(new MoveGenerator(board).listMoves(new MoveList())).toBe(false);
  expect(stateOf(board)).toEqual(stateOf(boardOf(lattice(64))));
});

test('perft hands a crowded position to the solver, also below the first move', () => {
  const { pieces, ...rest } = lattice(10);
  const position = { ...rest, turn: 'black', pieces };
  const after = legalMoves(gridOf(position)).map((move) => perft(play(position, move), 1));
  expect(Math.max(...after)).toBeGreaterThan(200);
  expect(perft(position, 2)).toBe(after.reduce((a, b) => a + b));
});

test('in perft a Frisian king rests for the first move alone', () => {
  const streaks = { white: { square: squareAt(1, 1), moves: 3 } };
  const position = { ...parseFen('W:WK46,50:B1', { rules: 'frisian' }), streaks };
  const [first, third] = [1, 3].map((depth) => perft(position, depth));
  expect(first).toBe(2);
  expect(third).toBeGreaterThan(2 * 2 * 9);
});
