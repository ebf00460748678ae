import { useState, type JSX } from 'react';
import { labelOf } from '../../core/school/roster';
import { isMiss } from '../../core/school/grades';
import type { Pupil, SchoolClass } from '../../core/school/records';
import { casesIn } from '../../core/school/table';
import { makeHash } from '../../core/notation/link';
import { sortedBy } from '../../core/tasks/random';
import { PositionPicture } from '../../draughts/view/PositionPicture';
import { useDates, useLanguage, useT } from '../../i18n/language';
import { Button, LinkButton } from '../../ui/controls/Button';
import pages from '../../ui/layout/pages.module.css';
import { Judging } from './Judging';
import { namesOf, rowIn, saveMisses, tablesIn, useYear } from './year';
import { schoolNow } from '../../state/school/store';
import { downloadCsv } from './csv';
import { linesOfPupil } from './pupils-data';
import styles from './class.module.css';

const [MOST_HARD, MOST_SHOWN] = [3, 60];
/** With fewer tries than this, a share says little. */
const ENOUGH_TRIED = 4;
const HARD_BELOW = 0.6;

/** One pupil's year. It prints as their report. */
export function PupilPage({ own, pupil }: { own: SchoolClass; pupil: Pupil }): JSX.Element {
  const t = useT(own.rules);
  const { language } = useLanguage();
  const [today] = useState(() => new Date());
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
  const telling = done.filter(({ tried }) => tried >= ENOUGH_TRIED);
  const hard = sortedBy(
    telling.filter(({ atOnce, tried }) => atOnce < HARD_BELOW * tried),
    ({ atOnce, tried }) => atOnce / tried,
  ).slice(0, MOST_HARD);
  const misses = sortedBy(done, ({ row }) =>
    Math.max(...row.sittings.map((sitting) => sitting.arrival!.at)),
  ).flatMap(({ name, id, table, row }) =>
    table.assignment.entries.flatMap((entry, at) => {
      const grade = row.grades[at]!;
      return isMiss(grade) ? { entry, at, grade, name, id } : [];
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
        <Button
          onClick={() =>
            downloadCsv(language, pupil.name, linesOfPupil(t, schoolNow(), own, pupil))
          }
        >
          {t('data.download')}
        </Button>
      </div>
      <div>
        <h2 className="user-text">{pupil.name}</h2>
        <p className="muted user-text">
          {own.name} · {today.toLocaleDateString(language, { dateStyle: 'long' })}
        </p>
      </div>
      <p role="status" aria-busy={!isReady} className="user-text">
        {!isReady
          ? t('job.running')
          : done.length === 0
            ? t('pupilPage.nothing')
            : hard.length > 0
              ? t('pupilPage.hard', { names: hard.map(({ name }) => name).join('; ') })
              : t(telling.length > 0 ? 'pupilPage.noneHard' : 'pupilPage.tooFew')}
      </p>
      <Judging cases={cases} />
      {done.length > 0 && (
        <table className={styles.path}>
          <thead>
            <tr>
              <th scope="col">{t('course.lesson')}</th>
              <th scope="col">{t('practice.done')}</th>
              <th scope="col">{t('grade.at-once')}</th>
            </tr>
          </thead>
          <tbody>
            {done.map(({ id, name, solved, asked, atOnce }) => (
              <tr key={id}>
                <th scope="row" className="user-text">
                  {name}
                </th>
                <td>
                  <meter value={solved} max={asked} aria-hidden /> {solved}/{asked}
                </td>
                <td>{atOnce}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {misses.length > 0 && (
        <section className={`stack ${styles.unprinted}`}>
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
