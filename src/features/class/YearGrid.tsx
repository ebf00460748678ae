import { useEffect, useMemo, useRef, useState, type JSX, type RefObject } from 'react';
import { makeHash } from '../../core/notation/link';
import type { SchoolClass } from '../../core/school/records';
import { LESSON_COUNT } from '../../core/school/source';
import { casesIn, hardOnes } from '../../core/school/table';
import { useDates, useLanguage, useT } from '../../i18n/language';
import { nameOfAssignment } from '../../i18n/school';
import { chooseClass, usePupils } from '../../state/school/classes';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { Pager } from '../../ui/controls/Pager';
import { pageOf } from '../../ui/controls/paging';
import { useIsPrinting } from '../../ui/use-is-printing';
import { downloadCsv, linesOfYear } from './csv';
import { GridCell } from './GridCell';
import { Judging } from './Judging';
import { classPage, ROWS } from './page';
import { byName } from './words';
import { namesOf, saveMisses, tablesIn, useYear, type Column } from './year';
import styles from './class.module.css';

/** The keys of the columns that are scrolled into view. */
function useColumnsInView(grid: RefObject<HTMLElement | null>, count: number): ReadonlySet<string> {
  const [keys, setKeys] = useState<ReadonlySet<string>>(new Set());
  useEffect(() => {
    const shown = new Set<string>();
    const observer = new IntersectionObserver(
      (changes) => {
        for (const { target, isIntersecting } of changes)
          shown[isIntersecting ? 'add' : 'delete'](target.getAttribute('data-column')!);
        setKeys(new Set(shown));
      },
      { root: grid.current },
    );
    for (const heading of grid.current!.querySelectorAll('[data-column]'))
      observer.observe(heading);
    return () => observer.disconnect();
  }, [grid, count]);
  return keys;
}

const SETS_ON_A_SHEET = 10;

/** Paper does not scroll. The lessons fill one sheet, which has room for a few sets too. */
function sheetsOf(columns: readonly Column[]): (readonly Column[])[] {
  const sets = columns.filter(({ lesson }) => !lesson);
  if (sets.length <= 2) return [columns];
  const sheets = Array.from({ length: Math.ceil(sets.length / SETS_ON_A_SHEET) }, (_, i) =>
    sets.slice(i * SETS_ON_A_SHEET, (i + 1) * SETS_ON_A_SHEET),
  );
  return [columns.filter(({ lesson }) => lesson), ...sheets];
}

interface YearProps {
  readonly own: SchoolClass;
  readonly offset: bigint;
}

function Grid({ own, offset, columns }: YearProps & { columns: readonly Column[] }): JSX.Element {
  const t = useT(own.rules);
  const { language } = useLanguage();
  const [writeDate, isPrinting] = [useDates(), useIsPrinting()];
  const listed = usePupils(own.id);
  const pupils = useMemo(() => byName(listed, language), [listed, language]);
  const { place, items } = useMemo(() => pageOf(pupils, offset, ROWS), [pupils, offset]);
  const grid = useRef<HTMLDivElement>(null);
  const inView = useColumnsInView(grid, isPrinting ? 0 : columns.length);
  const tables = useMemo(() => columns.flatMap(tablesIn), [columns]);
  const cases = useMemo(() => {
    const onPage = new Set(items.map(({ id }) => id));
    const ordered = columns
      .toSorted((a, b) => Number(inView.has(b.key)) - Number(inView.has(a.key)))
      .flatMap(tablesIn);
    return [true, false].flatMap((isShown) =>
      ordered.flatMap((table) => {
        const rows = table.rows.filter(({ key }) => onPage.has(key) === isShown);
        return rows.length > 0 ? casesIn(table, rows) : [];
      }),
    );
  }, [columns, inView, items]);
  const isReady = cases.length === 0;
  const hard = useMemo(() => (isReady ? tables.flatMap(hardOnes) : []), [isReady, tables]);
  const strangers = tables.filter(({ rows }) => rows.some(({ isListed }) => !isListed));
  const last = columns.findLast((column) => column.lesson && tablesIn(column).length > 0);
  const next = Math.min(LESSON_COUNT, 1 + (last?.lesson ?? 0));
  const planOf = (lesson: number): string => makeHash('course', { rules: own.rules, lesson });
  const choose = (): void => chooseClass(own.id);
  return (
    <>
      <div className={`row ${styles.classActions}`}>
        <LinkButton primary href={planOf(next)} onClick={choose}>
          {t('year.give', { number: next })}
        </LinkButton>
        <Button
          inactive={hard.length === 0}
          onClick={() => {
            choose();
            saveMisses(t('year.missesOf', { name: own.name }), hard);
          }}
        >
          {t('year.misses')}
        </Button>
        <Button
          inactive={!isReady}
          onClick={() =>
            downloadCsv(
              language,
              own.name,
              linesOfYear(t, tables, namesOf(t, writeDate, tables), pupils),
            )
          }
        >
          {t('class.csv')}
        </Button>
        <Button inactive={!isReady} onClick={() => print()}>
          {t('year.print')}
        </Button>
      </div>
      {tables.length === 0 && <p className="muted">{t('year.empty')}</p>}
      {strangers.map(({ assignment }) => (
        <p key={assignment.id} className={`note ${styles.unprinted}`}>
          {t('year.strangers')}{' '}
          <a className="link-button user-text" href={makeHash('class', { id: assignment.id })}>
            {nameOfAssignment(t, assignment)}
          </a>
        </p>
      ))}
      <style>{'@page { size: landscape; margin: 10mm }'}</style>
      <Judging cases={cases} />
      <div
        ref={grid}
        className={`${styles.results} ${styles.year}`}
        role="region"
        aria-label={t('year.grid')}
        tabIndex={0}
      >
        {(isPrinting ? sheetsOf(columns) : [columns]).map((sheet, i) => (
          <table key={i}>
            <thead>
              <tr>
                <th scope="col">{t('class.pupil')}</th>
                {sheet.map((column) => (
                  <ColumnHeading key={column.key} column={column} plan={planOf} onPlan={choose} />
                ))}
              </tr>
            </thead>
            <tbody>
              {items.map((pupil) => (
                <tr key={pupil.id}>
                  <th scope="row">
                    <a
                      className="one-line"
                      href={makeHash('class', { class: own.id, member: pupil.id })}
                    >
                      {pupil.name}
                    </a>
                  </th>
                  {sheet.map(({ key, name, main, homework }) => (
                    <GridCell
                      key={key}
                      t={t}
                      name={name}
                      main={main}
                      homework={homework}
                      pupil={pupil}
                    />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
      {columns.some(({ homework }) => homework) && (
        <p className={`muted ${styles.key}`} aria-hidden>
          <Icon name="home" /> {t('course.homework')}
        </p>
      )}
      <Pager
        {...place}
        onGoTo={(number) => classPage.step({ offset: number - (number % BigInt(ROWS)) })}
      />
    </>
  );
}

interface HeadingProps {
  readonly column: Column;
  readonly plan: (lesson: number) => string;
  readonly onPlan: () => void;
}

/** It leads to the column's table, or to the plan of a lesson that has none. One set may head many, so a set has its date. */
function ColumnHeading({ column, plan, onPlan }: HeadingProps): JSX.Element {
  const { key, lesson, name, date } = column;
  const { language } = useLanguage();
  const [first] = tablesIn(column);
  const day = date
    ? new Date(date).toLocaleDateString(language, { day: 'numeric', month: 'short' })
    : undefined;
  return (
    <th scope="col" data-column={key} data-empty={!first || undefined}>
      <a
        href={first ? makeHash('class', { id: first.assignment.id }) : plan(lesson!)}
        title={name}
        aria-label={name}
        aria-description={day}
        onClick={first ? undefined : onPlan}
      >
        <span className="one-line">{lesson ?? name}</span>
        {day && <small> {day}</small>}
      </a>
    </th>
  );
}

/** Pupils against lessons. */
export function YearGrid(props: YearProps): JSX.Element | undefined {
  const columns = useYear(props.own);
  return columns && <Grid {...props} columns={columns} />;
}
