import { useEffect, useMemo, useRef, useState, type JSX, type RefObject } from 'react';
import { makeHash } from '../../core/notation/link';
import { termOf, tablesIn, type Column } from '../../core/school/columns';
import type { Pupil, SchoolClass } from '../../core/school/records';
import { casesIn, hardOnes } from '../../core/school/table';
import { datesIn, useDates, useLanguage, useT } from '../../i18n/language';
import { nameOfAssignment } from '../../i18n/school';
import { useNameOrder } from '../../i18n/name-order';
import { chooseClass, usePupils } from '../../state/school/classes';
import { Button } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { Pager } from '../../ui/controls/Pager';
import { inParts, pageOf } from '../../ui/controls/paging';
import { useIsPrinting } from '../../ui/use-is-printing';
import { linesOfYear } from './csv';
import { GridCell } from './GridCell';
import { Judging } from '../../draughts/classes/Judging';
import { classPage, ROWS } from './page';
import { namesOf, saveMisses, useYear } from '../../draughts/classes/year';
import { LESSONS_PER_TERM } from '../../core/lessons/syllabus';
import { placeOf } from '../../core/school/diary';
import { noteOn } from '../../core/school/notes';
import { testIn } from '../../core/school/source';
import { hasMissed } from '../../core/school/register';
import { useWholeSchool } from '../../state/school/store';
import { useNow } from '../../ui/use-now';
import { downloadCsv } from '../../sharing/csv';
import { MarkSheet } from './MarkSheet';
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

const SETS_ON_A_SHEET = 6;

/** Paper does not scroll, so each term has a sheet with its test, and the sets have their own. Terms that are still empty are left out. */
function sheetsOf(
  own: SchoolClass,
  columns: readonly Column[],
  isUsed: (column: Column) => boolean,
): Column[][] {
  const lessons = columns.filter(({ lesson }) => lesson);
  const sets = columns.filter((column) => !column.lesson && !termOf(own, column));
  const sheets = [
    ...inParts(lessons, LESSONS_PER_TERM).map((term, i) => [
      ...term,
      ...columns.filter((column) => termOf(own, column) === i + 1),
    ]),
    ...inParts(sets, SETS_ON_A_SHEET),
  ];
  return columns.some(isUsed) ? sheets.filter((sheet) => sheet.some(isUsed)) : sheets.slice(0, 1);
}

interface YearProps {
  readonly own: SchoolClass;
  readonly offset: bigint;
  readonly mark: string | undefined;
  readonly focus: string | undefined;
}

function Grid({
  own,
  offset,
  columns,
  pupils,
}: YearProps & { columns: readonly Column[]; pupils: readonly Pupil[] }): JSX.Element {
  const t = useT(own.rules);
  const [writeDate, isPrinting] = [useDates(), useIsPrinting()];
  const [school, now] = [useWholeSchool(), useNow()];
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
  const isUsed = (column: Column): boolean =>
    tablesIn(column).length > 0 ||
    pupils.some(({ id }) => noteOn(school, id, column.key) ?? hasMissed(school, id, column));
  const enterMarks = (): void =>
    classPage.edit({ classId: own.id, mark: String(placeOf(school, own, now).reached || 1) });
  const planOf = (lesson: number): string => makeHash('course', { rules: own.rules, lesson });
  const choose = (): void => chooseClass(own.id);
  return (
    <>
      <div className={`row ${styles.classActions}`}>
        <Button primary onClick={enterMarks}>
          {t('marks.enter')}
        </Button>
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
              own.name,
              linesOfYear(t, school, columns, namesOf(t, writeDate, tables), pupils),
            )
          }
        >
          {t('class.csv')}
        </Button>
        <Button inactive={!isReady} onClick={() => print()}>
          {t('year.printGrid')}
        </Button>
      </div>
      {!columns.some(isUsed) && <p className="muted">{t('year.empty')}</p>}
      {strangers.map(({ assignment }) => (
        <p key={assignment.id} className="note" data-unprinted>
          {t('year.strangers')}{' '}
          <a className="link-button user-text" href={makeHash('class', { id: assignment.id })}>
            {nameOfAssignment(t, assignment)}
          </a>
        </p>
      ))}
      <Judging cases={cases} />
      <div
        ref={grid}
        className={`${styles.results} ${styles.year}`}
        role="region"
        aria-label={t('year.grid')}
        tabIndex={0}
      >
        {(isPrinting ? sheetsOf(own, columns, isUsed) : [columns]).map((sheet, i) => (
          <table key={i}>
            <thead>
              <tr>
                <th scope="col">{isPrinting ? own.name : t('class.pupil')}</th>
                {sheet.map((column) => (
                  <ColumnHeading key={column.key} column={column} plan={planOf} onPlan={choose} />
                ))}
              </tr>
            </thead>
            <tbody>
              {(isPrinting ? pupils : items).map((pupil) => (
                <tr key={pupil.id}>
                  <th scope="row">
                    <a
                      className="user-text"
                      href={makeHash('class', { class: own.id, member: pupil.id })}
                    >
                      {pupil.name}
                    </a>
                  </th>
                  {sheet.map((column) => (
                    <GridCell
                      key={column.key}
                      t={t}
                      column={column.key}
                      note={noteOn(school, pupil.id, column.key)}
                      isAbsent={hasMissed(school, pupil.id, column)}
                      name={column.name}
                      main={column.main}
                      homework={column.homework}
                      pupil={pupil}
                    />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
      {columns.some(isUsed) && (
        <ul className={`plain-list muted ${styles.legend}`} aria-hidden>
          {(['at-once', 'helped', 'unsolved'] as const).map((tone) => (
            <li key={tone}>
              <span data-grade={tone}>{'\u00a0'}</span> {t(`year.key.${tone}`)}
            </li>
          ))}
          {columns.some((column) => termOf(own, column)) && (
            <li>
              <span data-grade="unfinished">{'\u00a0'}</span> {t('year.key.unfinished')}
            </li>
          )}
          {columns.some(({ homework }) => homework) && (
            <li className={styles.key}>
              <Icon name="home" /> {t('course.homework')}
            </li>
          )}
        </ul>
      )}
      {!isPrinting && <Pager {...place} onGoTo={(index) => classPage.step({ offset: index })} />}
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
  // The names of tests differ only where they would be cut off.
  const isWhole = !!testIn(first?.assignment.source ?? '');
  const day = date ? datesIn(language, { day: 'numeric', month: 'short' }).format(date) : undefined;
  return (
    <th scope="col" data-column={key} data-empty={!first || undefined}>
      <a
        href={first ? makeHash('class', { id: first.assignment.id }) : plan(lesson!)}
        title={name}
        aria-label={name}
        aria-description={day}
        onClick={first ? undefined : onPlan}
      >
        <span className={isWhole ? styles.wholeName : 'one-line'}>{lesson ?? name}</span>
        {day && <small> {day}</small>}
      </a>
    </th>
  );
}

/** Pupils against lessons. */
export function YearGrid(props: YearProps): JSX.Element | undefined {
  const { own, mark, focus } = props;
  const [columns, listed, byName] = [useYear(own), usePupils(own.id), useNameOrder()];
  const pupils = useMemo(() => listed.toSorted(byName), [listed, byName]);
  const column = columns?.find(({ key }) => key === mark);
  if (!columns) return undefined;
  return column ? (
    <MarkSheet
      key={column.key}
      own={props.own}
      columns={columns}
      column={column}
      // Marks are copied from a register on paper, so they keep its order.
      pupils={listed}
      first={focus}
    />
  ) : (
    <Grid {...props} columns={columns} pupils={pupils} />
  );
}
