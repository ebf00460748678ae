import { expect, test } from 'vitest';
import { ANA, BEN, Device, POSITIONS, RIGHT, workOn, WRONG } from '../../testing/school';
import { homeworkOf } from './homework';

const sourcesFor = (device, pupil) =>
  homeworkOf(device.school, [pupil.id]).map(({ source }) => source);

test('without a server, a pupil has the lessons, tests and sets that they began, the latest first', () => {
  const tablet = new Device();
  const sources = ['english.1.homework', 'english.2.exercises', 'english.test1.0', 'set.s'];
  for (const [i, source] of sources.entries())
    tablet.play(`s${i}`, ANA, workOn({ source }), 0, [RIGHT]);
  tablet.play('again', ANA, workOn({ source: sources[0] }), 1, [RIGHT]);
  tablet.play('alone', ANA, workOn({ source: 'english.3.exercises', classId: undefined }), 0, [
    RIGHT,
  ]);
  expect(sourcesFor(tablet, ANA)).toEqual(sources.toReversed());
  expect(sourcesFor(tablet, BEN)).toEqual([]);
  expect(homeworkOf(tablet.school, [ANA.id, BEN.id])).toEqual([]);
});

test('a refilled set is new work for a class, and replaces the old for anyone else', () => {
  const counts = ['c', undefined].map((classId) => {
    const tablet = new Device();
    for (const [i, entry] of POSITIONS.entries())
      tablet.play(`s${i}`, ANA, workOn({ classId }, [entry]), 0, [RIGHT]);
    expect(homeworkOf(tablet.school, [ANA.id])[0].entries[0].fen).toBe(POSITIONS[2].fen);
    return sourcesFor(tablet, ANA).length;
  });
  expect(counts).toEqual([3, 1]);
});

test('a set takes the name that its latest link has', () => {
  const tablet = new Device();
  for (const [position, name] of ['Friday', 'Monday'].entries())
    tablet.run('try', {
      ...workOn({ name }),
      sitting: 's',
      by: ANA,
      device: 'd',
      position,
      step: RIGHT,
      outcome: 'solved',
      isFromLink: true,
    });
  expect(homeworkOf(tablet.school, [ANA.id])).toMatchObject([{ name: 'Monday' }]);
});

test.each([
  [0, 'english.test1.0'],
  [1, 'english.test1.1'],
])('of a test, only the form with the best go is left to hand in: form %i', (best, source) => {
  const tablet = new Device();
  for (const form of [0, 1]) {
    const work = workOn({ source: `english.test1.${form}` });
    tablet.play(`s${form}`, ANA, work, 0, [form === best ? RIGHT : WRONG], form + 5);
  }
  expect(sourcesFor(tablet, ANA)).toEqual([source]);
});
