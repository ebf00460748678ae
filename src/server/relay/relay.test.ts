import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { codeOf, publicIdOf } from '../../core/live/codes';
import {
  BEAT_MILLISECONDS,
  closingOf,
  LIVE_LIMITS,
  PROTOCOL,
  SECRET_LENGTH,
} from '../../core/live/envelopes';
import { Guesses } from './guesses';
import { CLOSE_TIMEOUT, Relay } from './relay';
import { deliver, Room } from './room';
import { isOwnPage } from '../origin';

let server;
let sockets;
let hostOf;
const door = { isOwnPage, hostOf: (key) => hostOf(key) };
beforeEach(async () => {
  sockets = [];
  hostOf = () => '';
  server = createServer().on('upgrade', new Relay(door).upgrade);
  await once(server.listen(0, '127.0.0.1'), 'listening');
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  for (const socket of sockets) socket.terminate();
  server.close();
});

const secretOf = (name) => name.padEnd(SECRET_LENGTH, '_');

function dial(role, name, teacher = name, { protocol = PROTOCOL, key = [], ...options } = {}) {
  const url = `ws://127.0.0.1:${server.address().port}/live?room=${codeOf(secretOf(teacher))}`;
  const socket = new WebSocket(url, [protocol, role, secretOf(name)].concat(key), options).on(
    'error',
    () => undefined,
  );
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(data)));
  sockets.push(socket);
  return {
    socket,
    id: publicIdOf(secretOf(name)),
    heard,
    last: (type) => heard.findLast((message) => message.type === type),
    bodies: () => heard.flatMap(({ body }) => body ?? []),
    say: (message) => socket.send(JSON.stringify(message)),
    closed: new Promise((resolve) =>
      socket.on('close', (code) => resolve(closingOf(code) ?? code)),
    ),
  };
}

async function enter(...who) {
  const client = dial(...who);
  await once(client.socket, 'message');
  return client;
}

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

/** A line keeps its order, so whatever was sent on it before has arrived after this. */
async function settle(...clients) {
  for (const { socket } of clients) {
    socket.ping();
    await once(socket, 'pong');
  }
}

test('a tablet is heard by its own teacher alone, and hears only what is meant for it', async () => {
  const [teacher, colleague] = [await enter('teacher', 't'), await enter('teacher', 'u')];
  const [ana, ben] = [await enter('pupil', 'ana', 't'), await enter('pupil', 'ben', 't')];
  colleague.say({ type: 'send', to: [ana.id], body: 'from another room' });
  ana.say({ type: 'hello', peer: ben.id });
  teacher.say({ type: 'send', to: [ana.id], body: 'for Ana' });
  teacher.say({ type: 'send', to: [ben.id], body: 'for Ben' });
  await expect
    .poll(() => [teacher, colleague, ana, ben].map(({ bodies }) => bodies()))
    .toEqual([[{ type: 'hello' }], [], ['for Ana'], ['for Ben']]);
});

test.each([
  ['malformed', (pupil) => pupil.socket.send('{')],
  ['malformed', (pupil) => pupil.say({ type: 'end' })],
  ['malformed', (pupil) => pupil.say({ type: 'answer', id: 'a', path: [-1] })],
  ['malformed', (pupil) => pupil.socket.send(Buffer.from('{"type":"hello"}'))],
  ['too-deep', (pupil) => pupil.socket.send(`{"type":"hello","more":${nested(10_000)}}`)],
  [1007, (pupil) => pupil.socket.send(Buffer.from([0xff]), { binary: false })],
  ['too-large', (pupil) => pupil.say({ type: 'work', word: 'x'.repeat(LIVE_LIMITS.pupilBytes) })],
  ['too-fast', (pupil) => Array.from({ length: 2000 }, () => pupil.say({ type: 'hello' }))],
])('a message that is %s ends only its own connection', async (why, misbehave) => {
  const teacher = await enter('teacher', 't');
  const [ana, ben] = [await enter('pupil', 'ana', 't'), await enter('pupil', 'ben', 't')];
  misbehave(ana);
  expect(await ana.closed).toBe(why);
  ben.say({ type: 'name', name: 'Ben' });
  await expect.poll(teacher.bodies).toContainEqual({ type: 'name', name: 'Ben' });
});

test.each([
  ['too-deep', `{"type":"send","to":[],"body":${nested(10_000)}}`],
  ['too-deep', `{"type":"send","to":[],"body":${nested(LIVE_LIMITS.depth)}}`],
  ['too-deep', `{"type":"send","to":["\\\\"],"body":${'{"a":'.repeat(40)}1${'}'.repeat(40)}}`],
  ['too-large', `"${'x'.repeat(LIVE_LIMITS.teacherBytes)}"`],
  ['malformed', '{"type":"send"}'],
])('a teacher’s message that is %s ends that window, which is heard no more', async (why, text) => {
  const [window, other] = [await enter('teacher', 't'), await enter('teacher', 't')];
  const ana = await enter('pupil', 'ana', 't');
  window.socket.send(text);
  window.say({ type: 'send', to: [ana.id], body: 'too late' });
  expect(await window.closed).toBe(why);
  other.say({ type: 'send', to: [ana.id], body: 'still here' });
  await settle(other, ana);
  expect(ana.bodies()).toEqual(['still here']);
});

test('a message may be as deep as the limit, however wide, and brackets in its texts do not count', async () => {
  const [teacher, ana] = [await enter('teacher', 't'), await enter('pupil', 'ana', 't')];
  const body = {
    deep: JSON.parse(nested(LIVE_LIMITS.depth - 2)),
    wide: Array.from({ length: 100 }, () => [{}]),
    text: `"${'['.repeat(LIVE_LIMITS.pupilBytes)}`,
  };
  teacher.say({ type: 'send', to: [ana.id, ana.id], body });
  await settle(teacher, ana);
  expect(ana.bodies()).toEqual([body]);
});

test.each([
  ['obey', (window) => (window.say({ type: 'end' }), window)],
  ['closeIfEmpty', (window) => (window.socket.terminate(), window)],
  ['addPupil', () => dial('pupil', 'ben', 't')],
])('an error in %s ends only the connection that met it', async (method, provoke) => {
  const [window, other] = [await enter('teacher', 't'), await enter('teacher', 't')];
  const ana = await enter('pupil', 'ana', 't');
  const complaint = new Promise((resolve) =>
    vi.spyOn(console, 'error').mockImplementation(resolve),
  );
  vi.spyOn(Room.prototype, method).mockImplementationOnce(() => {
    throw new Error('planted');
  });
  expect(await provoke(window).closed).toBe(1006);
  await complaint;
  ana.say({ type: 'hello' });
  await settle(ana, other);
  expect(other.bodies()).toEqual([{ type: 'hello' }]);
});

test.each([
  [403, { path: '/elsewhere' }],
  [403, { path: '/%' }],
  [403, { origin: 'null' }],
  [403, { origin: 'http://[' }],
  [403, { protocols: '' }],
  [403, { protocols: `${PROTOCOL}, head, ${secretOf('t')}` }],
  [403, { protocols: `${PROTOCOL}, teacher, short` }],
  [400, { protocols: `${PROTOCOL}, teacher, ${secretOf('é"(')}` }],
  [400, { protocols: `teacher, teacher, ${secretOf('t')}` }],
  [400, { key: 'x' }],
])('an odd upgrade is answered with %i, and hung up on: %j', async (status, odd) => {
  const {
    path = '/live',
    origin = 'http://dama',
    protocols = `${PROTOCOL}, teacher, ${secretOf('t')}`,
    key = 'A'.repeat(22) + '==',
  } = odd;
  const socket = connect({ port: server.address().port, host: '127.0.0.1', allowHalfOpen: true });
  const hungUp = once(server, 'connection').then(([own]) => once(own, 'close'));
  socket.write(
    [
      `GET ${path} HTTP/1.1`,
      'Host: dama',
      `Origin: ${origin}`,
      'Connection: Upgrade',
      'Upgrade: websocket',
      'Sec-WebSocket-Version: 13',
      `Sec-WebSocket-Key: ${key}`,
      `Sec-WebSocket-Protocol: ${protocols}`,
      '\r\n',
    ].join('\r\n'),
    'latin1',
  );
  expect(String(await once(socket, 'data'))).toContain(`HTTP/1.1 ${status}`);
  await hungUp;
  socket.destroy();
});

test('the oldest of a teacher’s windows leads, and no other', async () => {
  const [first, second, third] = [
    await enter('teacher', 't'),
    await enter('teacher', 't'),
    await enter('teacher', 't'),
  ];
  const ana = await enter('pupil', 'ana', 't');
  ana.say({ type: 'hello' });
  await settle(ana, first, second, third);
  const room = { type: 'room', peers: [ana.id], windows: 3 };
  expect([first, second, third].map(({ last }) => last('room'))).toEqual(
    [true, false, false].map((isLead) => ({ ...room, isLead })),
  );
  for (const { last } of [first, second, third])
    expect(last('from')).toEqual({ type: 'from', peer: ana.id, body: { type: 'hello' } });
  first.socket.close();
  await expect
    .poll(() => [second, third].map(({ last }) => last('room')))
    .toEqual([true, false].map((isLead) => ({ ...room, windows: 2, isLead })));
});

test('a window that asks for the lead has it until it freezes, and with none left the tablets are told', async () => {
  const beats = vi.spyOn(Room.prototype, 'addWindow');
  const [first, second] = [await enter('teacher', 't'), await enter('teacher', 't')];
  const [room] = beats.mock.contexts;
  const ana = await enter('pupil', 'ana', 't');
  async function leadsAfter(count, ...awake) {
    for (let beat = 0; beat < count; beat++) {
      room.beat();
      for (const window of awake) window.say({ type: 'alive' });
      await settle(...awake, first, second, ana);
    }
    return [first.last('room').isLead, second.last('room').isLead, !!ana.last('teacher').id];
  }
  second.say({ type: 'lead' });
  expect(await leadsAfter(4, second, first)).toEqual([false, true, true]);
  expect(await leadsAfter(3, first)).toEqual([true, false, true]);
  expect(await leadsAfter(1, second, first)).toEqual([true, false, true]);
  expect(await leadsAfter(3)).toEqual([false, false, false]);
  expect(await leadsAfter(1, second)).toEqual([false, true, true]);
});

test('a tablet hears each window come, and the last go', async () => {
  const [teacher, ana] = [await enter('teacher', 't'), await enter('pupil', 'ana', 't')];
  teacher.socket.close();
  await once(ana.socket, 'message');
  await enter('teacher', 't');
  await settle(ana);
  expect(ana.heard.filter(({ type }) => type === 'teacher').map(({ id }) => id)).toEqual([
    teacher.id,
    undefined,
    teacher.id,
  ]);
});

test('a tablet that is removed leaves the room, and one that is replaced stays in it', async () => {
  const teacher = await enter('teacher', 't');
  const [ana, ben] = [await enter('pupil', 'ana', 't'), await enter('pupil', 'ben', 't')];
  await enter('pupil', 'ben', 't');
  expect(await ben.closed).toBe('replaced');
  teacher.say({ type: 'remove', peer: ana.id });
  expect(await ana.closed).toBe('removed');
  await expect.poll(() => teacher.last('room').peers).toEqual([ben.id]);
});

test('a tablet may send what it has saved up all at once', async () => {
  const [teacher, ana] = [await enter('teacher', 't'), await enter('pupil', 'ana', 't')];
  for (let i = 0; i < 2 * LIVE_LIMITS.messagesASecond; i++) ana.say({ type: 'hello' });
  await expect.poll(teacher.bodies).toHaveLength(2 * LIVE_LIMITS.messagesASecond);
});

test('a long silence earns a tablet no more than one burst', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const [teacher, ana] = [await enter('teacher', 't'), await enter('pupil', 'ana', 't')];
  vi.advanceTimersByTime(60_000);
  for (let i = 0; i < 100; i++) ana.say({ type: 'hello' });
  ana.socket.close();
  await ana.closed;
  await settle(teacher);
  expect(teacher.bodies()).toHaveLength(2 * LIVE_LIMITS.messagesASecond);
});

test('a lesson that begins again outlasts the last tablet of the one before', async () => {
  const [teacher, slow] = [await enter('teacher', 't'), await enter('pupil', 'ana', 't')];
  const closing = vi.spyOn(Room.prototype, 'closeIfEmpty');
  slow.socket.pause();
  teacher.say({ type: 'end' });
  await teacher.closed;
  await enter('teacher', 't');
  slow.socket.terminate();
  await expect.poll(() => closing.mock.calls.length).toBeGreaterThan(1);
  const ben = dial('pupil', 'ben', 't');
  expect(await Promise.race([ben.closed, once(ben.socket, 'message').then(() => 'in')])).toBe('in');
});

test('of a wrong code, no more than a code’s length is remembered', async () => {
  const note = vi.spyOn(Guesses.prototype, 'note');
  const url = `ws://127.0.0.1:${server.address().port}/live?room=${'B'.repeat(5000)}`;
  await once(new WebSocket(url, [PROTOCOL, 'pupil', secretOf('x')]), 'close');
  expect(note.mock.calls).toEqual([['127.0.0.1', 'BBBBBB']]);
});

test('a line that misses three pings is let go, and one that answers is kept', async () => {
  vi.useFakeTimers({ toFake: ['setInterval'] });
  server.removeAllListeners('upgrade').on('upgrade', new Relay(door).upgrade);
  const teacher = await enter('teacher', 't');
  const asleep = await enter('pupil', 'ana', 't', { autoPong: false });
  for (let beat = 0; beat < 4; beat++) {
    await settle(asleep, teacher, teacher);
    vi.advanceTimersByTime(BEAT_MILLISECONDS);
  }
  expect(await asleep.closed).toBe(1006);
  await settle(teacher);
  expect(teacher.heard.filter(({ type }) => type === 'beat')).toHaveLength(4);
});

test('a reader that is far behind is let go', () => {
  const socket = { bufferedAmount: 2 ** 23, send: vi.fn(), terminate: vi.fn() };
  deliver(socket, 'more');
  expect(socket.terminate).toHaveBeenCalledOnce();
  expect(socket.send).not.toHaveBeenCalled();
});

test('a room is its own teacher’s, though another secret has the same code', async () => {
  const seen = new Map();
  let name = 0;
  for (; !seen.has(codeOf(secretOf(`t${name}`))); name++)
    seen.set(codeOf(secretOf(`t${name}`)), name);
  await enter('teacher', `t${seen.get(codeOf(secretOf(`t${name}`)))}`);
  expect(await dial('teacher', `t${name}`).closed).toBe('taken');
});

test('a room that everyone has left is forgotten, and its lesson is not over', async () => {
  const [teacher, ana] = [await enter('teacher', 't'), await enter('pupil', 'ana', 't')];
  teacher.say({ type: 'send', to: [ana.id], body: 1 });
  const closing = vi.spyOn(Room.prototype, 'closeIfEmpty');
  await settle(teacher);
  for (const { socket } of [teacher, ana]) socket.close();
  await expect
    .poll(() => closing.mock.contexts.filter((room) => room.knows(ana.id)))
    .toHaveLength(2);
  expect(await dial('pupil', 'ana', 't').closed).toBe('no-room');
});

test('a teacher who comes back in time keeps the room', async () => {
  const [teacher, ana] = [await enter('teacher', 't'), await enter('pupil', 'ana', 't')];
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  teacher.socket.close();
  await once(ana.socket, 'message');
  vi.advanceTimersByTime(LIVE_LIMITS.hoursWithoutTeacher * 3_600_000 - 1);
  const back = await enter('teacher', 't');
  vi.advanceTimersByTime(1);
  back.say({ type: 'remove', peer: ana.id });
  expect(await ana.closed).toBe('removed');
});

test('only different wrong codes count, for their own address, and for a minute', () => {
  vi.useFakeTimers();
  const guesses = new Guesses();
  for (let i = 0; i < 100; i++) {
    guesses.note('waiting', 'SAME');
    guesses.note('guessing', String(i));
  }
  vi.advanceTimersByTime(59_999);
  expect(['waiting', 'guessing'].map((address) => guesses.isSpent(address))).toEqual([false, true]);
  vi.advanceTimersByTime(1);
  expect(guesses.isSpent('guessing')).toBe(false);
});

test('a page from another origin, or of another version, is refused', async () => {
  await enter('teacher', 't');
  const [error] = await once(
    dial('pupil', 'ana', 't', { origin: 'http://elsewhere.test' }).socket,
    'error',
  );
  expect(error.message).toContain('403');
  expect(await dial('pupil', 'ana', 't', { protocol: 'dama.0' }).closed).toBe('version');
});

test('codes cannot be tried in turn, and that does not shut out a tablet that was in', async () => {
  const [teacher, ana] = [await enter('teacher', 't'), await enter('pupil', 'ana', 't')];
  teacher.say({ type: 'send', to: [ana.id], body: 1 });
  for (let guess = 0; guess < 60; guess++)
    expect(await dial('pupil', 'x', `wrong${guess}`).closed).toBe('no-room');
  expect(await dial('pupil', 'x', 't').closed).toBe('guessing');
  await enter('pupil', 'ana', 't');
  expect(await ana.closed).toBe('replaced');
});

test('a room and a server have their limits', async () => {
  for (let i = 0; i < LIVE_LIMITS.rooms; i++) await enter('teacher', `t${i}`);
  expect(await dial('teacher', 'late').closed).toBe('server-full');
  for (let i = 0; i < LIVE_LIMITS.pupils; i++) await enter('pupil', `p${i}`, 't0');
  expect(await dial('pupil', 'late', 't0').closed).toBe('room-full');
  // Those who are in can still come back.
  await enter('teacher', 't0');
  await enter('pupil', 'p0', 't0');
});

test('a room takes eight windows, and another once one has gone', async () => {
  const windows = [];
  for (let i = 0; i < LIVE_LIMITS.windows; i++) windows.push(await enter('teacher', 't'));
  expect(await dial('teacher', 't').closed).toBe('too-many-windows');
  windows.pop().socket.close();
  await expect.poll(() => windows[0].last('room').windows).toBe(LIVE_LIMITS.windows - 1);
  expect((await enter('teacher', 't')).last('room').windows).toBe(LIVE_LIMITS.windows);
});

test('a socket that is dismissed and does not hang up is cut off', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const accepted = once(server, 'connection');
  const { socket } = dial('pupil', 'p', 'nobody');
  socket.on('open', () => socket.pause());
  const [[own]] = await Promise.all([accepted, once(socket, 'open')]);
  expect(own.destroyed).toBe(false);
  vi.advanceTimersByTime(CLOSE_TIMEOUT);
  expect(own.destroyed).toBe(true);
});

test('a room closes after three hours with no teacher', async () => {
  const [teacher, ana] = [await enter('teacher', 't'), await enter('pupil', 'ana', 't')];
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  teacher.socket.close();
  await once(ana.socket, 'message');
  vi.advanceTimersByTime(LIVE_LIMITS.hoursWithoutTeacher * 3_600_000);
  expect(await ana.closed).toBe('ended');
});

test('a tablet that was away when the lesson ended is told so, and a stranger is not', async () => {
  const [teacher, ana] = [await enter('teacher', 't'), await enter('pupil', 'ana', 't')];
  teacher.say({ type: 'send', to: [ana.id], body: 1 });
  await expect.poll(ana.bodies).toEqual([1]);
  ana.socket.terminate();
  teacher.say({ type: 'end' });
  await teacher.closed;
  expect(await dial('pupil', 'ana', 't').closed).toBe('ended');
  expect(await dial('pupil', 'ben', 't').closed).toBe('no-room');
});

test('a window whose teacher is signed out leaves the room, and the tablets stay', async () => {
  vi.useFakeTimers({ toFake: ['setInterval'] });
  server.removeAllListeners('upgrade').on('upgrade', new Relay(door).upgrade);
  hostOf = () => 'rita';
  const teacher = await enter('teacher', 't', 't', { key: 'ritas' });
  const ana = await enter('pupil', 'ana', 't');
  hostOf = () => undefined;
  vi.advanceTimersByTime(BEAT_MILLISECONDS);
  expect(await teacher.closed).toBe('signed-out');
  expect(ana.socket.readyState).toBe(ana.socket.OPEN);
});

test('once a server has teachers, only they open rooms, and ten each', async () => {
  hostOf = (key) => ({ ritas: 'rita', ruis: 'rui' })[key];
  const open = (name, key) => dial('teacher', name, name, { key });
  expect([await open('a').closed, await open('a', 'guess').closed]).toEqual([
    'signed-out',
    'signed-out',
  ]);
  for (let i = 0; i < LIVE_LIMITS.roomsOfATeacher; i++)
    await enter('teacher', `r${i}`, `r${i}`, { key: 'ritas' });
  expect(await open('more', 'ritas').closed).toBe('too-many-rooms');
  const others = [
    await enter('teacher', 'r0', 'r0', { key: 'ritas' }),
    await enter('teacher', 'u', 'u', { key: 'ruis' }),
  ];
  expect(others.map(({ last }) => last('room').windows)).toEqual([2, 1]);
});

test('a guesser behind a proxy is counted by their own address, and many addresses together too', () => {
  const guesses = new Guesses();
  const guess = (address) => {
    for (let i = 0; i < 60; i++) guesses.note(address, String(i));
    return guesses.isSpent('another');
  };
  expect('abcdefghij'.split('').map(guess).indexOf(true)).toBe(9);
});
