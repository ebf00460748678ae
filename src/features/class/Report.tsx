import { useMemo, useState, type JSX } from 'react';
import { type Term, subjectsFor } from '../../core/lessons/syllabus';
import { termOf, cellOf, tablesIn, type Cell, type Column } from '../../core/school/columns';
import { placeOf } from '../../core/school/diary';
import { noteOn, WHOLE_YEAR, type Attainment } from '../../core/school/notes';
import type { Pupil, SchoolClass } from '../../core/school/records';
import { reportOf, solvedInAll } from '../../core/school/report';
import type { School } from '../../core/school/school';
import { casesIn } from '../../core/school/table';
import { Judging } from '../../draughts/classes/Judging';
import { useYear } from '../../draughts/classes/year';
import { termAward, Certificates } from '../../draughts/pupil/Certificates';
import { datesIn, useLanguage, useT } from '../../i18n/language';
import type { Translate } from '../../i18n/translate';
import { useNameOrder } from '../../i18n/name-order';
import { usePupils } from '../../state/school/classes';
import { useWholeSchool } from '../../state/school/store';
import { Button } from '../../ui/controls/Button';
import { useNow } from '../../ui/use-now';
import { RemarkField } from './RemarkField';
import { passesIn, testsOf } from './term-passes';
import { describeTest } from './test-words';
import styles from './report.module.css';

/** A page has room for so many in words. The table has every lesson. */
const MOST_TOLD = { learnt: 8, practising: 4 };

const shareOf = (outcome: Attainment | undefined): string =>
  outcome ? `${outcome.solved}/${outcome.asked}` : '–';

interface ReportProps {
  readonly own: SchoolClass;
  readonly pupil: Pupil;
  readonly columns: readonly Column[];
  /** The latest lesson that the class has had. */
  readonly reached: number;
}

type Row = Cell & { name: string };

/** Work that was done both on a device and on paper has a line for each, since the verdict may rest on either. */
function linesOf(t: Translate, row: Row): Row[] {
  const { name, main, homework } = row;
  if (!main?.lesser && !homework?.lesser) return [row];
  return [false, true].map((isOnPaper) => {
    const pick = (own: Attainment | undefined): Attainment | undefined =>
      [own, own?.lesser].find((mark) => mark && !mark.tally === isOnPaper);
    const line = isOnPaper ? `${t('marks.onPaper')} · ${name}` : name;
    return {
      isAbsent: !main && row.isAbsent,
      name: line,
      main: pick(main),
      homework: pick(homework),
    };
  });
}

/** The lessons, then the sets. A test may be marked in points, so it stands apart from these and their total. */
function rowsOf(school: School, { own, pupil, columns, reached }: ReportProps): Row[] {
  return columns
    .filter((column) => !termOf(own, column))
    .toSorted((a, b) => Number(!a.lesson) - Number(!b.lesson))
    .flatMap((column): Row | [] => {
      const cell = cellOf(school, column, pupil.id);
      const isMissed = cell.isAbsent && (column.lesson ?? 0) <= reached;
      return (cell.main ?? cell.homework ?? isMissed) ? { ...cell, name: column.name } : [];
    });
}

function Results({ rows }: { rows: readonly Row[] }): JSX.Element | false {
  const t = useT();
  const lines = rows.flatMap((row) => linesOf(t, row));
  return (
    rows.length > 0 && (
      <>
        <h4>{t('report.results')}</h4>
        <ul className={styles.results}>
          {lines.map(({ name, main, homework, isAbsent }, i) => (
            <li key={i}>
              <span className="user-text">{name}</span>{' '}
              <b>{!main && isAbsent ? t('marks.absent') : shareOf(main)}</b>{' '}
              <span>{homework && `(${shareOf(homework)})`}</span>
            </li>
          ))}
        </ul>
        {lines.length > rows.length && <small className="muted">{t('report.once')} </small>}
        {lines.some(({ main }) => main?.tally && main.tally.tried < main.asked) && (
          <small className="muted">{t('report.untried')}</small>
        )}
      </>
    )
  );
}

/** One page for a family: what the child can do, and what comes next. */
export function Report({ own, pupil, columns, reached }: ReportProps): JSX.Element {
  const [t, { language }, school, now] = [
    useT(own.rules),
    useLanguage(),
    useWholeSchool(),
    useNow(),
  ];
  const subjects = useMemo(() => subjectsFor(own.rules), [own.rules]);
  const results = columns.flatMap((column) =>
    column.lesson ? { lesson: column.lesson, ...cellOf(school, column, pupil.id) } : [],
  );
  const { next, missed, ...lessons } = reportOf(results, reached);
  const rows = rowsOf(school, { own, pupil, columns, reached });
  const tests = testsOf(school, own, pupil.id, columns);
  const outcomes = rows.flatMap(({ main, homework }) => [main ?? [], homework ?? []].flat());
  const solved = solvedInAll(outcomes);
  const remark = noteOn(school, pupil.id, WHOLE_YEAR)?.remark;
  const skill = (lesson: number): string => t(`can.${subjects[lesson - 1]!.id}`);
  const titled = (lesson: number): string =>
    `${lesson} (${t(`subject.${subjects[lesson - 1]!.id}`)})`;
  return (
    <article className={styles.report} aria-label={pupil.name}>
      <header>
        <h3 className="user-text">{pupil.name}</h3>
        <p className="muted user-text">
          {t('report.title')} · {own.name} · {datesIn(language, { dateStyle: 'long' }).format(now)}
        </p>
      </header>
      {solved > 0 && <p>{t('report.solved', { count: solved })}</p>}
      {outcomes.length === 0 && !tests.some(({ best }) => best) && <p>{t('report.nothing')}</p>}
      {tests.length > 0 && <p>{tests.map((test) => describeTest(t, test)).join(' ')}</p>}
      {(['learnt', 'practising'] as const).map((kind) => {
        const told = lessons[kind].slice(-MOST_TOLD[kind]);
        const count = lessons[kind].length - told.length;
        return (
          told.length > 0 && (
            <div key={kind}>
              <h4>{t(`report.${kind}`)}</h4>
              <ul>
                {told.map((lesson) => (
                  <li key={lesson}>{skill(lesson)}</li>
                ))}
                {count > 0 && <li>{t('report.earlier', { count })}</li>}
              </ul>
            </div>
          )
        );
      })}
      <div>
        <h4>{t('report.next')}</h4>
        <ul>
          <li>{next ? skill(next) : t('report.over')}</li>
          {missed.length > 0 && (
            <li>
              {t('report.missed', {
                count: missed.length,
                names: new Intl.ListFormat(language).format(missed.map(titled)),
              })}
            </li>
          )}
        </ul>
      </div>
      <div className={styles.remark} data-empty={!remark || undefined}>
        <h4>{t('report.remark')}</h4>
        <RemarkField pupil={pupil} column={WHOLE_YEAR} />
        <p className="user-text">{remark}</p>
      </div>
      <Results rows={rows} />
    </article>
  );
}

export function useReached(own: SchoolClass): number {
  const [school, now] = [useWholeSchool(), useNow()];
  return useMemo(() => placeOf(school, own, now).reached, [school, own, now]);
}

/** The whole class's, one after another. Each prints on a page of its own. */
export function Reports({ own }: { own: SchoolClass }): JSX.Element | undefined {
  const [t, columns, reached] = [useT(), useYear(own), useReached(own)];
  const pupils = usePupils(own.id).toSorted(useNameOrder());
  const cases = useMemo(
    () => columns?.flatMap(tablesIn).flatMap((table) => casesIn(table, table.rows)) ?? [],
    [columns],
  );
  const [school, [shown, show]] = [useWholeSchool(), useState<Term>()];
  if (!columns) return undefined;
  const terms = passesIn(school, own, pupils, columns);
  const passed = terms.find(({ term }) => term === shown);
  if (passed)
    return (
      <Certificates
        awards={passed.passes.map((pass) => termAward(t, pass.name, own.rules, passed.term, pass))}
      >
        <Button onClick={() => show(undefined)}>{t('action.back')}</Button>
      </Certificates>
    );
  return (
    <div className={styles.reports}>
      <div className="row" data-unprinted>
        <Button primary inactive={cases.length > 0} onClick={() => print()}>
          {t('report.printAll')}
        </Button>
        {terms.map(({ term, passes }) => (
          <Button key={term} onClick={() => show(term)}>
            {`${t('tournament.tab.certificates')} · ${t('learn.testOf', { term })} (${passes.length})`}
          </Button>
        ))}
        <Judging cases={cases} />
      </div>
      {cases.length === 0 &&
        pupils.map((pupil) => (
          <Report key={pupil.id} own={own} pupil={pupil} columns={columns} reached={reached} />
        ))}
    </div>
  );
}
