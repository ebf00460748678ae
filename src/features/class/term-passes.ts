import { LESSONS_PER_TERM, termsFor, type Term } from '../../core/lessons/syllabus';
import { pupilsOf } from '../../core/school/classes';
import { termOf, rowIn, type Column } from '../../core/school/columns';
import { isPass, totalOf } from '../../core/lessons/pass-mark';
import type { PaperMark, Pupil, SchoolClass } from '../../core/school/records';
import { hasMissed } from '../../core/school/register';
import type { School } from '../../core/school/school';
import { noteOn } from '../../core/school/notes';
import { sortedBy } from '../../core/tasks/random';

interface TermPasses {
  readonly term: Term;
  readonly passes: readonly { name: string; right: number; total: number; at: number }[];
}

interface TestResult extends PaperMark {
  readonly at: number;
  /** Some positions have had no try. */
  readonly isUnfinished: boolean;
}

/** The best go at a term's test: in either form, on a device or on paper. Of equals, a finished one. */
function bestGo(school: School, pupil: string, forms: readonly Column[]): TestResult | undefined {
  const results = forms.flatMap((column): TestResult[] => {
    const [row, onPaper] = [rowIn(column.main, pupil), noteOn(school, pupil, column.key)?.main];
    const { atOnce = 0, tried = 0, asked = 0 } = row?.tally ?? {};
    const isUnfinished = tried < asked;
    const isPart = !!onPaper && onPaper.asked < LESSONS_PER_TERM;
    return [
      row && { solved: atOnce, asked, at: row.takenAt ?? 0, isUnfinished },
      onPaper && { ...onPaper, at: 0, isUnfinished: isPart },
    ].filter((go) => go !== undefined);
  });
  const finishedFirst = sortedBy(results, ({ isUnfinished }) => Number(isUnfinished));
  return sortedBy(finishedFirst, (go) => -go.solved / totalOf(go))[0];
}

export interface TestTaken {
  readonly term: Term;
  readonly best: TestResult | undefined;
  readonly isAbsent: boolean;
}

/** One keen pupil at home does not make it the class's test. */
const wasHad = (school: School, { id }: SchoolClass, { key, main }: Column): boolean =>
  main?.assignment.givenAt !== undefined ||
  (main?.rows.length ?? 0) > 1 ||
  pupilsOf(school, id).some((pupil) => noteOn(school, pupil.id, key)?.main);

/** The tests that a pupil has taken, or that their class has had. */
export const testsOf = (
  school: School,
  own: SchoolClass,
  pupil: string,
  columns: readonly Column[],
): TestTaken[] =>
  termsFor(own.rules).flatMap((term) => {
    const forms = columns.filter((column) => termOf(own, column) === term);
    const best = bestGo(school, pupil, forms);
    const isAbsent = forms.some((form) => hasMissed(school, pupil, form));
    const isTold = !!best || isAbsent || forms.some((form) => wasHad(school, own, form));
    return isTold ? { term, best, isAbsent } : [];
  });

/** For each term's test, those who have passed it. */
export function passesIn(
  school: School,
  own: SchoolClass,
  pupils: readonly Pupil[],
  columns: readonly Column[],
): TermPasses[] {
  const all = pupils.flatMap(({ id, name }) =>
    testsOf(school, own, id, columns).flatMap(({ term, best }) =>
      best && isPass(best)
        ? { term, name, right: best.solved, total: best.asked, at: best.at }
        : [],
    ),
  );
  return termsFor(own.rules)
    .map((term) => ({ term, passes: all.filter((pass) => pass.term === term) }))
    .filter(({ passes }) => passes.length > 0);
}
