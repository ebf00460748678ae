import { termsFor, type Term } from '../../core/lessons/syllabus';
import { passAmong } from '../../core/school/progress';
import type { Pupil, SchoolClass } from '../../core/school/records';
import type { School } from '../../core/school/school';
import { testIn } from '../../core/school/source';
import { cellOf, type Column } from '../../draughts/classes/year';

export interface TermPasses {
  readonly term: Term;
  readonly passes: readonly { name: string; right: number; at: number }[];
}

/** For each term's test, those who have passed it: in either form, on a device or on paper. */
export function passesIn(
  school: School,
  { rules }: SchoolClass,
  pupils: readonly Pupil[],
  columns: readonly Column[],
): TermPasses[] {
  return termsFor(rules).flatMap((term) => {
    const tests = columns.filter(({ main }) => {
      const test = testIn(main?.assignment.source ?? '');
      return test?.rules === rules && test.term === term;
    });
    const passes = pupils.flatMap(({ id, name }) => {
      const results = tests.flatMap((column) => {
        const { main } = cellOf(school, column, id);
        return [main, main?.lesser].flatMap((own) =>
          own ? { right: own.tally?.atOnce ?? own.solved, at: column.date ?? Date.now() } : [],
        );
      });
      const pass = passAmong(results, undefined);
      return pass ? { name, ...pass } : [];
    });
    return passes.length > 0 ? { term, passes } : [];
  });
}
