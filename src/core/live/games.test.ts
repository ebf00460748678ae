import { expect, test } from 'vitest';
import { parseSquares } from '../notation/squares';
import { refereed, stateOf } from './games';

const gameFrom = (fen) => ({ id: 'g', rules: 'english', size: 8, fen, paths: [] });
const game = gameFrom('W:Wc3,a1:Bd4,h8');
const move = (path, ply = 0, id = 'g') => ({ type: 'move', id, ply, path: parseSquares(path, 64) });
const stop = (own, side, how, id = 'g') => refereed(own, side, { type: 'stop', id, how });

const after = (start, ...paths) =>
  paths.reduce(
    (own, path) => refereed(own, stateOf(own).position.turn, move(path, own.paths.length)),
    start,
  );

test('only a legal move, by the side to move, in its own game, counts, and only once', () => {
  const played = refereed(game, 'white', move('c3,e5'));
  expect(played.paths).toHaveLength(1);
  expect(refereed(played, 'white', move('c3,e5'))).toBe(played);
  expect(refereed(game, 'black', move('c3,e5'))).toBe(game);
  for (const said of [
    move('a1,b2'),
    move('c3'),
    move('c3,z9'),
    move(''),
    move('c3,e5', 0, 'other'),
  ])
    expect(refereed(game, 'white', said)).toBe(game);
});

test('a move that comes again when it is legal again is not played twice', () => {
  const back = after(gameFrom('W:WKa1:BKh8'), 'a1,b2', 'h8,g7', 'b2,a1', 'g7,h8');
  expect(
    [0, 3, 4, 5].map((ply) => refereed(back, 'white', move('a1,b2', ply)).paths.length),
  ).toEqual([4, 4, 5, 4]);
});

test.each([
  ['white', 'black'],
  ['black', 'white'],
])('when %s resigns, %s wins', (side, winner) => {
  expect(stateOf(stop(game, side, 'resign')).finish).toEqual({ reason: 'resigned', winner });
  expect(stop(game, side, 'resign', 'other')).toBe(game);
});

test('a draw takes both sides', () => {
  const offered = stop(game, 'white', 'draw');
  expect(stop(offered, 'white', 'draw').stoppage).toBeUndefined();
  expect(stop(offered, 'black', 'draw').stoppage).toEqual({ reason: 'agreement' });
});

test('an offer outlasts its maker’s move, and the other side’s declines it', () => {
  const offered = stop(game, 'white', 'draw');
  expect(after(offered, 'c3,e5').offersDraw).toBe('white');
  expect(after(offered, 'c3,e5', 'h8,g7').offersDraw).toBeUndefined();
});

test('nothing changes a game that is over', () => {
  const [won, resigned] = [after(gameFrom('W:Wc3:Bd4'), 'c3,e5'), stop(game, 'black', 'resign')];
  expect(stop(won, 'white', 'resign')).toBe(won);
  expect(stop(resigned, 'white', 'resign')).toBe(resigned);
  expect(after(resigned, 'c3,e5')).toBe(resigned);
});

test('an end on the board goes before what the teacher decided', () => {
  const won = after(gameFrom('W:Wc3:Bd4'), 'c3,e5');
  expect(stateOf({ ...won, stoppage: { reason: 'decided', winner: 'black' } }).finish.winner).toBe(
    'white',
  );
});

test('a game has its own rules and size, and its repetitions count', () => {
  const large = { ...gameFrom('W:WKa1:BKj8'), rules: 'russian', size: 10 };
  expect(stateOf(large).position).toMatchObject({ rules: 'russian', size: 10 });
  const round = ['a1,b2', 'h8,g7', 'b2,a1', 'g7,h8'];
  expect(stateOf(after(gameFrom('W:WKa1:BKh8'), ...round, ...round)).finish.reason).toBe(
    'repetition',
  );
});
