import { describe, expect, test, vi } from 'vitest';
import { versioned } from '../core/school/records';
import { HEADERS, REQUESTS, SERVER_LIMITS } from '../core/sync/api';
import { ANA, POSITIONS, RIGHT, workOn } from '../testing/school';
import { startSchool, startServer } from '../testing/server';

const exchange = (...records) => ({
  sentAt: 1,
  uploads: records.map((own) => ({
    key: `${own.kind}/${own.id}`,
    record: versioned(own),
    base: own.revision,
  })),
});

/** Each asks for something of Rita's class, or of Ana's. `allows` are those who get it. */
const TABLE = {
  invitation: { request: () => ({ key: 'guess' }), allows: [] },
  welcome: {
    request: () => ({ key: 'guess', name: 'Eve', password: 'seven blue giraffes' }),
    allows: [],
  },
  'sign-in': {
    request: (_, who) => ({ name: `Not ${who}`, password: 'guess', marks: [] }),
    allows: [],
  },
  'sign-out': { request: () => ({}), allows: ['another teacher', 'the teacher'] },
  password: { request: () => ({ old: 'guess', password: 'seven blue giraffes' }), allows: [] },
  invite: { request: () => ({}), allows: ['another teacher', 'the teacher'] },
  sync: {
    request: ({ rita }) => exchange({ ...rita.school.get('pupil/c.ana'), nickname: 'Zed' }),
    allows: ['the teacher'],
  },
  colleagues: { request: () => ({ classId: 'c' }), allows: ['the teacher'] },
  share: {
    request: () => ({ classId: 'c', teacher: 'rui', isShared: true }),
    allows: ['the teacher'],
  },
  'send-set': { request: () => ({ set: 's', teacher: 'rui' }), allows: ['the teacher'] },
  cards: { request: () => ({ classId: 'c' }), allows: ['the teacher'] },
  'replace-cards': { request: () => ({ classId: 'c', pupils: [ANA.id] }), allows: ['the teacher'] },
  seats: {
    request: () => ({
      room: 'r',
      seats: [{ tablet: 't', pupil: ANA.id, key: 'k'.repeat(24) }],
      removed: [],
    }),
    allows: ['the teacher'],
  },
  card: { request: () => ({}), allows: ['the pupil'], isRefusal: (reply) => reply.id !== ANA.id },
  work: {
    request: ({ ana }) =>
      exchange({
        ...ana.school.get('sitting/one'),
        attempts: [{ number: 9, position: 1, step: RIGHT, after: 0 }],
      }),
    allows: ['the pupil'],
  },
};

const ELSEWHERE = { origin: 'http://127.0.0.1:1' };

/** Those who may succeed come last, so that nothing they change helps another. */
const callersIn = ({ rita, rui, ana, ben }) => ({
  'a stranger': [''],
  'a stranger with a made-up key': ['BCDFGHJKMNPQ'],
  'another page, with the teacher’s key': [rita.key, ELSEWHERE],
  'another page, with the pupil’s card': [ana.key, ELSEWHERE],
  'a page with no origin of its own': [rita.key, { origin: 'null' }],
  'the teacher, over plain http': [rita.key, { host: 'school.test', origin: 'http://school.test' }],
  'another pupil': [ben.key],
  'another teacher': [rui.key],
  'the pupil': [ana.key],
  'the teacher': [rita.key],
});

test('the table has every route', () => {
  expect(Object.keys(TABLE).sort()).toEqual(Object.keys(REQUESTS).sort());
});

test.each(Object.entries(TABLE))('%s answers only those that it is for', async (route, own) => {
  const school = await startSchool();
  const { rita, ana, folder, post } = school;
  rita.run('add-sets', {
    sets: [{ id: 's', name: 'Forks', entries: [{ ...POSITIONS[0], id: 'e' }] }],
  });
  ana.play('one', ANA, workOn(), 0, [RIGHT]);
  await Promise.all([rita.sync(), ana.sync()]);
  const stored = () =>
    JSON.stringify(
      ['records', 'members', 'passes', 'teachers'].map((name) =>
        folder.database().all(`SELECT * FROM ${name}`),
      ),
    );
  const before = stored();
  const callers = Object.entries(callersIn(school));
  const call = async ([who, [key, headers]]) => [
    who,
    await post(route, own.request(school, who), key, headers),
  ];
  const isRefusal = own.isRefusal ?? ((reply) => !!reply.reason || reply.taken?.length === 0);

  for (const [who, reply] of await Promise.all(
    callers.filter(([name]) => !own.allows.includes(name)).map(call),
  )) {
    expect([who, isRefusal(reply)]).toEqual([who, true]);
    expect([who, JSON.stringify(reply)]).toEqual([
      who,
      expect.not.stringMatching(/Ana|Forks|"c\.ana"|"5A"/),
    ]);
  }
  expect(stored()).toBe(before);
  for (const caller of callers.filter(([name]) => own.allows.includes(name))) {
    const [who, reply] = await call(caller);
    expect([who, isRefusal(reply)]).toEqual([who, false]);
  }
});

describe('a request', () => {
  const padded = (bytes) => JSON.stringify({ ...exchange(), more: 'x'.repeat(bytes) });

  test('past a limit is refused by name, and one within it is not', async () => {
    const { rita, ana, post } = await startSchool();
    const { teacherBytes, pupilBytes } = SERVER_LIMITS;
    const inChunks = { 'transfer-encoding': 'chunked' };
    const replies = [
      await rita.ask('sync', padded(teacherBytes - 100)),
      await post('sync', '', rita.key, { 'content-length': teacherBytes + 1, connection: 'close' }),
      await ana.ask('work', padded(pupilBytes - 100)),
      await ana.ask('work', padded(pupilBytes)),
      await post('work', padded(100), ana.key, inChunks),
      await post('work', padded(pupilBytes), ana.key, inChunks),
    ];
    expect(replies.map(({ reason }) => reason ?? 'taken')).toEqual(
      [0, 1, 2].flatMap(() => ['taken', 'large-request']),
    );
  });

  test.each([
    '',
    '{',
    'null',
    '[]',
    `{"uploads":[],"sentAt":1,"x":${'['.repeat(33)}${']'.repeat(33)}}`,
  ])('such as %j is refused, and the server goes on', async (body) => {
    const { ana } = await startSchool();
    const complaints = vi.spyOn(console, 'error');
    expect(await ana.ask('work', body)).toEqual({ reason: 'bad-request' });
    expect((await ana.ask('card')).name).toBe('Ana');
    expect(complaints).not.toHaveBeenCalled();
    complaints.mockRestore();
  });

  test('from another version of the page is told so', async () => {
    const { ana, post } = await startSchool();
    expect(await post('card', {}, ana.key, { [HEADERS.version]: '0' })).toEqual({
      reason: 'other-version',
    });
  });

  test.each([
    ['on this computer', { origin: 'http://localhost:80', host: 'localhost' }, 'bad-invitation'],
    ['through a proxy with HTTPS', { origin: 'https://a.test', host: 'a.test' }, 'bad-invitation'],
    [
      'from the public address, whatever the host',
      { origin: 'https://school.test' },
      'bad-invitation',
    ],
    ['through a proxy without HTTPS', { origin: 'http://a.test', host: 'a.test' }, 'insecure'],
    [
      'through a proxy, claiming this computer',
      { host: 'localhost', 'x-forwarded-for': '10.0.0.9' },
      'insecure',
    ],
    [
      'from the public host without HTTPS',
      { origin: 'http://school.test', host: 'school.test' },
      'insecure',
    ],
    ['from another site with HTTPS', { origin: 'https://b.test', host: 'a.test' }, 'foreign-page'],
  ])('for a teacher %s', async (_, headers, reason) => {
    const { post } = await startServer('https://school.test/dama/');
    expect(await post('invitation', { key: 'guess' }, '', headers)).toEqual({ reason });
  });
});
