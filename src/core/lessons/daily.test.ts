import * as v from 'valibot';
import { expect, test } from 'vitest';
import { oneTo } from '../board/square';
import { NO_TRAIL } from '../school/progress';
import { TrailSchema } from '../school/records';
import { afterTask, dailyOf, withDailySlip } from './daily';
import { doneOn, streamOf, withLine, withMiss } from './stream';

const missing = (...rows) =>
  rows.reduce((trail, row) => ({ ...trail, ...withMiss(trail, row, 100) }), NO_TRAIL);

/** Does a day's five, and gives the trail as it would be stored and read again. */
function doDay(start, day, slipsOn = () => false) {
  let trail = start;
  for (const turn of oneTo(5)) {
    const { tasks, done } = dailyOf(trail, day, [1, 2]);
    const row = typeof tasks[done] === 'string' ? tasks[done] : `new ${day} ${turn}`;
    if (slipsOn(row))
      trail = { ...trail, ...withDailySlip(trail, dailyOf(trail, day, [1, 2]), row) };
    trail = { ...trail, ...afterTask(trail, dailyOf(trail, day, [1, 2]), row) };
  }
  return v.parse(TrailSchema, JSON.parse(JSON.stringify(trail)));
}

function daysWith(row, start, slipsOn = (_day) => false) {
  let trail = start;
  return oneTo(90).filter((day) => {
    trail = doDay(trail, 100 + day, (own) => own === row && slipsOn(day));
    return trail.daily.tasks.includes(row);
  });
}

test('a miss comes back from the next day on, at growing intervals, until it is learnt', () => {
  expect(dailyOf(missing('a'), 100, [1]).tasks).not.toContain('a');
  const days = daysWith('a', missing('a'));
  const gaps = days.map((day, i) => day - (days[i - 1] ?? 0));
  expect(gaps[0]).toBe(1);
  expect(gaps).toEqual([...new Set(gaps)].toSorted((a, b) => a - b));
  expect(days.length).toBeGreaterThan(2);
  expect(days.at(-1)).toBeLessThan(45);
});

test('missed again, it starts over', () => {
  const [, second] = daysWith('a', missing('a'));
  expect(daysWith('a', missing('a'), (day) => day === second)).toContain(second + 1);
});

test('after a long absence there are still five, two of them new, and nothing is lost', () => {
  const trail = doDay(missing(...'abcdefgh'.split('')), 101);
  const later = doDay(trail, 400);
  expect(later.daily.tasks.filter((task) => typeof task === 'string')).toEqual(['d', 'f', 'e']);
  expect([later.days, doneOn(later, 400), doneOn(later, 401)]).toEqual([2, 5, 0]);
  expect(Object.keys(later.reviews)).toHaveLength(8);
});

test('misses that have no day, or one from a wrong clock, are due now', () => {
  const trail = { ...NO_TRAIL, missed: ['old'], reviews: { far: { seen: 9000, due: 9001 } } };
  expect(dailyOf(trail, 100, [1]).tasks.map((task) => task.lesson ?? task)).toEqual([
    1,
    'old',
    1,
    'far',
    1,
  ]);
});

test('new puzzles come from the latest lessons, and follow the pupil’s level', () => {
  const tasks = oneTo(20).flatMap((day) => dailyOf(NO_TRAIL, day, oneTo(12)).tasks);
  expect(new Set(tasks.map(({ lesson }) => lesson))).toEqual(new Set([8, 9, 10, 11, 12]));
  const levelOf = (trail) => streamOf(trail, 1).level + streamOf(trail, 2).level;
  expect(levelOf(doDay(NO_TRAIL, 1))).toBe(levelOf(NO_TRAIL) + 5);
  expect(levelOf(doDay(NO_TRAIL, 1, () => true))).toBeLessThan(levelOf(NO_TRAIL));
});

test('a drilled line comes back after three days, or tomorrow if it was missed', () => {
  const dueAfter = (isMissed) => {
    const trail = { ...NO_TRAIL, ...withLine(NO_TRAIL, 'line', 100, isMissed) };
    return [100, 101, 102, 103].find((day) => dailyOf(trail, day, []).tasks.includes('line'));
  };
  expect([dueAfter(false), dueAfter(true)]).toEqual([103, 101]);
});
