import type { JSX, ReactNode } from 'react';
import { oneTo } from '../../../core/board/square';
import type { Lesson } from '../../../core/lessons/course';
import { CHARACTERS } from '../../../core/player/cast';
import type { Trail } from '../../../core/school/records';
import { Face } from '../../../draughts/art/Face';
import { LessonPicture } from '../../../draughts/art/LessonPicture';
import { hashOfChallenge } from '../../../draughts/match/lesson-games';
import { nameOfLesson } from '../../../i18n/course';
import { useT } from '../../../i18n/language';
import { LinkButton } from '../../../ui/controls/Button';
import { Icon } from '../../../ui/controls/Icon';
import { hashOf, type Stop } from '../page';
import type { LessonStanding } from '../standing';
import { Stars } from '../Stars';
import { A_DAY, dayOf, doneOn } from '../../../core/lessons/stream';
import { useNow } from '../../../ui/use-now';
import { unfinishedGame } from '../../../state/school/unfinished';
import { useWorkerIds } from '../../../state/school/work';
import styles from './home.module.css';

interface NextUpProps {
  readonly stop: Stop;
  readonly course: readonly Lesson[];
  readonly standings: readonly LessonStanding[];
  readonly hasBegun: boolean;
}

export function NextUp({ stop, course, standings, hasBegun }: NextUpProps): JSX.Element {
  const t = useT(course[0]!.rules);
  const lesson = course.find(({ number }) => number === stop.lesson);
  return (
    <section className={styles.nextUp} aria-label={t('home.next')}>
      <span className={styles.picture}>
        {lesson ? <LessonPicture subject={lesson.subject.id} /> : <Icon name="flag" />}
      </span>
      <p>
        <strong>
          {lesson ? nameOfLesson(t, lesson) : t('learn.testOf', { term: stop.term! })}
        </strong>
        {lesson && <Stars count={standings[lesson.number - 1]!.stars} />}
      </p>
      <LinkButton main primary href={hashOf(stop)}>
        {t(hasBegun ? 'action.continue' : 'pupil.start')}
      </LinkButton>
    </section>
  );
}

interface TileProps {
  readonly href: string;
  readonly title: string;
  readonly detail: string;
  readonly children: ReactNode;
}

function Tile({ href, title, detail, children }: TileProps): JSX.Element {
  return (
    <a href={href}>
      <span className={styles.picture} aria-hidden>
        {children}
      </span>
      <strong>{title}</strong> <small>{detail}</small>
    </a>
  );
}

/** What there is besides the lessons. */
export function Tiles({ course, trail }: { course: readonly Lesson[]; trail: Trail }): JSX.Element {
  const { rules } = course[0]!;
  const t = useT(rules);
  const { beaten, stickers } = trail;
  const done = doneOn(trail, dayOf(new Date(useNow())));
  const game = unfinishedGame(useWorkerIds().join());
  const rival = CHARACTERS.find((who) => !beaten.includes(who)) ?? 'owl';
  const latest = course.find(({ number }) => number === stickers.at(-1));
  return (
    <div className={styles.tiles}>
      <Tile
        href={hashOf({ part: 'daily' })}
        title={t('daily.title')}
        detail={done === A_DAY ? t('daily.done') : t('daily.today', { number: done, total: A_DAY })}
      >
        <svg className={styles.five} viewBox="-24 -24 48 48">
          {oneTo(A_DAY).map((petal) => (
            <circle
              key={petal}
              cy={-14}
              r={8.5}
              transform={`rotate(${72 * (petal - 1)})`}
              data-done={petal <= done || undefined}
            />
          ))}
          <circle r={9} />
          <text y={4.5}>{A_DAY}</text>
        </svg>
      </Tile>
      <Tile
        href={game ?? hashOfChallenge(rules, rival)}
        title={t('home.play')}
        detail={t(game ? 'match.resume' : `character.${rival}`)}
      >
        <Face who={rival} />
      </Tile>
      <Tile
        href={hashOf({ part: 'stickers' })}
        title={t('stickers.title')}
        detail={t('practice.position', {
          number: stickers.length + beaten.length,
          total: course.length + CHARACTERS.length,
        })}
      >
        <LessonPicture subject={latest?.subject.id ?? 'two-for-one'} />
      </Tile>
    </div>
  );
}
