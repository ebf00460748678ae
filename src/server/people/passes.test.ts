import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { isCode } from '../../core/live/codes';
import { trailOf } from '../../core/school/progress';
import { ANA, BEN, DAY, HOUR, RIGHT, workOn } from '../../testing/school';
import { bytesIn, Client, startSchool } from '../../testing/server';

afterEach(() => vi.useRealTimers());

test('a card is the same each time it is printed, and only its hash is stored', async () => {
  const { rita, ana, ben, folder } = await startSchool();
  expect(await rita.ask('cards', { classId: 'c' })).toEqual({
    [ANA.id]: ana.key,
    [BEN.id]: ben.key,
  });
  expect(isCode(ana.key, 12)).toBe(true);
  expect(bytesIn(folder)).not.toContain(ana.key);
});

test('a replaced card stops at once, and the new one has the work', async () => {
  const { rita, ana, ben, tabletOf } = await startSchool();
  ana.play('one', ANA, workOn(), 0, [RIGHT]);
  await ana.sync();
  expect((await rita.ask('replace-cards', { classId: 'c', pupils: [ANA.id] }))[BEN.id]).toBe(
    ben.key,
  );
  await expect(ana.sync()).rejects.toThrow('replaced-card');
  expect((await (await tabletOf(rita, ANA)).sync()).solved(ANA, workOn())).toEqual([
    true,
    false,
    false,
  ]);
});

test('without its key the server still knows cards, and shows only those that it replaces', async () => {
  const { rita, ana, folder } = await startSchool();
  rmSync(join(folder.path, 'cards.key'));
  expect(await ana.ask('card')).toMatchObject({ id: ANA.id });
  expect(Object.keys(await rita.ask('replace-cards', { classId: 'c', pupils: [BEN.id] }))).toEqual([
    BEN.id,
  ]);
});

test('a card rests while its pupil is in the bin, and says so once they are erased', async () => {
  const { rita, ana } = await startSchool();
  const after = async (kind) => {
    rita.run(kind, { keys: ['pupil/c.ana'] });
    await rita.sync();
    return (await ana.ask('card')).reason;
  };
  expect([await after('delete'), await after('restore')]).toEqual(['unknown-card', undefined]);
  await after('delete');
  expect(await after('empty-bin')).toBe('erased-pupil');
});

test('a device is told no real name where the teacher keeps those off the tablets', async () => {
  const { rita, ben } = await startSchool();
  rita.run('edit-class', { id: 'c', labels: 'pictures' });
  await rita.sync();
  expect(await ben.ask('card')).toEqual({ id: BEN.id, name: '2', picture: 2, rules: 'english' });
});

async function inLesson() {
  const school = await startSchool();
  const key = 'k'.repeat(24);
  const seat = (seats, removed = []) => school.rita.ask('seats', { room: 'r', seats, removed });
  school.ana.play('home', ANA, workOn(), 0, [RIGHT]);
  school.ana.run('note-trail', { by: ANA, rules: 'english', change: { stories: [1] } });
  await school.ana.sync();
  await seat([{ tablet: 't', pupil: ANA.id, key }]);
  return { ...school, seat, tablet: new Client('t', school.world, school.post, key, ANA) };
}

test('a tap on a name opens that pupil’s work for the lesson, and afterwards only brings in what was done', async () => {
  const { rita, ana, tablet, seat } = await inLesson();
  expect((await tablet.sync()).solved(ANA, workOn())).toEqual([true, false, false]);
  tablet.play('lesson', ANA, workOn(), 1, [RIGHT]);
  tablet.run('note-trail', { by: ANA, rules: 'english', change: { stories: [1, 2] } });
  await seat([]);
  ana.play('later', ANA, workOn(), 2, [RIGHT]);
  ana.run('note-trail', { by: ANA, rules: 'english', change: { stories: [1, 3] } });
  await ana.sync();

  expect((await tablet.sync()).solved(ANA, workOn())).toEqual([true, true, false]);
  const late = await tablet.ask('work', { uploads: [], sentAt: 0 });
  expect([late.records, late.holder, (await tablet.ask('card')).reason]).toEqual([
    [],
    undefined,
    'replaced-card',
  ]);
  expect((await rita.sync()).marks(workOn())).toEqual({ Ana: ['at-once', 'at-once', 'at-once'] });
  expect(trailOf((await ana.sync()).school, ANA.id, 'english').stories.toSorted()).toEqual([
    1, 2, 3,
  ]);
});

test('a pass that nobody ends is over the same day, and dead after a month', async () => {
  const { tablet } = await inLesson();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 13 * HOUR });
  expect((await tablet.sync()).school.size).toBe(0);
  vi.setSystemTime(Date.now() + 30 * DAY);
  await expect(tablet.sync()).rejects.toThrow('replaced-card');
});

test('a tablet that was put out of the room can add nothing', async () => {
  const { tablet, seat } = await inLesson();
  await seat([], ['t']);
  await expect(tablet.sync()).rejects.toThrow('replaced-card');
});
