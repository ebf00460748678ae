import { expect, test } from 'vitest';
import { authorsAt, maySit, NO_ROOM, showsBoard, viewFor } from './room-lesson';

const roster = {
  classId: 'c',
  hasPictures: false,
  pupils: ['ana', 'ben'].map((id) => ({ id, label: id })),
};
const lesson = { ...NO_ROOM, seats: { first: ['ana'] } };
const game = { id: 'g', rules: 'english', size: 8, fen: 'W:Wc3,a1:Bd4,h8', paths: [] };

test('a name is had by one tablet, and a tablet has one name', () => {
  expect(
    [
      ['second', ['ben']],
      ['second', ['ana']],
      ['second', ['ben', 'ben']],
      ['first', ['ben']],
    ].map(([peer, pupils]) => maySit(lesson, peer, pupils)),
  ).toEqual([true, false, false, false]);
  expect(maySit(lesson, 'second', ['ben', 'ana'])).toBe(false);
  expect(maySit({ ...lesson, isLocked: true }, 'second', ['ben'])).toBe(false);
  expect(maySit({ ...lesson, removed: ['second'] }, 'second', ['ben'])).toBe(false);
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

test('a newcomer chooses from the list, unless names are typed', () => {
  expect(viewFor(lesson, roster, 'second')).toEqual({ kind: 'choose', roster, taken: ['ana'] });
  expect(viewFor({ ...lesson, takesNames: true }, roster, 'second')).toEqual({
    kind: 'choose',
    taken: [],
  });
});

test('a tablet whose pupil has left the class chooses again', () =>
  expect(viewFor({ ...lesson, seats: { first: ['eva'] } }, roster, 'first').kind).toBe('choose'));

const work = { id: 'w', hash: '#/learn', name: 'Lesson 1' };
const play = { id: 'p', hash: '#/game', games: [] };
const question = { kind: 'queen', size: 4, fixed: [], oneOf: [] };
const trial = (stage) => ({ id: 't', stage, question });
const [FOLLOW, PAUSED] = [{ kind: 'follow' }, { kind: 'paused' }];
const TRY = { kind: 'try', id: 't', ask: { kind: 'queen', size: 4, queens: [], wanted: [] } };

test.each([
  ['following', { work, play }, FOLLOW],
  ['work', { mode: 'work', work, play }, { kind: 'work', id: 'w', hash: '#/learn' }],
  ['work that is not given yet', { mode: 'work', play }, FOLLOW],
  [
    'play without a partner',
    { mode: 'play', work, play },
    { kind: 'work', id: 'p', hash: '#/game' },
  ],
  ['play that is not paired yet', { mode: 'play', work }, FOLLOW],
  ['a pause', { isPaused: true }, PAUSED],
  ['a pause in work', { isPaused: true, mode: 'work', work }, PAUSED],
  ['a pause in play', { isPaused: true, mode: 'play', play }, PAUSED],
  ['a question', { trial: trial('trying') }, TRY],
  ['a question in a pause', { trial: trial('trying'), isPaused: true }, TRY],
  ['its answers', { trial: trial('answers'), mode: 'work', work }, FOLLOW],
  ['its solution', { trial: trial('solution'), isPaused: true }, FOLLOW],
])('what a tablet does in %s, and whether it is sent the board', (_, state, activity) => {
  expect(viewFor({ ...lesson, ...state }, roster, 'first').activity).toEqual(activity);
  expect(showsBoard({ ...lesson, ...state })).toBe(activity === FOLLOW);
});

test('each of a pair gets their own game, side and opponent, and nothing else of the pairing', () => {
  const games = [
    { ...game, id: 'other', at: 1, white: 'eva', black: 'rui' },
    { ...game, at: 1, white: 'ben', black: 'ana' },
  ];
  const seats = { first: ['ana'], second: ['ben'] };
  const playing = { ...lesson, seats, mode: 'play', play: { ...play, games } };
  expect(['first', 'second'].map((peer) => viewFor(playing, roster, peer).activity)).toEqual([
    { kind: 'play', game, side: 'black', against: 'ben' },
    { kind: 'play', game, side: 'white', against: 'ana' },
  ]);
});
