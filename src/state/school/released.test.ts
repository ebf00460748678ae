import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { courseFor } from '../../core/lessons/course-files';
import { parseHash } from '../../core/notation/link';
import { read } from '../../core/reader/read';
import { latestGiving } from '../../core/school/assignment';
import { binOf } from '../../core/school/bin';
import { pupilsOf, tournamentsOf } from '../../core/school/classes';
import { setsIn } from '../../core/school/commands/sets';
import { handInOf } from '../../core/school/hand-in';
import { openDelivery, parseDelivery, unpackDelivery } from '../../core/school/inbox';
import { historyOf, scoresOf, trailOf } from '../../core/school/progress';
import { releasedKeys } from '../../core/school/released/keys';
import { missingFrom, rowsOf, tablesOf } from '../../core/school/results';
import { unpackRoster } from '../../core/school/roster';
import { allLive, NO_SCHOOL } from '../../core/school/school';
import { tableOf } from '../../core/school/table';
import { exerciseKey } from '../../core/sets/exercise';
import { unpackSet } from '../../core/sets/set-link';
import { finish } from '../../core/tasks/task';
import {
  closeBrowser,
  openWindow,
  storeAsReleased,
  stubBrowser,
} from '../../testing/browser-storage';
import third from '../../testing/released/4ba0383.json';
import first from '../../testing/released/555dde4.json';
import second from '../../testing/released/c14cf7b.json';
import { positionAt, POSITIONS } from '../../testing/school';
import { judgeTries } from '../../workers/exercise-jobs';

// Each sample is what that commit's app stored and gave out. A teacher shares a set of two positions, and a
// pupil solves the first after a wrong try. In the third, that work is moved from Ana to Ben, and Eva is deleted.

beforeEach(stubBrowser);
afterEach(closeBrowser);

const paramOf = (hash, name) => parseHash(hash).params.get(name);

/** For each table, the first two grades of each row. */
function marksIn(school) {
  const tables = [undefined, ...allLive(school, 'class')].flatMap((own) =>
    tablesOf(school, own?.id),
  );
  return tables.map((assignment) => {
    const rows = rowsOf(school, assignment);
    const verdicts = assignment.entries.map((entry, i) => [
      exerciseKey(entry),
      finish(
        judgeTries(
          entry,
          rows.flatMap(({ steps }) => steps[i]),
        ),
      ),
    ]);
    return tableOf(assignment, rows, new Map(verdicts))
      .rows.map(({ name, grades }) => [name, ...grades.slice(0, 2)].join(' '))
      .sort();
  });
}

async function load(page, file) {
  const readings = [...read(JSON.stringify(file))];
  expect(readings.filter(({ problem }) => problem)).toEqual([]);
  const archives = readings.flatMap(({ archive }) => archive ?? []);
  await page.importRecords(
    readings.flatMap(({ set }) => set ?? []),
    archives.flatMap(({ records }) => records),
  );
  await page.receive(archives.flatMap(({ deliveries }) => deliveries));
}

const setsOf = (page) =>
  setsIn(page.schoolNow()).map(({ name, entries }) => [
    name,
    ...entries.map(({ title, fen }) => title + fen),
  ]);
const SETS = [['Imported', 'ForkW:WKa1:Bc3,f4', 'W:WKa1:Bd4']];

describe.each([
  ['555dde4', first, [], '@'],
  ['c14cf7b', second, [['Ana helped untried']], '@ana'],
  [
    '4ba0383',
    third,
    [[], ['Ben helped untried']],
    unpackRoster(paramOf(third.setLink, 'for')).pupils[0].id,
  ],
])('%s', (_, sample, marks, pupil) => {
  const workIn = (page) => {
    const of = paramOf(sample.setLink, 'of');
    const set = {
      ...unpackSet(paramOf(sample.setLink, 'set')),
      source: of ? `set.${of}` : undefined,
    };
    return page.workOn(set, pupil.startsWith('@') ? undefined : pupil.split('.')[0]);
  };

  test('the teacher’s storage opens whole, once, and its own backup and hand-ins add nothing', async () => {
    await storeAsReleased(sample.teacher);
    const moved = (await openWindow()).schoolNow();
    const page = await openWindow();
    expect(page.schoolNow()).toEqual(moved);
    expect([setsOf(page), marksIn(moved), page.failures()]).toEqual([SETS, marks, []]);
    expect(binOf(moved)).toHaveLength(sample.teacher.stores.bin?.length ?? 0);
    await load(page, sample.backup);
    if (sample.handIn) await page.receive([unpackDelivery(paramOf(sample.handIn, 'in'))]);
    expect([setsOf(page), marksIn(page.schoolNow())]).toEqual([SETS, marks]);
  });

  test('a backup opens whole on another device, also after a title was edited there', async () => {
    const page = await openWindow();
    await load(page, sample.backup);
    expect([setsOf(page), marksIn(page.schoolNow())]).toEqual([SETS, marks]);
    const [{ id, entries }] = setsIn(page.schoolNow());
    await page.dispatch({
      kind: 'edit-entry',
      set: id,
      entry: entries[0].id,
      fields: { title: 'New' },
    });
    await load(page, sample.backup);
    expect(setsOf(page)).toEqual([SETS[0].with(1, 'NewW:WKa1:Bc3,f4')]);
  });

  test('a tablet’s progress is there at its link, and not in a set that is given afresh', async () => {
    await storeAsReleased(sample.tablet);
    await openWindow();
    const page = await openWindow();
    const scores = (work) => scoresOf(page.schoolNow(), [pupil], work);
    expect(scores(workIn(page))).toEqual([
      { isSolved: true, mistakes: 1, hints: 0, lacksMoves: sample === first },
      { isSolved: false, mistakes: 0, hints: 0, lacksMoves: false },
    ]);
    expect(scores({ ...workIn(page), isFresh: true })[0].isSolved).toBe(false);
    expect([page.workersNow()[0].name, localStorage.getItem('dama.progress')]).toEqual([
      ['', 'Ana', 'Eva'][[first, second, third].indexOf(sample)],
      null,
    ]);
  });

  if (sample.handIn)
    test('a link, a file and the same work handed in again today are one row', async () => {
      await storeAsReleased(sample.tablet);
      const tablet = await openWindow();
      const today = handInOf(
        tablet.schoolNow(),
        [{ id: pupil, name: 'Ana' }],
        workIn(tablet),
        'd',
        Date.now(),
      );
      stubBrowser();
      const page = await openWindow();
      await page.receive([unpackDelivery(paramOf(sample.handIn, 'in'))]);
      expect(marksIn(page.schoolNow())).toEqual([['Ana helped untried']]);
      await load(page, sample.handInFile);
      await page.file([{ value: today }], 'file');
      expect([marksIn(page.schoolNow()), allLive(page.schoolNow(), 'sitting').length]).toEqual([
        [['Ana helped untried']],
        1,
      ]);
    });
});

test('a released class has its pupils, its tournament, and a deleted pupil who comes back with her marks', async () => {
  await storeAsReleased(third.teacher);
  const page = await openWindow();
  const [{ id }] = allLive(page.schoolNow(), 'class');
  const { problems } = await page.receive([unpackDelivery(paramOf(third.lessonCode, 'in'))]);
  expect(problems.map(({ kind }) => kind)).toEqual(['deleted-work']);
  await page.dispatch({ kind: 'restore', keys: binOf(page.schoolNow())[0].keys });
  const school = page.schoolNow();
  expect(pupilsOf(school, id).map(({ id: own, name }) => ({ id: own, label: name }))).toEqual(
    unpackRoster(paramOf(third.lessonLink, 'for')).pupils,
  );
  expect(
    tournamentsOf(school, id)[0].rounds.map((round) => round.map(({ result }) => result)),
  ).toEqual([['white', undefined]]);
  expect(marksIn(school)).toContainEqual(['Eva helped untried']);
});

test('a set from a released backup is shared again into its old column', async () => {
  const page = await openWindow();
  await load(page, third.backup);
  const [[set], [{ id: classId }]] = [setsIn(page.schoolNow()), allLive(page.schoolNow(), 'class')];
  const { id, countsUnplaced } = latestGiving(
    page.schoolNow(),
    { name: set.name, source: `set.${set.id}`, classId },
    set.entries,
  );
  expect(tablesOf(page.schoolNow(), classId).map((own) => own.id)).toContain(id);
  expect(countsUnplaced).toBe(true);
});

test('a newer released backup brings the last round’s results', async () => {
  await storeAsReleased(third.teacher);
  const [page, newer] = [await openWindow(), structuredClone(third.backup)];
  newer.classes[0].tournaments[0].rounds[0][1].result = 'draw';
  await load(page, newer);
  const [round] = tournamentsOf(page.schoolNow(), newer.classes[0].id)[0].rounds;
  expect(round.map(({ result }) => result)).toEqual(['white', 'draw']);
});

test('a table that grew with its set is parted into the versions that pupils had, with every try', async () => {
  const sheet = (name, at, given, steps) => ({ id: name, name, at, given, steps });
  const table = {
    version: 2,
    id: 'set.s',
    source: 'set.s',
    name: 'Weekly',
    entries: POSITIONS,
    roll: 'Ana\nBen\nEva',
    pupils: [
      sheet('Ana', 9000, [1, 2], [['a1,h8'], [], ['a1,b1']]),
      sheet('Ben', 1000, [0], [['?1', 'a1,h8']]),
    ],
  };
  const damaged = { ...table, id: 'broken', pupils: 5 };
  await storeAsReleased({ version: 5, stores: { sets: [], results: [table, damaged] }, local: {} });
  await openWindow();
  const page = await openWindow();
  const school = page.schoolNow();
  expect(marksIn(school)).toEqual([['Ana at-once', 'Ben helped'], ['Ana untried unsolved']]);
  const last = tablesOf(school, undefined).at(-1);
  expect(missingFrom(school, last, rowsOf(school, last))).toEqual(['Ben', 'Eva']);
  expect(page.useStore.getState().unreadable.results).toEqual([damaged]);
});

describe('progress', () => {
  const SOLVED = { solved: true, mistakes: 3, hints: 1, steps: ['a1,h8'] };
  async function openWith(version, work, stores = { sets: [] }) {
    const value = version === 1 ? work : { pupils: { '@': work } };
    await storeAsReleased({
      version: 1,
      stores,
      local: { 'dama.progress': JSON.stringify({ version, value }) },
    });
    return openWindow();
  }
  const scoreAt = (page, entries, source) =>
    scoresOf(page.schoolNow(), ['@'], page.workOn({ name: '', entries, source }, undefined))[0];

  test('of version 1 follows its position when the saved set is reordered', async () => {
    const page = await openWith(
      1,
      JSON.parse(first.tablet.local['dama.progress']).value,
      first.teacher.stores,
    );
    const [{ entries }] = setsIn(page.schoolNow());
    expect([
      scoreAt(page, entries.slice(0, 1)).isSolved,
      scoreAt(page, entries.toReversed()).isSolved,
    ]).toEqual([true, false]);
  });

  test('of version 2 stays with a position whose move has a mark, and keeps its rule steps', async () => {
    const entry = positionAt('b2', { moves: '1. a1xh8!' });
    const page = await openWith(2, {
      steps: ['english/step'],
      scores: { [releasedKeys(entry)[1]]: SOLVED },
    });
    expect(scoreAt(page, [entry])).toEqual({
      isSolved: true,
      mistakes: 3,
      hints: 1,
      lacksMoves: false,
    });
    expect(
      scoreAt(page, (await courseFor('english'))[0].exercises, 'english.1.exercises').isSolved,
    ).toBe(true);
  });

  test('of version 3 keeps its tests, and the scores that were put aside', async () => {
    const trails = { english: { lesson: 4, tests: { 1: { round: 2, best: 9, at: 5 } } } };
    const page = await openWith(3, {
      trails,
      cleared: { [releasedKeys(POSITIONS[0])[0]]: SOLVED },
    });
    expect(trailOf(page.schoolNow(), '@', 'english')).toMatchObject({
      lesson: 4,
      tests: { 1: { best: 9, at: 5 } },
    });
    const work = page.workOn({ name: '', entries: POSITIONS }, undefined);
    expect([
      scoreAt(page, POSITIONS).isSolved,
      historyOf(page.schoolNow(), '@', work).setAside.length,
    ]).toEqual([false, 1]);
    page.restart(work, true);
    expect(scoreAt(page, POSITIONS).isSolved).toBe(true);
  });

  test('that an old window stores later is added to the rest', async () => {
    const scores = (i) => ({ scores: { [releasedKeys(POSITIONS[i])[0]]: SOLVED } });
    await openWith(3, scores(0));
    localStorage.setItem(
      'dama.progress',
      JSON.stringify({ version: 3, value: { pupils: { '@': scores(1) } } }),
    );
    const page = await openWindow();
    expect([0, 1].map((i) => scoreAt(page, [POSITIONS[i]]).isSolved)).toEqual([true, true]);
  });

  test.each([
    ['{"version":1,"val', 'dama.progress.damaged', ['damaged']],
    ['{"version":9}', 'dama.progress', []],
  ])('that cannot be read is kept: %s', async (text, key, failures) => {
    localStorage.setItem('dama.progress', text);
    const page = await openWindow();
    expect([localStorage.getItem(key), page.failures()]).toEqual([text, failures]);
  });
});

test('released hand-ins are ordered by when they were handed in, and keep the name that a teacher gave', async () => {
  const page = await openWindow();
  const handIn = (at, steps) => ({
    version: 2,
    name: 'S',
    entries: [POSITIONS[0]],
    roll: '',
    pupils: [{ id: `d${at}`, name: 'x', row: 'Ana', at, steps: [steps] }],
  });
  for (const own of [handIn(9000, ['a1,h8']), handIn(2000, ['?1'])])
    await page.receive([parseDelivery(own)]);
  expect(marksIn(page.schoolNow())).toEqual([['Ana helped']]);
  for (const own of [handIn(9000, ['?1']), handIn(2000, ['a1,h8'])])
    await page.receive([
      parseDelivery({ ...own, name: 'T', pupils: [{ ...own.pupils[0], id: 'one' }] }),
    ]);
  expect(marksIn(page.schoolNow())).toContainEqual(['Ana at-once']);
});

test('tries of the oldest versions are marked as having no replies, and those with no moves are not handed in', async () => {
  const stepsOf = ({ sittings }) => sittings[0].attempts.map(({ step }) => step);
  const handIn = openDelivery(NO_SCHOOL, unpackDelivery(paramOf(second.handIn, 'in')), []);
  expect(stepsOf(handIn)).toEqual(['~a1,g7', '~a1,e5,g3']);
  for (const [sample, steps] of [
    [first, []],
    [second, stepsOf(handIn)],
  ]) {
    stubBrowser();
    await storeAsReleased(sample.tablet);
    const page = await openWindow();
    const work = page.workOn(unpackSet(paramOf(sample.setLink, 'set')), undefined);
    expect(stepsOf(handInOf(page.schoolNow(), page.workersNow(), work, 'd', 0))).toEqual(steps);
  }
});
