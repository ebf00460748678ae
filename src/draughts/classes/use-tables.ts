import { use, useEffect, useEffectEvent, useMemo } from 'react';
import { unjudged, type Judged } from '../../core/school/grades';
import type { Assignment } from '../../core/school/records';
import { rowsOf } from '../../core/school/results';
import { judgedIn, tableOf, withEarlier, type Case, type Table } from '../../core/school/table';
import { exerciseKey } from '../../core/sets/exercise';
import { useFailures } from '../../state/messages/failures';
import { useWholeSchool } from '../../state/school/store';
import { judgedNow, keepVerdicts, showVerdicts, useVerdicts } from '../../state/school/verdicts';
import { mainLane } from '../../workers/lane';
import { shallow } from 'zustand/shallow';
import { everyPupilOf } from '../../core/school/classes';
import { allLive, sittingsAt, type School } from '../../core/school/school';
import type { Lesson } from '../../core/lessons/course';
import { parseRules } from '../../core/notation/squares';
import { isOfCourse } from '../../core/school/source';
import type { Entry } from '../../core/sets/entry';
import { formerOf } from '../../core/sets/former';
import { loadCourse } from '../../state/use-course';

const made = new WeakMap<Assignment, { inputs: unknown[]; table: Table }>();

/** A year has sixty tables, and a new try or verdict touches one. The others stay the same objects. */
function currentTable(
  school: School,
  assignment: Assignment,
  verdicts: ReadonlyMap<string, Judged>,
): Table {
  const inputs = [
    ...everyPupilOf(school, assignment.classId ?? ''),
    ...sittingsAt(school, assignment.id),
    ...judgedIn(assignment, verdicts),
  ];
  if (!shallow(made.get(assignment)?.inputs, inputs))
    made.set(assignment, {
      inputs,
      table: tableOf(assignment, rowsOf(school, assignment), verdicts),
    });
  return made.get(assignment)!.table;
}

const formerKeys = new WeakMap<readonly Lesson[], Map<string, string>>();

function formerKeysIn(course: readonly Lesson[]): Map<string, string> {
  const entries = (): Entry[] =>
    course.flatMap(({ exercises, homework, test }) => [...exercises, ...homework, ...test]);
  if (!formerKeys.has(course))
    formerKeys.set(
      course,
      new Map(
        entries().map((entry) => [exerciseKey(entry), exerciseKey(formerOf(entry) ?? entry)]),
      ),
    );
  return formerKeys.get(course)!;
}

/** The other tables that a class has of the same part of the course, from before its exercises were changed. */
const versionsOf = (school: School, { id, source, classId }: Assignment): Assignment[] =>
  isOfCourse(source) && classId
    ? allLive(school, 'assignment').filter(
        (own) => own.source === source && own.classId === classId && own.id !== id,
      )
    : [];

/** The tables with the verdicts that there are so far. Nothing until those have been read from storage. */
export function useTables(assignments: readonly Assignment[]): Table[] | undefined {
  const [school, verdicts] = [useWholeSchool(), useVerdicts()];
  // The first new try then does not wait for the worker to start.
  useEffect(() => mainLane.prepareAll(), []);
  const changed = useMemo(
    () => assignments.find((own) => versionsOf(school, own).length > 0),
    [school, assignments],
  );
  const course = changed && use(loadCourse(parseRules(changed.entries[0]!.rules)));
  return useMemo(() => {
    if (!verdicts) return undefined;
    const keys = course && formerKeysIn(course);
    return assignments.map((own) => {
      const isPresent = keys && own.entries.every((entry) => keys.has(exerciseKey(entry)));
      return (isPresent ? versionsOf(school, own) : []).reduce(
        (table, earlier) => withEarlier(table, currentTable(school, earlier, verdicts), keys!),
        currentTable(school, own, verdicts),
      );
    });
  }, [school, assignments, verdicts, course]);
}

function isOpen({ entry, steps }: Case): boolean {
  const judged = judgedNow(exerciseKey(entry));
  return !judged || unjudged(steps, judged).length > 0;
}

/** Has the cases judged, first to last. The list may change at any time, and the next is taken from the new one. */
export function useJudging(cases: readonly Case[]): void {
  const retries = useFailures((failures) => failures.retries);
  const next = useEffectEvent(() => cases.find(isOpen));
  const isIdle = !cases.some(isOpen);
  useEffect(() => {
    if (isIdle) return undefined;
    const controller = new AbortController();
    async function judge(): Promise<void> {
      for (let own = next(); own; own = next()) {
        const key = exerciseKey(own.entry);
        const steps = unjudged(own.steps, judgedNow(key));
        keepVerdicts(key, await mainLane.run('judgeTries', [own.entry, steps], controller));
      }
    }
    // A failure is shown where it happens.
    void judge()
      .catch(() => undefined)
      .finally(showVerdicts);
    return () => controller.abort();
  }, [isIdle, retries]);
}
