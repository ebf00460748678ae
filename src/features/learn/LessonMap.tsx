import { useState, type JSX, type MouseEvent } from 'react';
import type { RulesId } from '../../core/board/rule-sets';
import { oneTo } from '../../core/board/square';
import { LESSON_COUNT } from '../../core/school/source';
import type { Lesson } from '../../core/lessons/course';
import { TERM_NUMBERS, termOf, type Term } from '../../core/lessons/syllabus';
import type { Problem } from '../../core/problem';
import { startingPosition } from '../../core/rules/layout';
import { IdeaPicture, SolutionPicture } from '../../draughts/view/PositionPicture';
import { WhoseTurn } from '../../draughts/pupil/WhoseTurn';
import {
  AskRules,
  RulesButton,
  RulesQuestion,
  useIsAskingRules,
} from '../../draughts/rules/RulesChoice';
import { useT } from '../../i18n/language';
import { useHasCard, useHasPass, useTrail, useWorkersName } from '../../state/school/work';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import pages from '../../ui/layout/pages.module.css';
import { goTo, hashOf, learnPage, type Stop } from './page';
import { MOST_STARS, stopToContinue, usePassed, type LessonStanding } from './standing';
import { useSettings } from '../../state/storage/settings';
import { makeHash } from '../../core/notation/link';
import { putCardAway } from '../../draughts/pupil/AfterBreak';
import { Delivery } from '../../draughts/pupil/Delivery';
import { WorkersPictures } from '../../draughts/pupil/PupilPicture';
import { useHasJoined } from '../../state/live/role';
import { useHasRelay, useHasTeachers } from '../../state/routing/links';
import { teacherOfTab } from '../../state/sync/account';
import { Homework } from './Homework';
import styles from './learn.module.css';

/** It may hold a card's link back, and go there later. */
type OnFollow = (event: MouseEvent, stop: Stop) => void;

function Stars({ count }: { count: number }): JSX.Element {
  const t = useT();
  return (
    <span className={styles.stars} role="img" aria-label={t('learn.stars', { count })}>
      {oneTo(MOST_STARS).map((star) => (
        <span key={star} data-won={star <= count || undefined}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}

function LessonCard({
  lesson,
  standing,
  isNext,
  onFollow,
}: {
  lesson: Lesson;
  standing: LessonStanding;
  isNext: boolean;
  onFollow: OnFollow;
}): JSX.Element {
  const t = useT(lesson.rules);
  const { number, subject } = lesson;
  const { solved, total, stars } = standing;
  const stop = { lesson: number };
  return (
    <a href={hashOf(stop)} onClick={(event) => onFollow(event, stop)} aria-current={isNext}>
      {subject.id === 'board' ? (
        <IdeaPicture position={startingPosition(lesson.rules)} line={[]} />
      ) : (
        <SolutionPicture entry={lesson.story.find(({ kind }) => typeof kind === 'string')!} />
      )}
      <strong>
        {number}. {t(`subject.${subject.id}`)}{' '}
      </strong>
      <span className={styles.cardFoot}>
        <Stars count={stars} />{' '}
        {solved > 0 && <small>{t('practice.position', { number: solved, total })}</small>}
      </span>
    </a>
  );
}

function TestCard({
  term,
  isPassed,
  isNext,
  onFollow,
}: {
  term: Term;
  isPassed: boolean;
  isNext: boolean;
  onFollow: OnFollow;
}): JSX.Element {
  const t = useT();
  const stop: Stop = { term, part: isPassed ? 'certificate' : 'test' };
  return (
    <a
      className={styles.testCard}
      href={hashOf(stop)}
      onClick={(event) => onFollow(event, stop)}
      aria-current={isNext}
      data-won={isPassed || undefined}
    >
      <Icon name={isPassed ? 'star' : 'flag'} />
      <strong>{t('learn.testOf', { term })}</strong>{' '}
      <small>{t(isPassed ? 'learn.passed' : 'learn.testInvite')}</small>
    </a>
  );
}

/** The way out for one who has shown a card, and the way in where the school has them. */
function CardButton(): JSX.Element | false {
  const t = useT();
  const [hasCard, hasJoined] = [useHasCard(), useHasJoined()];
  const takesCards = [useHasRelay(), useHasTeachers()].every(Boolean) && !teacherOfTab;
  const lacksPass = !useHasPass();
  return (
    !hasJoined && (
      <>
        {hasCard && <Button onClick={putCardAway}>{t('card.done')}</Button>}
        {takesCards && lacksPass && (
          <LinkButton href={makeHash('card')}>{t('card.have')}</LinkButton>
        )}
      </>
    )
  );
}

interface LessonMapProps {
  readonly course: readonly Lesson[];
  readonly standings: readonly LessonStanding[];
  readonly problem: Problem | undefined;
}

/** The whole year, and the way back to where the pupil left off. */
export function LessonMap({ course, standings, problem }: LessonMapProps): JSX.Element {
  const { rules } = course[0]!;
  const t = useT(rules);
  const [name, trail, passed] = [useWorkersName(), useTrail(rules), usePassed(course)];
  const hasCard = useHasCard();
  const next = stopToContinue(trail, standings, passed);
  const stars = standings.reduce((sum, own) => sum + own.stars, 0);
  const hasBegun = trail.lesson > 0 || standings.some(({ solved }) => solved > 0);
  // Nobody should begin a year under rules that neither they nor their teacher's link chose.
  const isUsual = useSettings((settings) => settings.rules === rules);
  const mustAsk = useIsAskingRules() && isUsual && !hasBegun;
  const [wanted, want] = useState<Stop>();
  const onRules = (chosen: RulesId): void => learnPage.step({ rules: chosen });
  function askFirst(event: MouseEvent, stop: Stop): void {
    if (!mustAsk) return;
    event.preventDefault();
    want(stop);
  }
  return (
    <div className={`${pages.entryPage} ${styles.map}`}>
      <ProblemAlert problem={problem} />
      {isUsual && <RulesQuestion onChosen={onRules} />}
      {wanted && (
        <AskRules
          onChosen={(chosen) => {
            onRules(chosen);
            goTo(wanted);
          }}
          onClose={() => want(undefined)}
        />
      )}
      <div className={pages.entryHead}>
        <div className={styles.holder}>
          <WorkersPictures />
          <div>
            <h2 className="headline user-text">
              {name ? t('learn.titleFor', { name }) : t('learn.title')}
            </h2>
            <p role="status" className="muted">
              {next
                ? t('learn.starsOf', { count: stars, total: MOST_STARS * LESSON_COUNT })
                : t('learn.complete')}
            </p>
            {hasBegun && <Delivery />}
          </div>
        </div>
        {!hasCard && <RulesButton rules={rules} onChosen={onRules} />}
        <WhoseTurn />
        <CardButton />
        {mustAsk ? (
          <Button main primary aria-haspopup="dialog" onClick={() => want({ lesson: 1 })}>
            {t('pupil.start')}
          </Button>
        ) : (
          next && (
            <LinkButton main primary href={hashOf(next)}>
              {t(hasBegun ? 'action.continue' : 'pupil.start')}
            </LinkButton>
          )
        )}
      </div>
      <Homework />
      {TERM_NUMBERS.map((term) => (
        <section key={term} className="stack" aria-label={t(`term.${term}`)}>
          <h3>{t(`term.${term}`)}</h3>
          <ol className={pages.cards}>
            {course.map(
              (lesson, i) =>
                termOf(lesson.number) === term && (
                  <li key={i}>
                    <LessonCard
                      lesson={lesson}
                      standing={standings[i]!}
                      isNext={next?.lesson === lesson.number}
                      onFollow={askFirst}
                    />
                  </li>
                ),
            )}
            <li className={styles.termEnd}>
              <TestCard
                term={term}
                isPassed={passed.includes(term)}
                isNext={next?.term === term}
                onFollow={askFirst}
              />
            </li>
          </ol>
        </section>
      ))}
    </div>
  );
}
