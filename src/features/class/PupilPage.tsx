import { type JSX } from 'react';
import { rowIn, tablesIn } from '../../core/school/columns';
import { labelOf } from '../../core/school/roster';
import { isMiss } from '../../core/school/grades';
import type { Pupil, SchoolClass } from '../../core/school/records';
import { casesIn } from '../../core/school/table';
import { makeHash } from '../../core/notation/link';
import { sortedBy } from '../../core/tasks/random';
import { PositionPicture } from '../../draughts/view/PositionPicture';
import { useDates, useT } from '../../i18n/language';
import { Button, LinkButton } from '../../ui/controls/Button';
import pages from '../../ui/layout/pages.module.css';
import { Judging } from '../../draughts/classes/Judging';
import { namesOf, saveMisses, useYear } from '../../draughts/classes/year';
import { schoolNow } from '../../state/school/store';
import { downloadCsv } from '../../sharing/csv';
import { linesOfPupil } from './pupils-data';
import { Report, useReached } from './Report';
import styles from './class.module.css';

const MOST_SHOWN = 60;

/** One pupil's year. It prints as their report. */
export function PupilPage({ own, pupil }: { own: SchoolClass; pupil: Pupil }): JSX.Element {
  const t = useT(own.rules);
  const reached = useReached(own);
  const columns = useYear(own);
  const tables = (columns ?? []).flatMap(tablesIn);
  const names = namesOf(t, useDates(), tables);
  const begun = tables.flatMap((table, i) => {
    const row = rowIn(table, pupil.id);
    return row
      ? {
          table,
          row,
          id: table.assignment.id,
          name: names[i]!,
          ...row.tally,
        }
      : [];
  });
  const cases = begun.flatMap(({ table, row }) => casesIn(table, [row]));
  const isReady = !!columns && cases.length === 0;
  const done = begun.filter(({ pending }) => pending === 0);
  const misses = sortedBy(done, ({ row }) =>
    Math.max(0, ...row.sittings.map((sitting) => sitting.arrival!.at)),
  ).flatMap(({ name, id, table, row }) =>
    table.assignment.entries.flatMap((entry, at) => {
      const grade = row.grades[at]!;
      return isMiss(grade) && row.steps[at]!.length > 0 ? { entry, at, grade, name, id } : [];
    }),
  );
  return (
    <>
      <div className={`row ${styles.classActions}`}>
        <LinkButton href={makeHash('class', { class: own.id })}>{t('class.back')}</LinkButton>
        <Button
          inactive={!isReady || misses.length === 0}
          onClick={() =>
            saveMisses(
              t('year.missesOf', { name: labelOf(own, pupil) }),
              misses.map(({ entry }) => entry),
              pupil.id,
            )
          }
        >
          {t('year.misses')}
        </Button>
        <Button inactive={!isReady} onClick={() => print()}>
          {t('year.print')}
        </Button>
        <Button onClick={() => downloadCsv(pupil.name, linesOfPupil(t, schoolNow(), own, pupil))}>
          {t('data.download')}
        </Button>
      </div>
      <Judging cases={cases} />
      {isReady && <Report own={own} pupil={pupil} columns={columns} reached={reached} />}
      {misses.length > 0 && (
        <section className="stack" data-unprinted>
          <h3>{t('pupilPage.tries')}</h3>
          <ol className={`${pages.gallery} ${styles.positions}`}>
            {misses
              .slice(-MOST_SHOWN)
              .toReversed()
              .map(({ entry, at, grade, name, id }) => (
                <li key={`${id} ${at}`}>
                  <a
                    href={makeHash('class', {
                      member: pupil.id,
                      id,
                      pupil: pupil.id,
                      at: at + 1,
                    })}
                  >
                    <PositionPicture entry={entry} />
                    <span className="one-line">{name}</span> {at + 1}. {t(`grade.${grade}`)}
                  </a>
                </li>
              ))}
          </ol>
        </section>
      )}
    </>
  );
}
