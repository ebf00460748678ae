import { useEffect, useEffectEvent, useMemo } from 'react';
import { unjudged } from '../../core/school/grades';
import type { Assignment } from '../../core/school/records';
import { rowsOf } from '../../core/school/results';
import { tableOf, type Case, type Table } from '../../core/school/table';
import { exerciseKey } from '../../core/sets/exercise';
import { useFailures } from '../../state/messages/failures';
import { useWholeSchool } from '../../state/school/store';
import { judgedNow, keepVerdicts, showVerdicts, useVerdicts } from '../../state/school/verdicts';
import { mainLane } from '../../workers/lane';

/** The tables with the verdicts that there are so far. Nothing until those have been read from storage. */
export function useTables(assignments: readonly Assignment[]): Table[] | undefined {
  const [school, verdicts] = [useWholeSchool(), useVerdicts()];
  const rows = useMemo(() => assignments.map((own) => rowsOf(school, own)), [school, assignments]);
  return useMemo(
    () => verdicts && assignments.map((own, i) => tableOf(own, rows[i]!, verdicts)),
    [assignments, rows, verdicts],
  );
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
