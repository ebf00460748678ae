import { describe, expect, test } from 'vitest';
import { ANA, BEN, classroom, DAY, Device, POSITIONS, RIGHT, workOn } from '../../testing/school';
import { read } from '../reader/read';
import { latestGiving } from './assignment';
import { makeBackup, makeSetFile } from './backup';
import { BIN_SIZE, binOf } from './bin';
import { pupilsOf, tournamentsOf } from './classes';
import { previewImport } from './commands/import';
import { setsIn } from './commands/sets';
import { importedSets } from './imported-sets';

const work = workOn();
const entries = POSITIONS.map((entry, i) => ({ ...entry, title: `T${i}`, id: `e${i}` }));

function contentsOf(device, text) {
  const readings = [...read(text)];
  const others = readings.flatMap(({ archive }) => archive?.records ?? []);
  const sets = importedSets(
    device.school,
    readings.flatMap(({ set }) => set ?? []),
    others,
    device.now,
  );
  return [...sets.records, ...others];
}
const load = (device, text, revive = []) =>
  device.run('import', { records: contentsOf(device, text), revive });
const preview = (device, text) => previewImport(device.school, contentsOf(device, text));
const backupOf = ({ school }) => makeBackup(school, {});
const titles = ({ school }) =>
  setsIn(school).map((set) => set.entries.map(({ title }) => title).join());
const names = ({ school }) => pupilsOf(school, 'c').map(({ name }) => name);

function aYear() {
  const { teacher, tablet } = classroom();
  teacher.run('add-sets', { sets: [{ id: 's', name: 'Forks', entries }] });
  teacher.run('add-tournament', { id: 't', classId: 'c', name: 'Cup', system: 'swiss' });
  teacher.run('add-round', {
    id: 'r',
    tournament: 't',
    index: 0,
    pairings: [{ white: ANA.id, black: BEN.id }],
  });
  tablet.play('a', ANA, work, 0, [RIGHT]);
  teacher.receive(tablet.handIn(ANA, work));
  const laptop = new Device('laptop', teacher.world);
  load(laptop, backupOf(teacher));
  return { teacher, laptop };
}

test('a backup holds everything, and importing it again changes nothing', () => {
  const { teacher } = aYear();
  teacher.play('own', { id: '@eva', name: 'Eva' }, work, 1, [RIGHT]);
  teacher.run('note-trail', { by: BEN, rules: 'english', change: { lesson: 4 } });
  teacher.run('delete-entry', { set: 's', entry: 'e1', clipping: 'k' });
  const fresh = new Device();
  load(fresh, backupOf(teacher));
  expect(Object.fromEntries(fresh.school)).toEqual(Object.fromEntries(teacher.school));
  expect([load(fresh, backupOf(teacher)), load(teacher, backupOf(fresh))]).toEqual([[], []]);
});

test('a newer backup brings its pupils and its results, and each copy keeps its own changes', () => {
  const { teacher, laptop } = aYear();
  laptop.run('set-result', { round: 'r', white: ANA.id, result: 'draw' });
  laptop.run('add-pupils', { classId: 'c', pupils: [{ id: 'c.eva', name: 'Eva' }] });
  teacher.run('edit-pupil', { id: BEN.id, field: 'name', text: 'Benno' });
  expect(preview(teacher, backupOf(laptop))).toMatchObject({
    hasNews: true,
    newcomers: [{ name: 'Eva' }],
    differing: [{ keys: [`pupil/${BEN.id}`] }],
  });
  load(teacher, backupOf(laptop));
  expect(names(teacher)).toEqual(['Ana', 'Benno', 'Eva']);
  expect(tournamentsOf(teacher.school, 'c')[0].rounds[0][0].result).toBe('draw');
});

test('a change wins over the revision that it was made on, though its clock is years behind', () => {
  const { teacher, laptop } = aYear();
  laptop.skew = -1000 * DAY;
  laptop.run('edit-pupil', { id: BEN.id, field: 'name', text: 'Benno' });
  load(teacher, backupOf(laptop));
  expect(names(teacher)).toEqual(['Ana', 'Benno']);
});

test('two changes at the same instant end alike on both copies', () => {
  const { teacher, laptop } = aYear();
  for (const [device, text] of [
    [teacher, 'Bo'],
    [laptop, 'Benno'],
  ]) {
    device.world.now = Date.UTC(2027, 0);
    device.run('edit-pupil', { id: BEN.id, field: 'name', text });
  }
  const [first, second] = [teacher, laptop].map(backupOf);
  load(teacher, second);
  load(laptop, first);
  expect(names(teacher)).toEqual(names(laptop));
});

test('an imported set is the same set: sharing it again is the same column, and an edit makes no twin', () => {
  const { teacher, laptop } = aYear();
  const [set] = setsIn(laptop.school);
  const terms = { name: set.name, source: `set.${set.id}`, classId: 'c' };
  laptop.run('give', { assignment: latestGiving(laptop.school, terms, set.entries) });
  expect(laptop.tables()).toHaveLength(1);
  laptop.run('edit-entry', { set: 's', entry: 'e0', fields: { title: 'New' } });
  load(laptop, backupOf(teacher));
  expect([titles(laptop), binOf(laptop.school)]).toEqual([['New,T1,T2'], []]);
  load(teacher, makeSetFile(setsIn(laptop.school)[0]));
  expect(titles(teacher)).toEqual(['New,T1,T2']);
  expect(binOf(teacher.school).map(({ head }) => head.entries[0].title)).toEqual(['T0']);
});

test('a set without an id is not made twice, and other words for it wait in the bin', () => {
  const { teacher } = aYear();
  load(teacher, makeSetFile({ name: 'Forks', entries }));
  expect([titles(teacher), binOf(teacher.school)]).toEqual([['T0,T1,T2'], []]);
  load(teacher, makeSetFile({ name: 'Forks', entries: POSITIONS }));
  load(teacher, makeSetFile({ name: 'Other', entries }));
  expect([titles(teacher).length, binOf(teacher.school).length]).toEqual([2, 1]);
});

describe.each([false, true])('an older backup (bin emptied: %s)', (isEmptied) => {
  test.each([[`pupil/${ANA.id}`], ['class/c'], ['tournament/t'], ['set/s'], ['sitting/a']])(
    'names the deleted %s, and brings it back whole only when asked',
    (key) => {
      const { teacher, laptop } = aYear();
      const view = (device) => [
        titles(device),
        device.tables().map(() => device.marks(work)),
        tournamentsOf(device.school, 'c'),
      ];
      const [older, whole] = [backupOf(teacher), view(teacher)];
      teacher.run('delete', { keys: [key] });
      if (isEmptied) teacher.run('empty-bin');
      const without = view(teacher);
      expect(without).not.toEqual(whole);
      const keysOf = (items) => items.flatMap(({ keys }) => keys);
      expect(keysOf(preview(laptop, backupOf(teacher)).deletedThere)).toEqual([key]);
      expect(keysOf(preview(teacher, older).deletedHere)).toEqual([key]);
      load(teacher, older);
      expect(view(teacher)).toEqual(without);
      load(laptop, backupOf(teacher));
      load(teacher, older, [key]);
      load(laptop, backupOf(teacher));
      expect([view(teacher), view(laptop)]).toEqual([whole, whole]);
    },
  );
});

test('a damaged or newer record is named, and the rest of the file loads', () => {
  const { teacher } = aYear();
  const text = makeBackup(teacher.school, {
    records: [{ version: 1, kind: 'pupil' }, { version: 9 }],
  });
  expect([...read(text)].flatMap(({ problem }) => problem?.kind ?? [])).toEqual([
    'bad-record',
    'newer-version',
  ]);
  expect(contentsOf(new Device(), text)).toHaveLength(teacher.school.size);
});

test('a game on tablets counts only for those who are still paired, and never over the teacher’s word', () => {
  const { teacher } = aYear();
  const game = { round: 'r', white: ANA.id, black: BEN.id, result: 'black' };
  teacher.run('set-result', { round: 'r', white: ANA.id });
  expect(teacher.run('report-result', { ...game, black: 'c.eva' })).toEqual([]);
  expect(teacher.run('report-result', game)).toHaveLength(1);
  expect(teacher.run('report-result', { ...game, result: 'white' })).toEqual([]);
});

test('a round is paired once, and taken back only while it has no result', () => {
  const { teacher } = aYear();
  const rounds = () => tournamentsOf(teacher.school, 'c')[0].roundIds;
  teacher.run('add-round', { id: 'twice', tournament: 't', index: 0, pairings: [] });
  expect(teacher.run('set-result', { round: 'r', white: BEN.id, result: 'draw' })).toEqual([]);
  teacher.run('set-result', { round: 'r', white: ANA.id, result: 'draw' });
  teacher.run('take-back-round', { id: 'r' });
  expect(rounds()).toEqual(['r']);
  teacher.run('set-result', { round: 'r', white: ANA.id });
  teacher.run('take-back-round', { id: 'r' });
  expect(rounds()).toEqual([]);
});

describe('sets', () => {
  test('a position comes back to its place, and a replaced one changes places with its successor', () => {
    const { teacher } = aYear();
    teacher.run('delete-entry', { set: 's', entry: 'e1', clipping: 'gone' });
    const set = { id: 's', name: 'Forks' };
    teacher.run('replace-entry', {
      set,
      entry: entries[0],
      index: 0,
      clipping: 'old',
      fields: { title: 'New' },
    });
    expect(titles(teacher)).toEqual(['New,T2']);
    teacher.run('restore', { keys: ['clipping/gone'] });
    teacher.run('restore', { keys: ['clipping/old'] });
    expect(titles(teacher)).toEqual(['T0,T1,T2']);
    expect(binOf(teacher.school).map(({ head }) => head.entry.title)).toEqual(['New']);
  });

  test('an edit leaves alone the words and arrows that another window has added', () => {
    const { teacher } = aYear();
    const edit = (change) =>
      teacher.run('edit-entry', { set: 's', entry: 'e0', fields: {}, ...change });
    edit({ fields: { note: 'Theirs', goal: 'reach:h8' }, drawn: ['a1-b2', 'c3', 'h8'] });
    edit({ fields: { size: 6 }, drawn: ['d4'], wiped: ['c3'] });
    expect(setsIn(teacher.school)[0].entries[0]).toEqual({
      ...entries[0],
      size: 6,
      note: 'Theirs',
      draw: 'a1-b2,d4',
    });
  });

  test.each([false, true])(
    'saving into a set that was just deleted loses nothing (bin emptied: %s)',
    (isEmptied) => {
      const { teacher } = aYear();
      teacher.run('delete', { keys: ['set/s'] });
      if (isEmptied) teacher.run('empty-bin');
      teacher.run('add-entries', {
        set: { id: 's', name: 'Forks' },
        entries: [{ ...entries[0], id: 'n', title: 'N' }],
      });
      expect(titles(teacher)).toEqual([isEmptied ? 'N' : 'T0,T1,T2,N']);
    },
  );

  test('sets and positions are moved', () => {
    const { teacher } = aYear();
    teacher.run('add-sets', { sets: ['t', 'u'].map((id) => ({ id, name: id, entries: [] })) });
    const orders = [
      ['u', 0],
      ['u', 1],
      ['s', 2],
    ].map(([id, to]) => {
      teacher.run('move-set', { id, to });
      return setsIn(teacher.school)
        .map((set) => set.id)
        .join('');
    });
    expect(orders).toEqual(['ust', 'sut', 'uts']);
    teacher.run('move-entry', { set: 's', entry: 'e0', by: 2 });
    expect(titles(teacher).at(-1)).toBe('T1,T2,T0');
  });

  test('a full bin drops its oldest set, and never a pupil', () => {
    const { teacher } = aYear();
    teacher.run('delete', { keys: [`pupil/${ANA.id}`] });
    for (let i = 0; i <= BIN_SIZE; i++) {
      teacher.run('add-sets', { sets: [{ id: `n${i}`, name: `n${i}`, entries: [] }] });
      teacher.run('delete', { keys: [`set/n${i}`] });
    }
    expect(
      binOf(teacher.school)
        .slice(BIN_SIZE - 1)
        .map(({ head }) => head.name),
    ).toEqual(['n1', 'Ana']);
  });
});

test.each([false, true])(
  'a class that comes back does not bring a pupil who was erased before (erased too: %s)',
  (isErased) => {
    const { teacher } = aYear();
    const older = backupOf(teacher);
    teacher.run('delete', { keys: [`pupil/${ANA.id}`] });
    teacher.run('empty-bin');
    teacher.run('delete', { keys: ['class/c'] });
    if (isErased) teacher.run('empty-bin');
    load(teacher, older, ['class/c']);
    expect(names(teacher)).toEqual(['Ben']);
  },
);

test('neither the bin nor a backup brings a hundred and first class', () => {
  const { teacher, laptop } = aYear();
  teacher.run('delete', { keys: ['class/c'] });
  for (let i = 0; i < 100; i++)
    teacher.run('add-class', { id: `k${i}`, name: 'K', rules: 'english', pupils: [] });
  expect(() => teacher.run('restore', { keys: ['class/c'] })).toThrow('too-many-classes');
  expect(() => load(teacher, backupOf(laptop), ['class/c'])).toThrow('too-many-classes');
});

test('a pupil is left out of a tournament, and comes back', () => {
  const { teacher } = aYear();
  const absent = [false, false, true].map((isHere) => {
    teacher.run('mark-presence', { tournament: 't', pupil: ANA.id, isHere });
    return tournamentsOf(teacher.school, 'c')[0].absent;
  });
  expect(absent).toEqual([[ANA.id], [ANA.id], []]);
});

test('two teachers’ new pupils get two pictures, the same on both copies', () => {
  const { teacher, laptop } = aYear();
  for (const [device, name] of [
    [teacher, 'Eva'],
    [laptop, 'Ivo'],
  ])
    device.run('add-pupils', { classId: 'c', pupils: [{ id: `c.${name}`, name }] });
  const [first, second] = [teacher, laptop].map(backupOf);
  load(teacher, second);
  load(laptop, first);
  for (const { school } of [teacher, laptop])
    expect(pupilsOf(school, 'c').map(({ name, number }) => number + name)).toEqual([
      '1Ana',
      '2Ben',
      '3Eva',
      '4Ivo',
    ]);
});

test('where a file differs, the teacher can take its version', () => {
  const { teacher, laptop } = aYear();
  laptop.run('set-result', { round: 'r', white: ANA.id, result: 'black' });
  teacher.run('set-result', { round: 'r', white: ANA.id, result: 'white' });
  const [{ head, keys }] = preview(teacher, backupOf(laptop)).differing;
  expect(head.kind).toBe('tournament');
  load(teacher, backupOf(laptop), keys);
  expect(tournamentsOf(teacher.school, 'c')[0].rounds[0][0].result).toBe('black');
});

test('taking an older file’s class does not put real names back on the tablets', () => {
  const { teacher } = aYear();
  const old = backupOf(teacher);
  teacher.run('edit-class', { id: 'c', labels: 'pictures' });
  expect(preview(teacher, old).differing).toEqual([]);
  load(teacher, old, ['class/c']);
  expect(teacher.school.get('class/c').labels).toBe('pictures');
});

test('a file’s name is offered only where it loses, and taking it keeps the nickname', () => {
  const { teacher, laptop } = aYear();
  teacher.run('edit-pupil', { id: BEN.id, field: 'name', text: 'Benno' });
  for (const { id } of [ANA, BEN]) teacher.run('edit-pupil', { id, field: 'nickname', text: id });
  laptop.run('edit-pupil', { id: ANA.id, field: 'name', text: 'Anna' });
  const keys = preview(teacher, backupOf(laptop)).differing.flatMap((item) => item.keys);
  expect(keys).toEqual([`pupil/${BEN.id}`]);
  load(teacher, backupOf(laptop), keys);
  expect([ANA, BEN].map(({ id }) => teacher.school.get(`pupil/${id}`))).toMatchObject([
    { name: 'Anna', nickname: ANA.id },
    { name: 'Ben', nickname: BEN.id },
  ]);
});

test('a name that two teachers have each added is told apart', () => {
  const { teacher, laptop } = aYear();
  teacher.run('add-pupils', { classId: 'c', pupils: [{ id: 'c.m1', name: 'Max' }] });
  laptop.run('add-pupils', { classId: 'c', pupils: [{ id: 'c.m2', name: 'Max' }] });
  load(teacher, backupOf(laptop));
  expect(names(teacher)).toEqual(['Ana', 'Ben', 'Max', 'Max (2)']);
});
