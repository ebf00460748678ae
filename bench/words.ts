import { RULES_IDS } from '../src/core/board/rule-sets';
import { courseFor } from '../src/core/lessons/course-files';
import { auditWords, type Audit } from '../src/testing/plain-words';
import { row, table, time } from './report';

/** Every legal first move of every exercise. `DAMA_RULES` may name a few rule sets, with commas. */
export async function words(): Promise<void> {
  const named = process.env['DAMA_RULES']?.split(',');
  table('The words on each first move', 'Rules', 'Exercises', 'Verdicts', 'Untrue', 'Seconds');
  const untrue: string[] = [];
  for (const rules of RULES_IDS.filter((id) => named?.includes(id) ?? true)) {
    const entries = (await courseFor(rules)).flatMap((own) => [
      ...own.exercises,
      ...own.homework,
      ...own.test,
    ]);
    const audit: Audit = { verdicts: 0, untrue: [] };
    const took = time(() => entries.forEach((entry) => auditWords(audit, entry)));
    row(rules, entries.length, audit.verdicts, audit.untrue.length, Math.round(took / 1000));
    untrue.push(...audit.untrue);
  }
  if (untrue.length > 0)
    throw new Error(`These words are not true of their lines:\n${untrue.join('\n')}`);
}
