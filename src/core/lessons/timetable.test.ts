import { expect, test } from 'vitest';
import { oneTo } from '../board/square';
import { timetableOf } from './timetable';

test('every plan fills 45 minutes, with a test where a term ends and time for some exercises', () => {
  for (const lesson of oneTo(40))
    for (const boards of oneTo(14)) {
      const { stages, exercisesOnWood } = timetableOf(lesson, boards);
      expect([0, ...stages.map(([, , to]) => to)]).toEqual([...stages.map(([, from]) => from), 45]);
      expect(stages.some(([id]) => id === 'test')).toBe(lesson % 10 === 0);
      expect(exercisesOnWood).toBeGreaterThanOrEqual(5);
    }
});
