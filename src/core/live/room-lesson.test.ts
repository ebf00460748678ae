import { expect, test } from 'vitest';
import { parseSquares } from '../notation/squares';
import { direct, maySit, reduce } from './reduce';
import { authorsAt, followedIn, gameAt, isDueToLock, NO_ROOM, viewFor } from './room-lesson';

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

test.each([
  ['ten minutes after the last pupil came', lesson, 11, true],
  ['not while pupils are still coming', lesson, 9, false],
  ['not before anyone has come', NO_ROOM, 60, false],
  ['not where names are typed, since it shows none', { ...lesson, takesNames: true }, 60, false],
])('a room locks itself %s', (_, room, minutes, isDue) => {
  expect(isDueToLock(room, minutes * 60_000)).toBe(isDue);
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
    stage: {
      kind: 'question',
      id: 't',
      step: 'trying',
      question: { kind: 'move', entry, isFlipped: false },
      behind: { kind: 'follow' },
    },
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

const after = (first, ...orders) => orders.reduce(direct, first);
const activityAt = (state, peer = 'first') => viewFor(state, roster, peer).activity;

const WORK = { type: 'work', work: { id: 'w', hash: '#/learn', name: 'Lesson 1' } };
const start = { at: 1, rules: 'english', size: 8, fen: game.fen };
const playing = (...games) => ({ type: 'play', play: { id: 'p', start, games } });
const ASK = { type: 'ask', id: 't', question: { kind: 'queen', size: 4, fixed: [], oneOf: [] } };
const [PAUSE, CLOSE] = [{ type: 'pause', isPaused: true }, { type: 'close' }];
const SPOTLIGHT = { type: 'spotlight', peer: 'first' };
const turn = (step, id = 't') => ({ type: 'turn', id, step });
const [FOLLOWS, PAUSED] = [{ kind: 'follow', of: '' }, { kind: 'paused' }];
const WORKS = { kind: 'work', id: 'w', hash: '#/learn' };
const TRIES = { kind: 'try', id: 't', ask: { kind: 'queen', size: 4, queens: [], wanted: [] } };

test.each([
  ['the invitation', [{ type: 'invite' }], FOLLOWS],
  ['work', [WORK], WORKS],
  ['work that is not given yet', [{ type: 'mode', mode: 'work' }], FOLLOWS],
  ['a pause in work', [WORK, PAUSE], PAUSED],
  ['the end of that pause', [WORK, PAUSE, { ...PAUSE, isPaused: false }], WORKS],
  ['a pupil’s board on the projector', [WORK, SPOTLIGHT], WORKS],
  ['a pause that outlasts that board', [WORK, SPOTLIGHT, PAUSE, CLOSE], PAUSED],
  ['a question in a pause', [PAUSE, ASK], TRIES],
  ['a late press for an earlier question', [ASK, turn('solution', 'earlier')], TRIES],
  ['its answers', [WORK, ASK, turn('answers')], { kind: 'follow', of: 't' }],
  ['its end, closed in two windows', [WORK, ASK, turn('solution'), CLOSE, CLOSE], WORKS],
  ['its end while following', [ASK, turn('solution'), CLOSE], FOLLOWS],
])('what a tablet does in %s, and which board it is sent', (_, orders, activity) => {
  const state = after(lesson, ...orders);
  expect(activityAt(state)).toEqual(activity);
  expect(followedIn(state)).toBe(activity.of);
});

test('a name that is freed in a locked room can be taken, and no other', () => {
  const free = { type: 'free', peer: 'first', isAway: false, isRemoved: false };
  const locked = after(lesson, { type: 'lock', isLocked: true });
  const freed = after(locked, SPOTLIGHT, free);
  expect(freed.stage.kind).toBe('follow');
  expect(viewFor(freed, roster, 'second').roster.pupils).toEqual([{ id: 'ana', label: 'ana' }]);
  expect(reduce(freed, 'second', { type: 'claim', pupils: ['ben'] })).toBe(freed);
  const taken = reduce(freed, 'second', { type: 'claim', pupils: ['ana'] });
  expect([viewFor(taken, roster, 'second').kind, viewFor(taken, roster, 'first').kind]).toEqual([
    'seated',
    'locked',
  ]);
  expect(viewFor(after(locked, { ...free, isRemoved: true }), roster, 'second').kind).toBe(
    'locked',
  );
});

const gameOf = (id, white, black) => ({ ...game, id, at: 1, white, black });

test('each of two tablets gets its own game, side and opponent, and nothing else of the pairing', () => {
  const seats = { first: ['ana'], second: ['ben'] };
  const state = after(
    { ...lesson, seats },
    playing(gameOf('other', 'eva', 'rui'), gameOf('g', 'ben', 'ana')),
  );
  expect([activityAt(state), activityAt(state, 'second')]).toEqual([
    {
      kind: 'play',
      game,
      side: 'black',
      name: 'ana',
      against: 'ben',
      isShared: false,
      isQueued: false,
    },
    {
      kind: 'play',
      game,
      side: 'white',
      name: 'ben',
      against: 'ana',
      isShared: false,
      isQueued: false,
    },
  ]);
});

test('two at one tablet play each other on it', () => {
  const quiet = { ...gameOf('g', 'ana', 'ben'), fen: 'W:Wa1:Bh8' };
  const state = after({ ...lesson, seats: { first: ['ana', 'ben'] } }, playing(quiet));
  const move = { type: 'move', id: 'g', ply: 0, path: parseSquares('a1,b2', 8) };
  const moved = reduce(state, 'first', move);
  expect([activityAt(state).name, activityAt(moved).name]).toEqual(['ana', 'ben']);
  expect(reduce(moved, 'first', move)).toBe(moved);
});

test('two at one tablet take their games in turn, once they have seen the first one end', () => {
  const seats = { first: ['ana', 'ben'], second: ['eva'], third: ['rui'] };
  const state = after(
    { ...lesson, seats },
    playing(gameOf('one', 'eva', 'ben'), gameOf('two', 'ana', 'rui')),
  );
  const goOn = { type: 'go-on', id: 'one' };
  expect(reduce(state, 'first', goOn)).toBe(state);
  const ended = after(state, { type: 'decide', id: 'one', result: 'white' });
  expect(activityAt(ended)).toMatchObject({ game: { id: 'one' }, name: 'ben', next: 'ana' });
  const next = reduce(reduce(ended, 'first', goOn), 'first', goOn);
  expect(activityAt(next)).toMatchObject({ game: { id: 'two' }, name: 'ana', side: 'white' });
  expect(gameAt(next, 'second').game.id).toBe('one');
});

test('a pupil without a partner plays Dama, and the game joins the others with its first move', () => {
  const begun = after(lesson, playing());
  const { game: own, side, against } = activityAt(begun);
  expect([side, against, begun.play.games]).toEqual(['white', undefined, []]);
  const played = ['c3,e5', 'h8,g7'].reduce(
    (state, path, ply) =>
      reduce(state, 'first', { type: 'move', id: own.id, ply, path: parseSquares(path, 64) }),
    begun,
  );
  expect(played.play.games).toMatchObject([{ white: 'ana', black: 'dama', paths: { length: 2 } }]);
  const resigned = reduce(played, 'first', { type: 'stop', id: own.id, how: 'resign' });
  expect(resigned.play.games[0].stoppage).toEqual({ reason: 'resigned', winner: 'black' });
  expect(after(begun, { type: 'decide', id: own.id, result: 'draw' }).play.games).toHaveLength(1);
});

test('two who come late to one tablet play each other', () =>
  expect(
    activityAt(after({ ...lesson, seats: { first: ['ana', 'ben'] } }, playing())),
  ).toMatchObject({
    name: 'ana',
    against: 'ben',
    isShared: true,
  }));

test('a pupil with a bye plays Dama after the other at their tablet has played', () => {
  const won = {
    ...game,
    white: 'ana',
    black: 'eva',
    stoppage: { reason: 'resigned', winner: 'white' },
  };
  const begun = after({ ...lesson, seats: { first: ['ben', 'ana'] } }, playing(won));
  expect(activityAt(begun)).toMatchObject({ name: 'ana', next: 'ben' });
  const later = activityAt(reduce(begun, 'first', { type: 'go-on', id: 'g' }));
  expect(later).toMatchObject({ name: 'ben', against: undefined, next: undefined });
});

test('a pupil is told when their opponent’s tablet has another game first', () => {
  const games = [
    { ...game, white: 'ana', black: 'eva' },
    { ...game, id: 'h', white: 'ben', black: 'ivo' },
  ];
  const seats = { first: ['ana'], second: ['ben'], third: ['ivo', 'eva'] };
  const begun = after({ ...lesson, seats }, playing(...games));
  expect(['first', 'second'].map((peer) => activityAt(begun, peer).isQueued)).toEqual([
    false,
    true,
  ]);
});
