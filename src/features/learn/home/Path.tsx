import type { JSX, ReactNode } from 'react';
import type { Lesson } from '../../../core/lessons/course';
import { termOf, type Term } from '../../../core/lessons/syllabus';
import { LessonPicture } from '../../../draughts/art/LessonPicture';
import { useT } from '../../../i18n/language';
import { Icon } from '../../../ui/controls/Icon';
import { hashOf, type Stop } from '../page';
import { MOST_STARS, type LessonStanding } from '../standing';
import { Stars } from '../Stars';
import styles from './Path.module.css';

const ACROSS = 3;

interface StoneProps {
  /** From 0 in its term. */
  readonly index: number;
  readonly stop: Stop;
  readonly isNext: boolean;
  readonly isDone: boolean;
  readonly picture: ReactNode;
  readonly children: ReactNode;
}

/** The path runs to the right, turns, and comes back a row lower. */
function Stone({ index, stop, isNext, isDone, picture, children }: StoneProps): JSX.Element {
  const t = useT();
  const [row, step] = [Math.floor(index / ACROSS), index % ACROSS];
  const isBack = row % 2 === 1;
  return (
    <li
      style={{ gridArea: `${row + 1} / ${isBack ? ACROSS - step : step + 1}` }}
      data-back={isBack || undefined}
      data-turns={step === ACROSS - 1 || undefined}
      data-done={isDone || undefined}
    >
      <a href={hashOf(stop)} aria-current={isNext}>
        <span className={styles.disc}>{picture}</span>
        {children}
        {isNext && (
          <span className={styles.here} aria-hidden>
            {t('home.here')}
          </span>
        )}
      </a>
    </li>
  );
}

interface PathProps {
  readonly term: Term;
  readonly course: readonly Lesson[];
  readonly standings: readonly LessonStanding[];
  readonly isPassed: boolean;
  readonly next: Stop | undefined;
}

/** A term's lessons, and its test at the end. */
export function Path({ term, course, standings, isPassed, next }: PathProps): JSX.Element {
  const t = useT(course[0]!.rules);
  const lessons = course.filter(({ number }) => termOf(number) === term);
  return (
    <section className={styles.term} data-term={term} aria-label={t(`term.${term}`)}>
      <h3>{t(`term.${term}`)}</h3>
      <ol>
        {lessons.map(({ number, subject }, i) => {
          const { solved, total, stars } = standings[number - 1]!;
          return (
            <Stone
              key={number}
              index={i}
              stop={{ lesson: number }}
              isNext={next?.lesson === number}
              isDone={stars === MOST_STARS}
              picture={<LessonPicture subject={subject.id} />}
            >
              <strong>
                {number}. {t(`subject.${subject.id}`)}{' '}
              </strong>
              <span className={styles.foot}>
                <Stars count={stars} />{' '}
                {solved > 0 && (
                  <small className="unseen">
                    {t('practice.position', { number: solved, total })}
                  </small>
                )}
              </span>
            </Stone>
          );
        })}
        <Stone
          index={lessons.length}
          stop={{ term, part: isPassed ? 'certificate' : 'test' }}
          isNext={next?.term === term}
          isDone={isPassed}
          picture={<Icon name={isPassed ? 'medal' : 'flag'} />}
        >
          <strong>{t('learn.testOf', { term })}</strong>{' '}
          <small>{t(isPassed ? 'learn.passed' : 'learn.testInvite')}</small>
        </Stone>
      </ol>
    </section>
  );
}
