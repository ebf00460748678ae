import type { JSX, ReactNode } from 'react';
import type { Lesson } from '../../core/lessons/course';
import { CHARACTERS } from '../../core/player/cast';
import { Face } from '../../draughts/art/Face';
import { LessonPicture } from '../../draughts/art/LessonPicture';
import { hashOfChallenge } from '../../draughts/match/lesson-games';
import { PupilBar } from '../../draughts/pupil/PupilBar';
import { useT } from '../../i18n/language';
import { useTrail } from '../../state/school/work';
import { goTo, hashOf } from './page';
import { STICKER_RUN } from '../../core/lessons/stream';
import pages from '../../ui/layout/pages.module.css';
import styles from './Stickers.module.css';

interface StickerProps {
  readonly name: string;
  /** Where it is won. */
  readonly href: string;
  readonly isWon: boolean;
  readonly children: ReactNode;
}

function Sticker({ name, href, isWon, children }: StickerProps): JSX.Element {
  const t = useT();
  return (
    <li>
      <a href={href} data-won={isWon || undefined}>
        <span>{children}</span>
        {name} <small className="unseen">{t(isWon ? 'stickers.yours' : 'practice.open')}</small>
      </a>
    </li>
  );
}

/** The album. An empty place leads to where its sticker is won. */
export function Stickers({ course }: { course: readonly Lesson[] }): JSX.Element {
  const { rules } = course[0]!;
  const [t, { stickers, beaten }] = [useT(rules), useTrail(rules)];
  return (
    <div className={`${pages.entryPage} ${pages.isNarrow}`}>
      <PupilBar title={t('stickers.title')} onLeave={() => goTo()} />
      <section className={styles.album} aria-label={t('stickers.opponents')}>
        <h2>{t('stickers.opponents')}</h2>
        <p>{t('stickers.howOpponents')}</p>
        <ul>
          {CHARACTERS.map((who) => (
            <Sticker
              key={who}
              name={t(`character.${who}`)}
              href={hashOfChallenge(rules, who)}
              isWon={beaten.includes(who)}
            >
              <Face who={who} mood={beaten.includes(who) ? 'glad' : 'calm'} />
            </Sticker>
          ))}
        </ul>
      </section>
      <section className={styles.album} aria-label={t('stickers.lessons')}>
        <h2>{t('stickers.lessons')}</h2>
        <p>{t('stickers.howLessons', { total: STICKER_RUN })}</p>
        <ul>
          {course.map(({ number, subject }) => (
            <Sticker
              key={number}
              name={t(`subject.${subject.id}`)}
              href={hashOf({ lesson: number, part: 'more' })}
              isWon={stickers.includes(number)}
            >
              <LessonPicture subject={subject.id} />
            </Sticker>
          ))}
        </ul>
      </section>
    </div>
  );
}
