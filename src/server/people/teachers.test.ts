import { readdirSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { DAY, MINUTE } from '../../testing/school';
import { bytesIn, startServer } from '../../testing/server';
import { invite, teacherNamed } from './teachers';

afterEach(() => vi.useRealTimers());

const PASSWORD = 'sete girafas azúis';

async function withRita() {
  const server = await startServer();
  const rita = await server.post('welcome', {
    key: server.gate.firstKey,
    name: 'Rita Sá',
    password: PASSWORD,
  });
  const signIn = (password, { name = 'Rita Sá', marks = [], from } = {}) =>
    server.post(
      'sign-in',
      { name, password, marks },
      '',
      from && { origin: 'https://a.test', host: 'a.test', 'x-forwarded-for': from },
    );
  const isIn = async ({ key }) => !(await server.post('colleagues', {}, key)).reason;
  return { ...server, rita, signIn, isIn };
}

function pass(time) {
  const now = Date.now();
  vi.useFakeTimers({ toFake: ['Date'] });
  vi.setSystemTime(now + time);
}

test('nothing is stored until the first teacher comes, and their link works once', async () => {
  const { post, gate, folder } = await startServer();
  const welcome = (name, password = PASSWORD) =>
    post('welcome', { key: gate.firstKey, name, password });
  await post('sync', { uploads: [], sentAt: 0 }, 'guess');
  for (const weak of [
    'short',
    'aaaaaaaaaaaa',
    'Password123',
    '1234567890',
    'rita santos',
    'Palavra-passe1',
    'йцукенгшщз',
    'Azertyuiop27',
  ])
    expect([weak, await welcome('Rita Santos', weak)]).toEqual([weak, { reason: 'weak-password' }]);
  expect(readdirSync(folder.path)).toEqual([]);

  const replies = await Promise.all([welcome('Rita'), welcome('Eve')]);
  expect(replies.filter(({ reason }) => reason)).toEqual([{ reason: 'bad-invitation' }]);
  const { key } = replies.find(({ reason }) => !reason);
  for (const secret of [key, gate.firstKey, 'girafas'])
    expect(bytesIn(folder)).not.toContain(secret);
});

test('an invitation outlasts a name that is taken, and neither its use nor a week', async () => {
  const { post, rita } = await withRita();
  const [first, second] = [await post('invite', {}, rita.key), await post('invite', {}, rita.key)];
  const welcome = (name) => post('welcome', { ...first, name, password: PASSWORD });
  expect(await welcome(' rita  SA')).toEqual({ reason: 'name-taken' });
  expect(await welcome('Rui')).toMatchObject({ name: 'Rui' });
  expect(await welcome('Eve')).toEqual({ reason: 'bad-invitation' });
  expect(await post('invitation', second)).toEqual({ name: '', isReset: false });
  pass(7 * DAY);
  expect(await post('invitation', second)).toEqual({ reason: 'bad-invitation' });
});

test('a new password ends every other session, whether it is chosen or given by a link', async () => {
  const { post, folder, rita, signIn, isIn } = await withRita();
  const laptop = await signIn(PASSWORD.normalize('NFD'), { name: 'rita sa' });
  const changed = await post(
    'password',
    { old: PASSWORD, password: 'oito zebras verdes' },
    rita.key,
  );
  expect([await isIn(laptop), await isIn(rita), await isIn(changed)]).toEqual([false, false, true]);

  const key = invite(folder.database(), '', teacherNamed(folder.database(), 'Rita Sá'));
  const reset = await post('welcome', { key, name: 'Eve', password: PASSWORD });
  expect(reset).toMatchObject({ id: rita.id, name: 'Rita Sá' });
  expect([await isIn(changed), await isIn(reset)]).toEqual([false, true]);
});

test('a session lasts for thirty days from its last use', async () => {
  const { rita, isIn } = await withRita();
  for (const [days, lasts] of [
    [29, true],
    [29, true],
    [31, false],
  ]) {
    pass(days * DAY);
    expect([await isIn(rita), await isIn(rita)]).toEqual([lasts, lasts]);
  }
});

const reasonsOf = async (count, attempt) =>
  (await Promise.all(Array.from({ length: count }, (_, i) => attempt(i)))).map(
    ({ reason }) => reason,
  );

test('a guesser gets five tries and then one a minute, and shuts out nobody else', async () => {
  const { rita, signIn, isIn } = await withRita();
  const reasons = await reasonsOf(40, (i) => signIn(`guess ${i}`, { from: '10.0.0.66' }));
  expect(reasons.filter((reason) => reason === 'wrong-password')).toHaveLength(5);
  expect(await signIn(PASSWORD, { from: '10.0.0.66' })).toEqual({ reason: 'guessing' });
  expect(await signIn(PASSWORD, { from: '10.0.0.66', marks: [rita.mark] })).toMatchObject({
    id: rita.id,
  });
  expect(await signIn(PASSWORD, { from: '10.0.0.7' })).toMatchObject({ id: rita.id });
  expect(await isIn(rita)).toBe(true);
  pass(MINUTE);
  expect(await signIn(PASSWORD, { from: '10.0.0.66' })).toMatchObject({ id: rita.id });
});

test('many addresses together get thirty tries at a name, whether or not a teacher has it', async () => {
  const { signIn } = await withRita();
  pass(0);
  const reasons = await reasonsOf(60, (i) =>
    signIn('guess', { name: 'Nobody', from: `10.0.1.${i}` }),
  );
  expect(reasons.filter((reason) => reason === 'wrong-password')).toHaveLength(30);
});
