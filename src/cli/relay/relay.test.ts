import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { codeOf, publicIdOf } from '../../core/live/codes';
import { closingOf, LIVE_LIMITS, PROTOCOL, SECRET_LENGTH } from '../../core/live/envelopes';
import { Relay } from './relay';

let server;
let sockets;
beforeEach(async () => {
  sockets = [];
  server = createServer().on('upgrade', new Relay().upgrade);
  await once(server.listen(0, '127.0.0.1'), 'listening');
});
afterEach(() => {
  vi.useRealTimers();
  for (const socket of sockets) socket.terminate();
  server.close();
});

const secretOf = (name) => name.padEnd(SECRET_LENGTH, '_');

function dial(role, name, teacher = name, { protocol = PROTOCOL, ...options } = {}) {
  const url = `ws://127.0.0.1:${server.address().port}/live?room=${codeOf(secretOf(teacher))}`;
  const socket = new WebSocket(url, [protocol, role, secretOf(name)], options).on(
    'error',
    () => undefined,
  );
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(data)));
  sockets.push(socket);
  return {
    socket,
    id: publicIdOf(secretOf(name)),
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
