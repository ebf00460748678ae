import { LESSONS_PER_TERM, termsFor, type Term } from '../../core/lessons/syllabus';
import { passAmong } from '../../core/school/progress';
import type { PaperMark, Pupil, SchoolClass } from '../../core/school/records';
import type { School } from '../../core/school/school';
import { testIn } from '../../core/school/source';
import { noteOn } from '../../core/school/notes';
import { rowIn, type Column } from '../../draughts/classes/year';

export interface TermPasses {
  readonly term: Term;
  readonly passes: readonly { name: string; right: number; at: number }[];
}

/** A teacher may give two points for each position. */
const outOfTen = ({ solved, asked }: PaperMark): number =>
  Math.floor((solved * LESSONS_PER_TERM) / Math.max(asked, LESSONS_PER_TERM));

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
        const [row, note] = [rowIn(column.main, id), noteOn(school, id, column.key)];
        return [
          ...(row ? [{ right: row.tally.atOnce, at: row.takenAt ?? 0 }] : []),
          ...(note?.main ? [{ right: outOfTen(note.main), at: 0 }] : []),
        ];
      });
      const pass = passAmong(results, undefined);
      return pass ? { name, ...pass } : [];
    });
    return passes.length > 0 ? { term, passes } : [];
  });
}
