import { expect, test } from 'vitest';
import { parseSquares } from '../notation/squares';
import { refereed } from './games';
import { authorsAt, maySit, NO_ROOM, viewFor } from './room-lesson';

const roster = {
  classId: 'c',
  hasPictures: false,
  pupils: ['ana', 'ben'].map((id) => ({ id, label: id })),
};
const lesson = { ...NO_ROOM, seats: { first: ['ana'] } };
const game = { id: 'g', rules: 'english', size: 8, fen: 'W:Wc3,a1:Bd4,h8', paths: [] };
const move = (path, ply = 0, id = 'g') => ({ type: 'move', id, ply, path: parseSquares(path, 64) });

test('a name is had by one tablet, and a tablet has one name', () => {
  expect(
    [
      ['second', ['ben']],
      ['second', ['ana']],
      ['second', ['ben', 'ben']],
      ['first', ['ben']],
    ].map(([peer, pupils]) => maySit(lesson, peer, pupils)),
  ).toEqual([true, false, false, false]);
  expect(maySit({ ...lesson, isLocked: true }, 'second', ['ben'])).toBe(false);
});

test('a tablet sends the work of those at it, and of those whose name was freed while it was away', () => {
  const moved = {
    ...NO_ROOM,
    seats: { second: ['ana'], third: ['ben'] },
    owed: { first: ['ana'] },
  };
  expect(['first', 'second', 'third', 'fourth'].map((peer) => authorsAt(moved, peer))).toEqual([
    ['ana'],
    ['ana'],
    ['ben'],
    [],
  ]);
});

test('a question reaches a tablet without its solution, and a locked room tells a stranger no names', () => {
  const entry = {
    title: 'Secret',
    note: 'Secret',
    draw: 'c3-e5',
    rules: 'english',
    size: 8,
    fen: game.fen,
    moves: '22x15',
  };
  const asking = {
    ...lesson,
    isLocked: true,
    trial: { id: 't', stage: 'trying', question: { kind: 'move', entry, isFlipped: false } },
  };
  expect(viewFor(asking, roster, 'first').activity.kind).toBe('try');
  expect(JSON.stringify(viewFor(asking, roster, 'first'))).not.toMatch(/Secret|22x15|c3-e5|ben/);
  expect(viewFor(asking, roster, 'second')).toEqual({ kind: 'locked' });
});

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

test('a draw takes both sides', () => {
  const offer = (own, side) => refereed(own, side, { type: 'stop', id: 'g', how: 'draw' });
  expect(offer(offer(game, 'white'), 'white').stoppage).toBeUndefined();
  expect(offer(offer(game, 'white'), 'black').stoppage).toEqual({ reason: 'agreement' });
});
