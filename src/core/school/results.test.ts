import { describe, expect, test } from 'vitest';
import {
  ANA,
  BEN,
  classroom,
  DAY,
  Device,
  HINT,
  HOUR,
  MINUTE,
  positionAt,
  POSITIONS,
  RIGHT,
  workOn,
  WRONG,
} from '../../testing/school';
import { catching } from '../problem';
import { driftOf, latestGiving } from './assignment';
import { binOf } from './bin';
import { pupilsOf } from './classes';
import { inClass } from './commands/results';
import { guestId } from './names';
import { dateOf, missingFrom, rowsOf, tablesOf } from './results';
import { packRoster, rosterOf, unpackRoster } from './roster';
import { find } from './school';
import { placeOf } from './commands/results';
import { sourceOfTest } from './source';

const work = workOn();
const guest = (name) => ({ id: guestId(name), name });
const missing = ({ school }, { assignment: { id } }) => {
  const own = find(school, 'assignment', id);
  return missingFrom(school, own, rowsOf(school, own));
};

describe.each([
  ['a slip at school and a solution at home', [WRONG, HINT], [RIGHT], 'helped'],
  ['a solution at school and a slip at home', [RIGHT], [WRONG, RIGHT], 'at-once'],
])('%s', (_, atSchool, atHome, grade) => {
  function twoHandIns(skew = 0) {
    const { teacher, home, world } = classroom();
    const tablet = new Device('tablet', world, skew);
    tablet.play('a', ANA, work, 0, atSchool);
    world.now += 6 * HOUR;
    home.play('b', ANA, work, 0, atHome);
    const fromHome = home.handIn(ANA, work);
    world.now += 2 * DAY;
    return { teacher, tablet, fromHome };
  }

  test.each([0, 1])('has one mark, whichever comes first (%i)', (first) => {
    const { teacher, tablet, fromHome } = twoHandIns();
    const words = [tablet.handIn(ANA, work), fromHome];
    for (const word of [words[first], words[1 - first], ...words]) teacher.receive(word);
    expect(teacher.marks(work)).toEqual({ Ana: [grade, 'untried', 'untried'] });
  });

  test.each([
    ['live', 7 * HOUR],
    ['file', 30 * DAY],
  ])('has it by %s from a tablet whose clock is ahead', (carrier, skew) => {
    const { teacher, tablet, fromHome } = twoHandIns(skew);
    teacher.receive(fromHome);
    teacher.receive(tablet.handIn(ANA, work), carrier);
    expect(teacher.marks(work).Ana[0]).toBe(grade);
  });

  test.each([
    ['live', 20 * MINUTE],
    ['file', 100 * DAY],
  ])('has it by %s from a home whose clock is behind', (carrier, lag) => {
    const { teacher, tablet, world } = classroom();
    world.now += 2 * DAY;
    const home = new Device('home', world, -lag);
    tablet.play('a', ANA, work, 0, atSchool);
    home.play('b', ANA, work, 0, atHome);
    teacher.receive(home.handIn(ANA, work), carrier);
    teacher.receive(tablet.handIn(ANA, work));
    expect(teacher.marks(work).Ana[0]).toBe(grade);
  });

  test('has it from a tablet whose clock was ahead, and is set right before the hand-in', () => {
    const { teacher, tablet, home } = classroom();
    tablet.skew = DAY;
    tablet.play('a', ANA, work, 0, atSchool);
    tablet.skew = 0;
    const word = tablet.handIn(ANA, work);
    home.play('b', ANA, work, 0, atHome);
    for (const own of [home.handIn(ANA, work), word]) teacher.receive(own);
    expect(teacher.marks(work).Ana[0]).toBe(grade);
  });

  test('has it on one tablet whose clock is set back in between', () => {
    const { teacher, tablet } = classroom();
    tablet.play('z', ANA, work, 0, atSchool);
    teacher.receive(tablet.handIn(ANA, work), 'live');
    tablet.skew = -DAY;
    tablet.play('a', ANA, work, 0, atHome);
    teacher.receive(tablet.handIn(ANA, work));
    expect(teacher.marks(work).Ana[0]).toBe(grade);
  });
});

describe('work under another’s name', () => {
  function mixUp() {
    const room = classroom();
    room.tablet.play('wrong', ANA, work, 0, [RIGHT]);
    room.teacher.receive(room.tablet.handIn(ANA, work));
    room.teacher.run('move-sittings', { sittings: ['wrong'], to: { pupil: BEN.id } });
    return room;
  }

  test('is moved without the owner’s later work', () => {
    const { teacher, tablet } = mixUp();
    tablet.play('own', ANA, work, 0, [WRONG, RIGHT]);
    tablet.play('own', ANA, work, 1, [RIGHT]);
    teacher.receive(tablet.handIn(ANA, work));
    expect(teacher.marks(work)).toEqual({
      Ana: ['helped', 'at-once', 'untried'],
      Ben: ['at-once', 'untried', 'untried'],
    });
  });

  test('changes hands on the tablet with the class’s next link', () => {
    const { teacher, tablet } = mixUp();
    const roster = unpackRoster(
      packRoster(rosterOf(teacher.school, find(teacher.school, 'class', 'c'))),
    );
    tablet.run('follow-roster', { roster });
    expect([ANA, BEN].map((pupil) => tablet.solved(pupil, work)[0])).toEqual([false, true]);
  });

  test('stays moved when the tablet’s own backup is imported', () => {
    const { teacher, tablet } = mixUp();
    teacher.take(tablet);
    expect(Object.keys(teacher.marks(work))).toEqual(['Ben']);
  });
});

test('a set of one pupil’s misses opens unsolved, is recorded, and is asked of nobody else', () => {
  const { teacher, tablet } = classroom();
  tablet.play('a', ANA, work, 0, [WRONG, RIGHT]);
  const misses = workOn({ source: 'set.m', pupils: [ANA.id] }, POSITIONS.slice(0, 1));
  teacher.run('give', misses);
  expect([tablet.solved(ANA, misses), missing(teacher, misses)]).toEqual([[false], ['Ana']]);
  tablet.play('b', ANA, misses, 0, [RIGHT]);
  teacher.receive(tablet.handIn(ANA, misses, false));
  expect([teacher.marks(misses), missing(teacher, misses)]).toEqual([{ Ana: ['at-once'] }, []]);
});

test('a set is one assignment while only its words change, and another for any change that a judge or a pupil sees', () => {
  const { teacher } = classroom();
  const terms = { name: 'Forks', source: 'set.s', classId: 'c' };
  const line = (moves, more) => [positionAt('b2', { moves, ...more }), POSITIONS[1]];
  const idOf = (entries, change) =>
    latestGiving(teacher.school, { ...terms, ...change }, entries).id;
  const id = idOf(line('1. a1xc3 (1. a1xd4)'));
  expect(
    idOf(line('1. a1xc3 {Good} (1. a1xd4)', { title: 'T', draw: 'a1' }), { name: 'New' }),
  ).toBe(id);
  const others = [
    idOf(line('1. a1xc3 (1. a1xd4!)')),
    idOf(line('1. a1xc3 (1. a1xd4)').toReversed()),
    idOf(line('1. a1xc3 (1. a1xd4)', { goal: 'most' })),
    idOf(line('1. a1xc3 (1. a1xd4)', { tags: '[Result "0-2"]' })),
    idOf(line('1. a1xc3 (1. a1xd4)'), { classId: 'd' }),
    idOf(line('1. a1xc3 (1. a1xd4)'), { pupils: [ANA.id] }),
    idOf(line('1. a1xc3 (1. a1xd4)'), { source: 'set.t' }),
  ];
  expect(new Set([id, ...others]).size).toBe(8);
});

test('giving twice makes one table, and giving afresh a second, which sharing then means', () => {
  const { teacher } = classroom();
  teacher.run('give', work);
  expect(teacher.run('give', work)).toEqual([]);
  teacher.run('give', workOn({ round: 1 }));
  expect(teacher.tables().map(({ round }) => round)).toEqual([0, 1]);
  expect(latestGiving(teacher.school, work.assignment, POSITIONS).round).toBe(1);
});

test('a table knows that its set was renamed or reordered', () => {
  const drift = (name, entries) => Object.values(driftOf(work.assignment, { name, entries }));
  expect([
    drift('Forks', POSITIONS),
    drift('New', POSITIONS),
    drift('Forks', POSITIONS.toReversed()),
  ]).toEqual([
    [false, false],
    [true, false],
    [false, true],
  ]);
});

describe('typed names', () => {
  function withStranger(name) {
    const room = classroom();
    room.tablet.play('a', guest(name), work, 0, [RIGHT]);
    room.teacher.receive(room.tablet.handIn(guest(name), work));
    return room.teacher;
  }
  const state = (teacher) => [Object.keys(teacher.marks(work, 'key')), missing(teacher, work)];

  test('a row that is renamed to a name on the list is that pupil’s', () => {
    const teacher = withStranger('Annie');
    expect(state(teacher)).toEqual([['@annie'], ['Ana', 'Ben']]);
    teacher.run('move-sittings', { sittings: ['a'], to: { name: 'ana ' } });
    expect(state(teacher)).toEqual([[ANA.id], ['Ben']]);
    teacher.run('edit-pupil', { id: ANA.id, field: 'name', text: 'Ana Reis' });
    expect(state(teacher)).toEqual([[ANA.id], ['Ben']]);
  });

  test.each([
    ['edit-pupil', { id: ANA.id, field: 'name', text: 'Ana Reis' }, [ANA.id]],
    ['add-pupils', { classId: 'c', pupils: [{ id: 'c.new', name: 'Ána' }] }, [ANA.id]],
    ['delete', { keys: [`pupil/${ANA.id}`] }, []],
  ])('a name that was matched stays that pupil’s after %s', (kind, payload, rows) => {
    const teacher = withStranger('Àna');
    teacher.run(kind, payload);
    expect(state(teacher)[0]).toEqual(rows);
  });

  test('a name that fits two pupils is given to neither', () => {
    const { teacher, tablet } = classroom();
    teacher.run('add-pupils', { classId: 'c', pupils: [{ id: 'c.new', name: 'Ána' }] });
    teacher.receive(tablet.handIn(guest('Àna'), work));
    expect(state(teacher)[0]).toEqual(['@ana']);
  });

  test('results in no class are put into one, and only those pupils’ later work follows', () => {
    const { teacher, tablet } = classroom();
    const loose = workOn({ classId: undefined });
    for (const name of ['ben', 'Zoe']) {
      tablet.play(name, guest(name), loose, 0, [RIGHT]);
      teacher.receive(tablet.handIn(guest(name), loose));
    }
    teacher.run('put-in-class', { assignment: loose.assignment.id, classId: 'c' });
    expect(inClass(loose.assignment, 'c').id).toBe(work.assignment.id);
    expect([Object.keys(teacher.marks(work)), teacher.tables(null)]).toEqual([['Ben', 'Zoe'], []]);
    tablet.play('later', guest('ben'), loose, 1, [RIGHT]);
    teacher.receive(tablet.handIn(guest('ben'), loose));
    expect([teacher.marks(work).Ben, teacher.tables(null)]).toEqual([
      ['at-once', 'at-once', 'untried'],
      [],
    ]);
    teacher.receive(tablet.handIn(guest('Max'), loose));
    expect(Object.keys(teacher.marks(loose))).toEqual(['Max']);
  });
});

test('a pair hands in together, and each has a row', () => {
  const { teacher, tablet } = classroom();
  for (const pupil of [ANA, BEN]) tablet.play(pupil.name, pupil, work, 1, [HINT, RIGHT]);
  teacher.receive(tablet.handIn([ANA, BEN], work));
  const grades = ['untried', 'helped', 'untried'];
  expect(teacher.marks(work)).toEqual({ Ana: grades, Ben: grades });
});

test('work that is only tried on the teacher’s own device is no result', () => {
  const { teacher } = classroom();
  teacher.play('a', ANA, work, 0, [RIGHT]);
  expect(teacher.tables()).toEqual([]);
  teacher.receive(teacher.handIn(ANA, work));
  expect([teacher.marks(work).Ana[0], teacher.solved(ANA, work)[0]]).toEqual(['at-once', true]);
});

describe('deleting', () => {
  function handedIn() {
    const room = classroom();
    room.teacher.run('give', work);
    for (const pupil of [ANA, BEN]) {
      room.tablet.play(pupil.name, pupil, work, 0, [RIGHT]);
      room.teacher.receive(room.tablet.handIn(pupil, work));
    }
    return room;
  }
  const TABLE = [`assignment/${work.assignment.id}`, 'sitting/Ana', 'sitting/Ben'];
  const rows = (teacher) => teacher.tables().flatMap(() => Object.keys(teacher.marks(work)));

  test.each([
    [[`pupil/${ANA.id}`], ['Ben']],
    [['sitting/Ana'], ['Ben']],
    [TABLE, []],
    [['class/c'], []],
  ])('%j is one thing in the bin, outlasts a hand-in, and comes back whole', (keys, left) => {
    const { teacher, tablet } = handedIn();
    teacher.run('delete', { keys });
    teacher.receive(tablet.handIn(ANA, work));
    expect([rows(teacher), binOf(teacher.school).map((item) => item.keys)]).toEqual([left, [keys]]);
    teacher.run('restore', { keys });
    expect([rows(teacher), binOf(teacher.school)]).toEqual([['Ana', 'Ben'], []]);
  });

  test.each([[[`pupil/${ANA.id}`]], [['class/c']]])(
    'emptying the bin leaves nothing of %j, for good',
    (keys) => {
      const { teacher, tablet } = handedIn();
      const other = new Device('other', teacher.world);
      other.take(teacher);
      tablet.play('later', ANA, work, 1, [RIGHT]);
      other.receive(tablet.handIn(ANA, work));
      teacher.run('delete', { keys });
      teacher.run('empty-bin');
      expect(
        catching(() => teacher.receive(tablet.handIn(ANA, work), 'file', true)).problem.kind,
      ).toBe('erased-work');
      teacher.take(other);
      other.take(teacher);
      for (const { school } of [teacher, other])
        expect(
          JSON.stringify([...school.values()].filter(({ kind }) => kind !== 'tombstone')),
        ).not.toMatch(/ana/i);
    },
  );

  test.each([false, true])(
    'new work brings a table back without its old rows (bin emptied: %s)',
    (isEmptied) => {
      const { teacher, tablet } = handedIn();
      teacher.run('delete', { keys: TABLE });
      if (isEmptied) teacher.run('empty-bin');
      tablet.play('new', ANA, work, 1, [RIGHT]);
      teacher.receive(tablet.handIn(ANA, work), 'file', true);
      teacher.run('empty-bin');
      expect(teacher.marks(work)).toEqual({ Ana: ['untried', 'at-once', 'untried'] });
    },
  );

  test.each([false, true])(
    'a hand-in that is opened alone comes back (bin emptied: %s)',
    (isEmptied) => {
      const { teacher, tablet } = handedIn();
      teacher.run('delete', { keys: TABLE });
      if (isEmptied) teacher.run('empty-bin');
      teacher.receive(tablet.handIn(BEN, work), 'file', true);
      expect(rows(teacher)).toEqual(['Ben']);
    },
  );

  test('a pair’s hand-in that is opened alone brings back the one row that was deleted', () => {
    const { teacher, tablet } = handedIn();
    teacher.run('delete', { keys: ['sitting/Ana'] });
    teacher.receive(tablet.handIn([ANA, BEN], work), 'file', true);
    expect(rows(teacher)).toEqual(['Ana', 'Ben']);
  });

  test('an erased pupil’s name goes from her misses, and from the work that another did as her', () => {
    const { teacher } = handedIn();
    const name = 'To try again: Ana';
    teacher.run('add-sets', { sets: [{ id: 'm', name, entries: [], madeFor: ANA.id }] });
    teacher.run('give', workOn({ name, source: 'set.m', pupils: [ANA.id] }));
    teacher.run('move-sittings', { sittings: ['Ana'], to: { pupil: BEN.id } });
    teacher.run('delete', { keys: [`pupil/${ANA.id}`] });
    teacher.run('empty-bin');
    expect([...teacher.school.values()].map((record) => record.name).join()).not.toContain('Ana');
  });

  test('a pupil takes her own table with her, but not one in which a classmate has work', () => {
    const { teacher, tablet } = classroom();
    const [shared, hers] = [0, 1].map((round) =>
      workOn({ name: 'For Ana', pupils: [ANA.id], round }),
    );
    for (const own of [shared, hers]) teacher.run('give', own);
    tablet.play('a', ANA, shared, 0, [RIGHT]);
    teacher.receive(tablet.handIn(ANA, shared));
    teacher.run('move-sittings', { sittings: ['a'], to: { pupil: BEN.id } });
    const tables = () => tablesOf(teacher.school, 'c').map(({ name }) => name);
    teacher.run('delete', { keys: [`pupil/${ANA.id}`] });
    expect(tables()).toEqual(['For Ana']);
    teacher.run('empty-bin');
    expect(tables()).toEqual(['For …']);
    expect(teacher.marks(shared)).toEqual({ Ben: ['at-once', 'untried', 'untried'] });
  });

  test.each([
    ['rename-set', { id: 'm', name: 'Revision' }],
    ['give', workOn({ source: 'set.m', name: 'For Ana' })],
  ])('after %s, a set of her misses is the teacher’s, and outlasts her', (kind, fields) => {
    const { teacher } = classroom();
    teacher.run('add-sets', { sets: [{ id: 'm', name: 'For Ana', entries: [], madeFor: ANA.id }] });
    teacher.run(kind, fields);
    teacher.run('edit-pupil', { id: ANA.id, field: 'name', text: 'Anna Reis' });
    teacher.run('delete', { keys: [`pupil/${ANA.id}`] });
    teacher.run('empty-bin');
    expect(teacher.school.get('set/m').kind).toBe('set');
    expect([...teacher.school.values()].map(({ name }) => name).join()).not.toMatch(/Ann?a/);
  });

  test('a move and a putting into a class can be taken back', () => {
    const { teacher, tablet } = classroom();
    const loose = workOn({ classId: undefined });
    tablet.play('a', guest('Ana'), loose, 0, [RIGHT]);
    teacher.receive(tablet.handIn(guest('Ana'), loose));
    const before = teacher.school.get('sitting/a');
    teacher.run('put-in-class', { assignment: loose.assignment.id, classId: 'c' });
    teacher.run('move-sittings', { sittings: ['a'], to: { pupil: BEN.id } });
    teacher.run('put-back', { places: [placeOf(before)] });
    expect(tablesOf(teacher.school, 'c')).toEqual([]);
    expect(teacher.marks(loose)).toEqual({ Ana: ['at-once', 'untried', 'untried'] });
  });

  test('a table that one copy erases keeps the work that another has added', () => {
    const { teacher, tablet } = handedIn();
    const other = new Device('other', teacher.world);
    other.take(teacher);
    tablet.play('new', ANA, work, 1, [RIGHT]);
    other.receive(tablet.handIn(ANA, work));
    teacher.run('delete', { keys: TABLE });
    teacher.run('empty-bin');
    other.take(teacher);
    teacher.take(other);
    for (const copy of [teacher, other])
      expect(copy.marks(work)).toEqual({ Ana: ['untried', 'at-once', 'untried'] });
  });
});

describe('a class', () => {
  const names = ({ school }) =>
    pupilsOf(school, 'c').map(({ name, number }) => `${number} ${name}`);

  test('takes a namesake, and gives no number twice', () => {
    const { teacher } = classroom();
    teacher.run('delete', { keys: [`pupil/${BEN.id}`] });
    teacher.run('add-pupils', {
      classId: 'c',
      pupils: ['x', 'y'].map((id) => ({ id: `c.${id}`, name: ' ana' })),
    });
    expect(names(teacher)).toEqual(['1 Ana', '3 ana (2)', '4 ana (3)']);
  });

  test('has its limits, and a refusal changes nothing', () => {
    const { teacher } = classroom();
    const refusal = (kind, payload) => catching(() => teacher.run(kind, payload)).problem?.kind;
    const pupils = Array.from({ length: 499 }, (_, i) => ({ id: `c.${i}`, name: `P${i}` }));
    expect(refusal('add-pupils', { classId: 'c', pupils })).toBe('too-many-pupils');
    expect(refusal('edit-pupil', { id: ANA.id, field: 'name', text: 'a'.repeat(61) })).toBe(
      'long-name',
    );
    expect(names(teacher)).toEqual(['1 Ana', '2 Ben']);
    expect(refusal('add-pupils', { classId: 'c', pupils: pupils.slice(1) })).toBeUndefined();
    const refusals = Array.from({ length: 100 }, (_, i) =>
      refusal('add-class', { id: `k${i}`, name: 'K', rules: 'english', pupils: [] }),
    );
    expect(refusals.slice(98)).toEqual([undefined, 'too-many-classes']);
  });

  test.each([
    ['names', ['Ana', 'Ben']],
    ['nicknames', ['Fox', '2']],
    ['pictures', ['1', '2']],
  ])('that shows %s tells tablets only %j', (labels, expected) => {
    const { teacher, tablet } = classroom();
    teacher.run('edit-class', { id: 'c', labels });
    teacher.run('edit-pupil', { id: ANA.id, field: 'nickname', text: 'Fox' });
    tablet.play('a', ANA, work, 0, [RIGHT]);
    teacher.receive(tablet.handIn(ANA, work));
    teacher.run('move-sittings', { sittings: ['a'], to: { name: 'Zoe' } });
    const own = find(teacher.school, 'class', 'c');
    const roster = rosterOf(teacher.school, own);
    expect(unpackRoster(packRoster(roster))).toEqual(roster);
    expect(roster.pupils.map(({ label }) => label)).toEqual(expected);
    expect(roster.hasPictures).toBe(labels === 'pictures');
    expect(JSON.stringify(roster)).not.toMatch(/zoe/i);
    expect(rosterOf(teacher.school, own, [BEN.id]).pupils).toHaveLength(1);
  });
});

test('two devices that are used side by side have their tries in the order of time', () => {
  const { teacher, tablet, home } = classroom();
  tablet.play('a', ANA, work, 1, [RIGHT]);
  home.play('b', ANA, work, 0, [RIGHT]);
  tablet.play('a', ANA, work, 0, [WRONG]);
  for (const device of [tablet, home]) teacher.receive(device.handIn(ANA, work));
  expect(teacher.marks(work).Ana[0]).toBe('at-once');
});

test('a sitting that was moved still gets the tries that were on their way', () => {
  const { teacher, tablet } = classroom();
  tablet.play('a', ANA, work, 0, [RIGHT]);
  teacher.receive(tablet.handIn(ANA, work));
  tablet.play('a', ANA, work, 1, [RIGHT]);
  teacher.run('move-sittings', { sittings: ['a'], to: { pupil: BEN.id } });
  teacher.receive(tablet.handIn(ANA, work));
  teacher.run('follow-roster', {
    roster: { pupils: [], moved: [{ sitting: 'a', pupil: ANA.id }] },
  });
  expect(teacher.marks(work)).toEqual({ Ben: ['at-once', 'at-once', 'untried'] });
});

test('a table holds 500 pupils', () => {
  const { teacher, tablet } = classroom();
  const guests = Array.from({ length: 501 }, (_, i) => guest(`P${i}`));
  teacher.receive(tablet.handIn(guests.slice(1), work));
  expect(catching(() => teacher.receive(tablet.handIn(guests[0], work))).problem.kind).toBe(
    'too-many-pupils',
  );
});

test('a table that was given and has no work can be deleted', () => {
  const { teacher } = classroom();
  teacher.run('give', work);
  teacher.run('delete', { keys: [`assignment/${work.assignment.id}`] });
  expect(teacher.tables()).toEqual([]);
});

test('a tablet’s sittings keep their order when only the first had its clock corrected', () => {
  const { teacher, tablet, world } = classroom();
  world.now += DAY;
  tablet.skew = -5 * HOUR;
  tablet.play('a', ANA, work, 0, [RIGHT]);
  teacher.receive(tablet.handIn(ANA, work), 'live');
  tablet.play('b', ANA, work, 0, [WRONG]);
  teacher.receive(tablet.handIn(ANA, work));
  expect(teacher.marks(work).Ana[0]).toBe('at-once');
});

test('a tablet that followed an old correction does not overrule a later one', () => {
  const { teacher, tablet } = classroom();
  tablet.play('a', ANA, work, 0, [RIGHT]);
  teacher.receive(tablet.handIn(ANA, work));
  teacher.run('move-sittings', { sittings: ['a'], to: { name: 'Zoe' } });
  tablet.run('follow-roster', { roster: { pupils: [], moved: [{ sitting: 'a', pupil: BEN.id }] } });
  teacher.take(tablet);
  expect(Object.keys(teacher.marks(work))).toEqual(['Zoe']);
});

test('a test that is printed a week later keeps its day', () => {
  const { teacher, home, world } = classroom();
  const own = workOn({ source: sourceOfTest('english', 1, 0) });
  const dateNow = () =>
    dateOf(teacher.school, find(teacher.school, 'assignment', own.assignment.id));
  home.play('a', ANA, own, 0, [RIGHT]);
  teacher.receive(home.handIn(ANA, own));
  const taken = dateNow();
  world.now += 7 * DAY;
  expect(teacher.run('give', own)).toHaveLength(1);
  expect(dateNow()).toBe(taken);
});
