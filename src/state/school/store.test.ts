import { openDB } from 'idb';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { setsIn } from '../../core/school/commands/sets';
import { scoresOf } from '../../core/school/progress';
import { allLive } from '../../core/school/school';
import { closeBrowser, openWindow, stubBrowser } from '../../testing/browser-storage';
import { handInOf } from '../../core/school/hand-in';
import { ANA, BEN, Device, HOUR, POSITIONS, RIGHT, workOn, WRONG } from '../../testing/school';

beforeEach(stubBrowser);
afterEach(closeBrowser);

const addSet = (id) => ({ kind: 'add-sets', sets: [{ id, name: id, entries: [] }] });
const addEntry = (id) => ({
  kind: 'add-entries',
  set: { id: 's', name: 's' },
  entries: [{ ...POSITIONS[0], id }],
});
const names = (page) => setsIn(page.schoolNow()).map(({ name }) => name);
const entryIds = (page) => setsIn(page.schoolNow())[0].entries.map(({ id }) => id);
const settled = (page) => page.dispatch({ kind: 'restore', keys: [] });

async function putRow(key, record) {
  const database = await openDB('dama');
  await database.put('records', {
    key,
    serial: 1000,
    text: JSON.stringify(record),
    seal: 'of another text',
  });
  database.close();
}

const fillStorage = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });

test('a change shows at once, and is there after a reload', async () => {
  const page = await openWindow();
  const saving = page.dispatch(addSet('s'));
  expect(names(page)).toEqual(['s']);
  expect(await saving).toBe(true);
  expect(names(await openWindow())).toEqual(['s']);
});

test('two windows that change one set at once keep each other’s work, and both show it', async () => {
  const [first, second] = [await openWindow(), await openWindow()];
  await first.dispatch(addSet('s'));
  await Promise.all([first.dispatch(addEntry('a')), second.dispatch(addEntry('b'))]);
  await expect
    .poll(() => [first, second].map(entryIds))
    .toEqual([
      ['a', 'b'],
      ['a', 'b'],
    ]);
});

test('what one window erases from the device goes from the other too', async () => {
  const [first, second] = [await openWindow(), await openWindow()];
  first.changePupil('Eva');
  first.recordTry(workOn(), 0, { kind: 'solved', step: RIGHT });
  await expect.poll(() => second.schoolNow().size).toBe(2);
  first.forgetPupil('@eva');
  await expect.poll(() => second.schoolNow().size).toBe(0);
  const rows = await (await openDB('dama')).getAll('records');
  expect(JSON.stringify([rows, localStorage])).not.toMatch(/eva/i);
});

test('a command that would write over a newer version’s record is dropped alone, with its cause', async () => {
  const page = await openWindow();
  await page.dispatch(addSet('s'));
  await putRow('set/s', { version: 99, kind: 'set' });
  expect(await Promise.all([page.dispatch(addEntry('a')), page.dispatch(addSet('t'))])).toEqual([
    false,
    true,
  ]);
  expect([page.useNotices.getState().length, page.failures()]).toEqual([1, []]);
  expect(page.submit(addEntry('b')).problem.kind).toBe('newer-record');
  expect(await page.dispatch(addSet('u'))).toBe(true);
  const reloaded = await openWindow();
  expect([names(reloaded), reloaded.useStore.getState().unreadable.records]).toEqual([
    ['t', 'u'],
    [{ version: 99, kind: 'set' }],
  ]);
});

test('a damaged record is kept aside, and holds up nothing', async () => {
  await openWindow();
  await putRow('set/s', { version: 1, kind: 'set', name: 5 });
  expect(await (await openWindow()).dispatch(addEntry('a'))).toBe(true);
  const reloaded = await openWindow();
  expect([entryIds(reloaded), reloaded.useStore.getState().unreadable.records]).toEqual([
    ['a'],
    [{ version: 1, kind: 'set', name: 5 }],
  ]);
});

test('what a full storage refuses stays on screen, is asked about, and is stored with the next change', async () => {
  const page = await openWindow();
  const full = fillStorage();
  expect(await page.dispatch(addSet('s'))).toBe(false);
  expect([names(page), page.failures(), page.fire('beforeunload')]).toEqual([
    ['s'],
    ['unsaved'],
    false,
  ]);
  full.mockRestore();
  expect(await page.dispatch(addSet('t'))).toBe(true);
  expect([names(await openWindow()), page.fire('beforeunload')]).toEqual([['s', 't'], true]);
});

test.each([true, false])(
  'a change that is under way as the page goes is stored once (it had failed: %s)',
  async (fails) => {
    const page = await openWindow();
    await page.dispatch(addSet('s'));
    const full = fails && fillStorage();
    const saving = page.dispatch(addEntry('a'));
    page.fire('pagehide');
    await saving;
    if (full) full.mockRestore();
    expect(entryIds(await openWindow())).toEqual(['a']);
    expect(Object.keys(localStorage).join()).not.toContain('unsaved');
  },
);

test('a try writes its own sitting and no more, and nothing to local storage', async () => {
  const [page, work] = [await openWindow(), workOn()];
  for (const name of ['Ana', 'Ben']) {
    page.changePupil(name);
    page.recordTry(work, 0, { kind: 'mistake', step: WRONG });
  }
  await settled(page);
  const [put, local] = [vi.spyOn(IDBObjectStore.prototype, 'put'), JSON.stringify(localStorage)];
  page.recordTry(work, 0, { kind: 'solved', step: RIGHT });
  await settled(page);
  expect(put.mock.calls.flatMap(([row]) => (row.text ? JSON.parse(row.text).name : []))).toEqual([
    'Ben',
  ]);
  expect([JSON.stringify(localStorage), page.useSettings.getState().unexportedSince]).toEqual([
    local,
    0,
  ]);
});

test('a sitting ends with a change of hands, a hand-in, a break, Start again or a reload', async () => {
  let page = await openWindow();
  const [work, roster] = [
    workOn(),
    { classId: 'c', pupils: [{ id: ANA.id, label: 'Ana' }], hasPictures: false, moved: [] },
  ];
  page.seatPupils(roster, roster.pupils);
  const counts = [];
  for (const [i, between] of [
    () => undefined,
    () => undefined,
    () => page.seatPupils(roster, roster.pupils),
    () => page.endSittings(),
    () => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + HOUR }),
    () => page.restart(work),
    async () => (page = await settled(page).then(openWindow)),
  ].entries()) {
    await between();
    page.recordTry(work, 0, { kind: 'mistake', step: `a1,b${i}` });
    counts.push(allLive(page.schoolNow(), 'sitting').length);
  }
  expect(counts).toEqual([1, 1, 2, 3, 4, 5, 6]);
  expect([ANA, BEN].map(({ id }) => scoresOf(page.schoolNow(), [id], work)[0].mistakes)).toEqual([
    2, 0,
  ]);
});

test('a name on a certificate signs unnamed work, and can be corrected, even if the page closes first', async () => {
  const [page, work] = [await openWindow(), workOn({ classId: undefined })];
  page.recordTry(work, 0, { kind: 'solved', step: RIGHT });
  page.changeTrail('english', () => ({ signature: 'Eve' }));
  page.signByCertificate();
  page.changeTrail('english', () => ({ signature: 'Eva' }));
  await settled(page);
  const next = await openWindow();
  expect(next.workersNow()).toEqual([{ id: '@eva', name: 'Eva' }]);
  expect(['@eva', '@'].map((id) => scoresOf(next.schoolNow(), [id], work)[0].isSolved)).toEqual([
    true,
    false,
  ]);
});

test('a name on a certificate a week later does not take the first child’s work', async () => {
  const [page, work] = [await openWindow(), workOn({ classId: undefined })];
  page.recordTry(work, 0, { kind: 'solved', step: RIGHT });
  page.changeTrail('english', () => ({ signature: 'Ana' }));
  page.signByCertificate();
  vi.setSystemTime(Date.now() + 7 * 86_400_000);
  page.changeTrail('english', () => ({ signature: 'Ben' }));
  page.signByCertificate();
  expect(allLive(page.schoolNow(), 'sitting').map(({ pupil }) => pupil)).toEqual(['@ana']);
});

test('what one window clears from local storage, another loses too', async () => {
  const stores = [];
  for (const _ of [1, 2]) {
    const page = await openWindow();
    const { localStore } = await import('../storage/local-store');
    stores.push({
      ...localStore('dama.test', v.object({ open: v.optional(v.string()) })),
      ...page,
    });
  }
  const seen = ['question', undefined].map((open) => {
    stores[0].update(() => ({ open }));
    stores[1].fire('storage', { key: 'dama.test' });
    return stores[1].use.getState().open;
  });
  expect(seen).toEqual(['question', undefined]);
});

test('after its sitting is moved to another pupil, a window begins a new one', async () => {
  const [page, work] = [await openWindow(), workOn()];
  page.changePupil('Eva');
  page.recordTry(work, 0, { kind: 'solved', step: RIGHT });
  const [{ id }] = allLive(page.schoolNow(), 'sitting');
  await page.dispatch({ kind: 'move-sittings', sittings: [id], to: { name: 'Ben' } });
  page.recordTry(work, 1, { kind: 'solved', step: RIGHT });
  expect(allLive(page.schoolNow(), 'sitting').map(({ pupil }) => pupil)).toEqual(['@ben', '@eva']);
});

test('deleted work comes back when the teacher opens it, and not when a tablet repeats it', async () => {
  const [page, tablet, work] = [await openWindow(), new Device(), workOn()];
  tablet.play('a', ANA, work, 0, [RIGHT]);
  const handIns = [{ value: handInOf(tablet.school, [ANA], work, 'd', Date.now()) }];
  await page.file(handIns, 'live');
  await page.dispatch({ kind: 'delete', keys: ['sitting/a'] });
  expect(await page.file(handIns, 'live')).toMatchObject({
    names: [],
    problems: [{ kind: 'deleted-work' }],
  });
  expect(await page.file(handIns, 'file')).toMatchObject({
    names: ['Ana'],
    problems: [],
    isSaved: true,
  });
});
