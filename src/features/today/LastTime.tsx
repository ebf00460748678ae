import { useMemo, type JSX } from 'react';
import type { Lesson } from '../../core/lessons/course';
import { makeHash } from '../../core/notation/link';
import { cellOf, tablesIn, type Column } from '../../core/school/columns';
import type { SchoolClass } from '../../core/school/records';
import { casesIn, hardestIn } from '../../core/school/table';
import { isLive } from '../../core/school/school';
import { packSet } from '../../core/sets/set-link';
import { Judging } from '../../draughts/classes/Judging';
import { useYear, withNotes } from '../../draughts/classes/year';
import { PositionPicture } from '../../draughts/view/PositionPicture';
import { nameOfLesson } from '../../i18n/course';
import { useT } from '../../i18n/language';
import { useNameOrder } from '../../i18n/name-order';
import { navigate } from '../../state/routing/address';
import { usePupils } from '../../state/school/classes';
import { useWholeSchool } from '../../state/school/store';
import { Button, LinkButton } from '../../ui/controls/Button';
import styles from './today.module.css';

const MOST_HARD = 4;

function Homework({ own, column }: { own: SchoolClass; column: Column }): JSX.Element {
  const [t, school] = [useT(), useWholeSchool()];
  const cells = usePupils(own.id)
    .toSorted(useNameOrder())
    .map((pupil) => ({
      name: pupil.name,
      ...cellOf(school, column, pupil.id),
    }));
  const table = column.homework?.assignment;
  const isGiven = table?.givenAt !== undefined && isLive(table);
  // A tablet that was offline may send work on homework that was taken back.
  const isTakenBack = table?.givenAt !== undefined && !isGiven;
  const wasGiven =
    isGiven || cells.some(({ homework }) => homework && !(isTakenBack && homework.tally));
  const missing = cells
    .filter(({ homework }) => !homework)
    .map(({ name, isAbsent }) => (isAbsent ? t('today.wasAbsent', { name }) : name));
  const begun = cells.flatMap(({ name, homework }) => {
    const { solved = 0, tried = 0, asked = 0 } = homework?.tally ?? {};
    // Where there are two results, one is a sheet that the teacher has marked.
    return tried < asked && !homework?.lesser ? `${name} (${solved}/${asked})` : [];
  });
  if (!wasGiven)
    return (
      <div className="spread wraps">
        <p className="muted">{t(isTakenBack ? 'today.takenBack' : 'today.noHomework')}</p>
        <LinkButton href={makeHash('today', { lesson: column.lesson })}>
          {t('today.toLesson')}
        </LinkButton>
      </div>
    );
  return (
    <>
      {missing.length > 0 && (
        <p className="user-text">{t('today.notDone', { names: missing.join(', ') })}</p>
      )}
      {begun.length > 0 && (
        <p className="user-text">{t('today.begun', { names: begun.join(', ') })}</p>
      )}
      {missing.length + begun.length === 0 && <p>{t('today.allDone')}</p>}
    </>
  );
}

function Hardest({ column }: { column: Column }): JSX.Element {
  const t = useT();
  const tables = tablesIn(column);
  const hard = hardestIn(tables).slice(0, MOST_HARD);
  const present = (): void =>
    navigate(
      makeHash('present', {
        set: packSet({ name: column.name, entries: withNotes(hard.map(({ entry }) => entry)) }),
      }),
    );
  if (hard.length === 0)
    return (
      <p className="muted">
        {t(tables.some(({ rows }) => rows.length > 0) ? 'today.noneHard' : 'today.noTries')}
      </p>
    );
  return (
    <>
      <ul className={styles.hard}>
        {hard.map(({ entry, missed, tried }, i) => (
          <li key={i}>
            <PositionPicture entry={entry} />
            <small>{t('today.missedBy', { number: missed, total: tried })}</small>
          </li>
        ))}
      </ul>
      <div className="row">
        <Button onClick={present}>{t('today.goThrough')}</Button>
      </div>
    </>
  );
}

/** The homework of the last lesson, and what most found hard in it. */
export function LastTime({
  own,
  lesson,
}: {
  own: SchoolClass;
  lesson: Lesson;
}): JSX.Element | undefined {
  const t = useT(own.rules);
  const column = useYear(own, lesson.number)?.find((other) => other.lesson === lesson.number);
  const cases = useMemo(
    () => (column ? tablesIn(column).flatMap((table) => casesIn(table, table.rows)) : []),
    [column],
  );
  if (!column) return undefined;
  return (
    <section className="card stack" aria-label={t('today.last')} aria-busy={cases.length > 0}>
      <div className="spread wraps">
        <h3>
          {t('today.last')} · {nameOfLesson(t, lesson)}
        </h3>
        <LinkButton href={makeHash('class', { class: own.id, mark: column.key })}>
          {t('marks.enter')}
        </LinkButton>
      </div>
      <Judging cases={cases} />
      {cases.length === 0 && (
        <>
          <h4>{t('course.homework')}</h4>
          <Homework own={own} column={column} />
          <h4>{t('today.hard')}</h4>
          <Hardest column={column} />
        </>
      )}
    </section>
  );
}
