import { describe, expect, test } from 'vitest';
import { solvedByClass } from '../../core/school/class-goal';
import { pupilsOf } from '../../core/school/classes';
import { homeworkOf } from '../../core/school/homework';
import { versioned } from '../../core/school/records';
import { find, isLive, keyOf } from '../../core/school/school';
import {
  ANA,
  BEN,
  DAY,
  Device,
  HINT,
  positionAt,
  POSITIONS,
  RIGHT,
  workOn,
  WRONG,
} from '../../testing/school';
import { bytesIn, Client, startSchool } from '../../testing/server';
import { judgeHandIns, vacuum } from '../chores';
import { solvedInClass } from './rows';

const textOf = ({ school }) => JSON.stringify([...school.values()]);
const send = (client, route, ...records) =>
  client.ask(route, {
    sentAt: Date.now(),
    uploads: records.map((own) => ({
      key: keyOf(own),
      record: versioned(own),
      base: own.revision,
    })),
  });

describe('a pupil', () => {
  test('has their stars on any device, and a try whose answer was lost counts once', async () => {
    const { rita, ana, tabletOf } = await startSchool();
    ana.play('one', ANA, workOn(), 0, [WRONG, RIGHT]);
    await ana.exchange(true);
    await ana.sync();
    const home = await (await tabletOf(rita, ANA, 'home')).sync();
    expect(home.scores(ANA, workOn())[0]).toMatchObject({ isSolved: true, mistakes: 1 });
    expect((await rita.sync()).school.get('sitting/one').attempts).toHaveLength(2);
    expect(rita.marks(workOn())).toEqual({ Ana: ['helped', 'untried', 'untried'] });
  });

  test('is marked in the true order, whatever a tablet’s clock says', async () => {
    const { rita, ana, tabletOf, world } = await startSchool();
    const slow = await tabletOf(rita, ANA, 'slow', -3 * DAY);
    world.now -= 60_000;
    ana.play('one', ANA, workOn(), 0, [HINT]);
    slow.play('two', ANA, workOn(), 0, [RIGHT]);
    await slow.sync();
    await ana.sync();
    expect((await rita.sync()).marks(workOn()).Ana[0]).toBe('helped');
  });

  test('gets what was given to them, and nothing of a classmate', async () => {
    const { rita, ana, ben } = await startSchool();
    const [forAll, forBen] = [
      workOn(),
      workOn({ name: 'To try again: Ben', source: 'set.b', pupils: [BEN.id] }),
    ];
    for (const { assignment } of [forAll, forBen]) rita.run('give', { assignment });
    ben.play('one', BEN, workOn({ name: 'Ben’s own', source: 'set.x' }), 0, [RIGHT]);
    for (const client of [rita, ben, ana]) await client.sync();
    expect(homeworkOf(ana.school, [ANA.id]).map(({ name }) => name)).toEqual(['Forks']);
    expect(homeworkOf(ben.school, [BEN.id])).toHaveLength(3);
    expect(textOf(ana)).not.toMatch(/ben/i);

    rita.run('delete', { keys: [keyOf(forAll.assignment)] });
    await rita.sync();
    expect(homeworkOf((await ana.sync()).school, [ANA.id])).toEqual([]);
  });

  test('cannot change a classmate’s work, an assignment, the class, or what the teacher has decided', async () => {
    const { rita, ana, ben } = await startSchool();
    const { assignment } = workOn();
    rita.run('give', { assignment });
    await rita.sync();
    ana.play('a', ANA, workOn(), 0, [WRONG]);
    ben.play('b', BEN, workOn(), 0, [RIGHT]);
    for (const client of [ana, ben, rita]) await client.sync();
    const before = textOf(rita);
    const revision = 9e12;
    await send(
      ana,
      'work',
      {
        ...ben.school.get('sitting/b'),
        pupil: ANA.id,
        revision,
        attempts: ana.school.get('sitting/a').attempts,
      },
      { ...ana.school.get('sitting/a'), revision, deletedAt: 1, attempts: [] },
      { ...ana.school.get('sitting/a'), id: 'new', assignment: 'other.abc' },
      { ...assignment, revision, name: 'Changed', givenAt: 1 },
      { ...assignment, id: 'c.madeup' },
      { ...rita.school.get('pupil/c.ana'), revision, name: 'Zed' },
      { kind: 'tombstone', of: 'sitting', id: 'a', revision },
      { kind: 'tombstone', of: 'class', id: 'c', revision },
    );
    const withoutTimes = (text) => text.replace(/"arrival":\{.*?\}/g, '');
    expect(withoutTimes(textOf(await rita.sync()))).toBe(withoutTimes(before));
  });

  test('loses a sitting that the teacher moves, with its late tries, and the classmate gains it under their own name', async () => {
    const { rita, ana, ben } = await startSchool();
    ana.play('one', ANA, workOn(), 0, [RIGHT]);
    await ana.sync();
    await rita.sync();
    rita.run('move-sittings', { sittings: ['one'], to: { pupil: BEN.id } });
    await rita.sync();
    ana.play('one', ANA, workOn(), 1, [RIGHT]);
    expect((await ana.sync()).solved(ANA, workOn())).toEqual([false, false, false]);
    expect((await ben.sync()).solved(BEN, workOn())).toEqual([true, true, false]);
    expect((await rita.sync()).marks(workOn())).toEqual({ Ben: ['at-once', 'at-once', 'untried'] });
    expect(textOf(ben)).not.toContain('Ana');
  });

  test('adds each exercise to the class’s goal once, for as long as the work is theirs', async () => {
    const { rita, ana, folder } = await startSchool();
    for (const sitting of ['one', 'two']) ana.play(sitting, ANA, workOn(), 0, [RIGHT]);
    await ana.sync();
    await rita.sync();
    const counts = [solvedInClass(folder.database(), 'c')];
    rita.run('move-sittings', { sittings: ['one'], to: { pupil: BEN.id } });
    await rita.sync();
    expect([...counts, solvedInClass(folder.database(), 'c')]).toEqual([1, 2]);
  });

  test('adds their marks from paper to the class’s goal, as the teacher last wrote them', async () => {
    const { rita, folder } = await startSchool();
    for (const solved of [7, 5]) {
      const change = { main: { solved, asked: 8 }, homework: { solved: 3, asked: 6 } };
      rita.run('write-note', { about: ANA.id, column: '1', change });
      await rita.sync();
    }
    expect([solvedInClass(folder.database(), 'c'), solvedByClass(rita.school, 'c')]).toEqual([
      8, 8,
    ]);
  });

  test('sends a long time offline in several requests', async () => {
    const { rita, ana } = await startSchool();
    const steps = Array.from({ length: 90 }, (_, i) => `a1,b${i}`);
    for (const sitting of 'abcdef')
      for (const at of [0, 1, 2]) ana.play(sitting, ANA, workOn(), at, steps);
    expect(await ana.exchange()).toBe(true);
    await ana.sync();
    await rita.sync();
    expect(
      'abcdef'.split('').map((id) => find(rita.school, 'sitting', id).attempts.length),
    ).toEqual(Array(6).fill(270));
  });

  test('keeps a table whose teacher erased it while they were working at it', async () => {
    const { rita, ana } = await startSchool();
    rita.run('give', { assignment: workOn().assignment });
    await rita.sync();
    await ana.sync();
    rita.run('delete', { keys: [keyOf(workOn().assignment)] });
    rita.run('empty-bin');
    await rita.sync();
    ana.play('one', ANA, workOn(), 0, [RIGHT]);
    await ana.sync();
    expect((await rita.sync()).marks(workOn())).toEqual({ Ana: ['at-once', 'untried', 'untried'] });
  });

  test('gets stars for what they handed in before the school had a server', async () => {
    const { rita, ana, folder, world } = await startSchool();
    const [tablet, work] = [new Device('old', world), workOn({}, [positionAt('c3')])];
    tablet.play('one', ANA, work, 0, ['a1,b2', HINT, 'a1,d4']);
    rita.receive(tablet.handIn(ANA, work));
    await rita.sync();
    await judgeHandIns(folder.database(), async () => undefined);
    expect((await ana.sync()).scores(ANA, work)).toEqual([
      { isSolved: true, mistakes: 1, hints: 1, lacksMoves: false },
    ]);
  });
});

describe('a colleague', () => {
  test('has all of a class while it is shared, and none of it before or after', async () => {
    const { rita, rui, ana, share } = await startSchool();
    rita.run('add-sets', { sets: [{ id: 's', name: 'Mine', entries: [] }] });
    ana.play('one', ANA, workOn(), 0, [RIGHT]);
    rui.run('add-sets', { sets: [{ id: 's', name: 'His', entries: [] }] });
    for (const client of [ana, rita, rui]) await client.sync();
    expect([...rui.school.keys()]).toEqual(['set/s']);

    await share();
    expect((await rui.sync()).marks(workOn())).toEqual({ Ana: ['at-once', 'untried', 'untried'] });
    expect(find(rui.school, 'set', 's').name).toBe('His');
    expect(await rui.ask('share', { classId: 'c', teacher: 'rita', isShared: false })).toEqual({
      reason: 'forbidden',
    });

    await share(false);
    rui.run('edit-pupil', { id: ANA.id, field: 'name', text: 'Zed' });
    expect([...(await rui.sync()).school.keys()]).toEqual(['set/s']);
    expect(textOf(await rita.sync())).not.toContain('Zed');
    await share();
    expect(pupilsOf((await rui.sync()).school, 'c').map(({ name }) => name)).toEqual([
      'Ana',
      'Ben',
    ]);
  });

  test('gets a large class in pages', async () => {
    const { rita, rui, share } = await startSchool();
    const game = {
      kind: 'game',
      revision: 1,
      classId: 'c',
      at: 1,
      white: ANA.id,
      black: BEN.id,
      rules: 'english',
      size: 8,
      fen: '',
      moves: '',
    };
    rita.run('import', {
      records: Array.from({ length: 1200 }, (_, i) => ({ ...game, id: `g${i}` })),
      revive: [],
    });
    await rita.sync();
    await rui.sync();
    await share();
    expect(await rui.exchange()).toBe(true);
    expect((await rui.sync()).school).toEqual(rita.school);
  });

  test('works offline in the same class, and both teachers’ changes hold', async () => {
    const { rita, rui, share } = await startSchool();
    rita.run('add-tournament', { id: 't', classId: 'c', name: 'Cup', system: 'swiss' });
    await share();
    await rita.sync();
    await rui.sync();
    for (const [teacher, field, text, pupil] of [
      [rita, 'name', 'Ana Sá', ANA],
      [rui, 'nickname', 'Nani', BEN],
    ]) {
      teacher.run('edit-pupil', { id: ANA.id, field, text });
      teacher.run('add-pupils', { classId: 'c', pupils: [{ id: `c.${teacher.id}`, name: 'Eva' }] });
      teacher.run('mark-presence', { tournament: 't', pupil: pupil.id, isHere: false });
    }
    for (const client of [rui, rita, rui]) await client.sync();
    expect(rui.school).toEqual(rita.school);
    expect(
      pupilsOf(rita.school, 'c').map(({ name, nickname, number }) => [name, nickname, number]),
    ).toEqual([
      ['Ana Sá', 'Nani', 1],
      ['Ben', '', 2],
      ['Eva', '', 3],
      ['Eva (2)', '', 4],
    ]);
    expect(find(rita.school, 'tournament', 't').absent.toSorted()).toEqual([ANA.id, BEN.id]);
  });

  test('who has the class from a backup keeps it to themselves until it is shared', async () => {
    const { rita, rui, share, world } = await startSchool();
    rui.take(rita);
    const tablet = new Device('old', world);
    tablet.play('one', BEN, workOn(), 0, [RIGHT]);
    rui.receive(tablet.handIn(BEN, workOn()));
    expect([...(await rui.sync()).refused.values()]).toEqual(['foreign']);
    expect((await rita.sync()).marks(workOn())).toEqual({});
    await share();
    await rui.sync();
    expect((await rita.sync()).marks(workOn())).toEqual({ Ben: ['at-once', 'untried', 'untried'] });
  });

  test.each([
    ['class/c', 'restore'],
    ['class/c', 'empty-bin'],
    ['pupil/c.ana', 'empty-bin'],
  ])(
    'who deletes %s from their own import (%s) deletes nothing of the owner’s',
    async (key, then) => {
      const { rita, rui, share } = await startSchool();
      rui.take(rita);
      await rui.sync();
      rui.run('delete', { keys: [key] });
      rui.run(then, { keys: [] });
      await share();
      await rui.sync();
      for (const { school } of [await rita.sync(), rui])
        expect([...school.values()].map(isLive)).toEqual([true, true, true]);
    },
  );

  test('cannot get a card for another’s pupil by naming them in a class of their own', async () => {
    const { rita, rui } = await startSchool();
    rui.run('add-class', { id: 'd', name: '6B', rules: 'english', pupils: [] });
    await rui.sync();
    const { refused } = await send(rui, 'sync', {
      ...rita.school.get('pupil/c.ana'),
      classId: 'd',
    });
    expect([refused, await rui.ask('cards', { classId: 'd' })]).toEqual([
      [['pupil/c.ana', 'damaged']],
      {},
    ]);
  });

  test('gets a copy of a set that is sent, beside one of the same id', async () => {
    const { rita, rui } = await startSchool();
    rita.run('add-sets', {
      sets: [{ id: 's', name: 'Forks', entries: [{ ...POSITIONS[0], id: 'e' }] }],
    });
    await rita.sync();
    for (const _ of [1, 2]) await rita.ask('send-set', { set: 's', teacher: 'rui' });
    expect([...(await rui.sync()).school.values()].map(({ name }) => name)).toEqual([
      'Forks',
      'Forks',
    ]);
  });
});

test('the server keeps a hundred classes of a teacher’s', async () => {
  const { rita } = await startSchool();
  const classes = Array.from({ length: 100 }, (_, i) => ({
    ...rita.school.get('class/c'),
    id: `c${i}`,
  }));
  expect((await send(rita, 'sync', ...classes)).refused).toEqual([['class/c99', 'too-many']]);
});

test.each(['pupil/c.zofia', 'class/c'])(
  'erasing %s leaves nothing in the files or on other devices',
  async (key) => {
    const { rita, rui, share, folder, tabletOf, world, post } = await startSchool();
    const pupil = { id: 'c.zofia', name: 'Zofia Quintanilha' };
    const others = Array.from({ length: 200 }, (_, i) => ({ id: `c.p${i}`, name: `Other ${i}` }));
    rita.run('add-pupils', { classId: 'c', pupils: others.toSpliced(100, 0, pupil) });
    await share();
    await rita.sync();
    const [tablet, laptop] = [
      await tabletOf(rita, pupil),
      new Client('laptop', world, post, rita.key),
    ];
    await laptop.sync();
    await rui.sync();
    // None of this is known to the teacher who erases.
    tablet.play('one', pupil, workOn(), 0, ['a1,secret']);
    rui.run('add-sets', {
      sets: [{ id: 'm', name: `To try again: ${pupil.name}`, entries: [], madeFor: pupil.id }],
    });
    rui.run('add-sets', {
      sets: [{ id: 'n', name: `Like ${pupil.name}`, entries: [], namedFor: pupil.id }],
    });
    await tablet.sync();
    await rui.sync();
    rita.run('delete', { keys: [key] });
    rita.run('empty-bin');
    laptop.run('edit-pupil', { id: pupil.id, field: 'nickname', text: 'Zofinha' });
    expect(bytesIn(folder)).toMatch(/Quintanilha/);

    await rita.sync();
    await vacuum(folder.database());
    expect(bytesIn(folder)).not.toMatch(/Quintanilha|a1,secret/);
    for (const client of [laptop, rui, rita])
      expect(textOf(await client.sync())).not.toMatch(/Quintanilha|Zofinha|a1,secret/);
    expect(bytesIn(folder)).not.toMatch(/Quintanilha|Zofinha/);
    await expect(tablet.sync()).rejects.toThrow('erased-pupil');
  },
);
