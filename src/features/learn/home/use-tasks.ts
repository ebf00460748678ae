import { useMemo } from 'react';
import { homeworkOf, sittingsOf } from '../../../core/school/homework';
import { scoresOf } from '../../../core/school/progress';
import type { Assignment } from '../../../core/school/records';
import { isOfCourse, lessonOf, testIn } from '../../../core/school/source';
import { exerciseKey } from '../../../core/sets/exercise';
import { givingOf } from '../../../state/routing/use-linked-set';
import { useDevice } from '../../../state/school/device';
import { useWholeSchool } from '../../../state/school/store';
import { useWorkerIds } from '../../../state/school/work';
import { useGoalless } from '../../../state/storage/goalless';
import { useDelivery } from '../../../state/sync/delivery';

export interface Task {
  readonly assignment: Assignment;
  readonly isFresh: boolean;
  readonly solved: number;
  readonly total: number;
  /** It has tries that were in no hand-in, and nothing else takes them to the teacher. */
  readonly isToHandIn: boolean;
}

export const isDone = ({ solved, total, isToHandIn }: Task): boolean =>
  solved === total && !isToHandIn;

/** A lesson's exercises and a test have their place on the path, unless they wait to be handed in. Exercises may be given too. */
const isListed = ({ assignment: { source = '', givenAt }, isToHandIn }: Task): boolean =>
  isToHandIn ||
  (!testIn(source) && (givenAt !== undefined || lessonOf(source)?.part !== 'exercises'));

/** What the teacher has given, the latest first. */
export function useTasks(): Task[] {
  const [school, pupils, goalless] = [useWholeSchool(), useWorkerIds(), useGoalless()];
  const [handedIn, goesByItself] = [useDevice((device) => device.handedIn), !!useDelivery()];
  return useMemo(
    () =>
      homeworkOf(school, pupils)
        .map((assignment) => {
          const isFresh = !isOfCourse(assignment.source) && !!givingOf(assignment);
          const asked = scoresOf(school, pupils, { assignment, isFresh }).filter(
            (_, i) => !goalless.includes(exerciseKey(assignment.entries[i]!)),
          );
          return {
            assignment,
            isFresh,
            solved: asked.filter(({ isSolved }) => isSolved).length,
            total: asked.length,
            isToHandIn:
              !goesByItself &&
              sittingsOf(school, pupils, assignment.id).some(
                ({ id, attempts }) => attempts.length > (handedIn[id] ?? 0),
              ),
          };
        })
        .filter(isListed),
    [school, pupils, goalless, handedIn, goesByItself],
  );
}
