import { useEffect, useReducer } from 'react';
import type { Register, SavedRegister } from '../../core/class/register';
import { isHint, type Step } from '../../core/class/steps';
import type { Marks } from '../../core/judge/grades';
import { fingerprint } from '../../core/tasks/random';
import { useFailures } from '../../state/messages/failures';
import { JUDGED, withDatabase } from '../../state/storage/database';
import { mainLane } from '../../workers/lane';

/** For each position of a table. */
export type TableMarks = readonly Marks[];

const triesIn = ({ entries, pupils }: Register): Step[][] =>
  entries.map((_, i) =>
    [...new Set(pupils.flatMap(({ steps }) => steps[i] ?? []))].filter((step) => !isHint(step)),
  );

/** A year's tables take a while to judge, so the marks are kept until the tries or Dama's own script change. */
async function marksOf(table: SavedRegister, signal: AbortSignal): Promise<TableMarks> {
  const { id, entries } = table;
  const tries = triesIn(table);
  const stamp = fingerprint(JSON.stringify([import.meta.url, entries, tries]));
  const kept: { stamp: string; marks: TableMarks } | undefined = await withDatabase((database) =>
    database.get(JUDGED, id),
  ).catch(() => undefined);
  if (kept?.stamp === stamp) return kept.marks;
  const marks = await mainLane.run('markTries', [entries, tries], { signal });
  withDatabase((database) => database.put(JUDGED, { id, stamp, marks })).catch(() => undefined);
  return marks;
}

const judged = new WeakMap<SavedRegister, TableMarks>();

/** The marks of these tables, each as soon as it is judged. */
export function useMarks(
  tables: readonly SavedRegister[],
): (table: SavedRegister) => TableMarks | undefined {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const retries = useFailures((failures) => failures.retries);
  useEffect(() => {
    const controller = new AbortController();
    async function judge(): Promise<void> {
      for (const table of tables.filter((own) => !judged.has(own))) {
        judged.set(table, await marksOf(table, controller.signal));
        redraw();
      }
    }
    // A failure is shown where it happens.
    judge().catch(() => undefined);
    return () => controller.abort();
  }, [tables, retries]);
  return (table) => judged.get(table);
}
