import { sortedBy } from '../tasks/random';
import type { Assignment } from './records';
import { allLive, classIdIn, type School } from './school';
import { testIn } from './source';

/** What a teacher has given to all of these pupils, the latest first. A test is done in class, and is no homework. */
export const givenTo = (school: School, pupils: readonly string[]): Assignment[] =>
  sortedBy(
    allLive(school, 'assignment').filter(
      (own) =>
        own.givenAt !== undefined &&
        !testIn(own.source ?? '') &&
        own.classId !== undefined &&
        pupils.every(
          (pupil) => own.classId === classIdIn(pupil) && (own.pupils?.includes(pupil) ?? true),
        ),
    ),
    ({ givenAt }) => -givenAt!,
  );
