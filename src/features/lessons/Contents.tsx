import type { JSX } from 'react';
import type { RulesId } from '../../core/board/rule-sets';
import { demonstratedMove, type LessonStep } from '../../core/lessons/fit';
import { makeHash } from '../../core/notation/link';
import type { Problem } from '../../core/problem';
import { IdeaPicture } from '../../draughts/PositionPicture';
import { Medal } from '../../draughts/pupil/Medal';
import { RulesSelect } from '../../draughts/RulesSelect';
import { useT } from '../../i18n/language';
import { useWork } from '../../state/progress';
import { changeSettings } from '../../state/settings';
import { LinkButton } from '../../ui/controls/Button';
import { Dots } from '../../ui/controls/Dots';
import { ProblemAlert } from '../../ui/controls/messages';
import { firstOpen, hashOfStep, isDoneIn, lessonsPage } from './page';
import styles from '../../draughts/pupil/finish.module.css';
import pages from '../../ui/layout/pages.module.css';

interface ContentsProps {
  readonly rules: RulesId;
  readonly course: readonly LessonStep[];
  readonly problem: Problem | undefined;
}

/** A card for each lesson, and the way back to where the pupil left off. */
export function Contents({ rules, course, problem }: ContentsProps): JSX.Element {
  const t = useT(rules);
  const isDone = isDoneIn(useWork(), rules);
  const done = course.filter(isDone).length;
  const isComplete = done === course.length;
  const open = firstOpen(course, isDone);

  function changeRules(chosen: RulesId): void {
    changeSettings({ rules: chosen });
    lessonsPage.edit({ rules: chosen });
  }

  return (
    <div className={`${pages.entryPage} ${pages.isNarrow}`}>
      <ProblemAlert problem={problem} />
      <div className={pages.entryHead}>
        <div>
          <h2 className="headline">{t('screen.lessons')}</h2>
          {!isComplete && (
            <p role="status" className="muted">
              {t('lessons.progress', { done, total: course.length })}
            </p>
          )}
        </div>
        <RulesSelect value={rules} onChange={changeRules} />
        {!isComplete && (
          <LinkButton main primary href={hashOfStep(open)}>
            {t(done > 0 ? 'action.continue' : 'pupil.start')}
          </LinkButton>
        )}
      </div>
      {isComplete && (
        <section className={`stack ${styles.finish}`}>
          <Medal isWon />
          <p role="status" className="headline">
            {t('lessons.complete')}
          </p>
          <LinkButton main primary href={makeHash('puzzles', { rules })}>
            {t('sets.toPuzzles')}
          </LinkButton>
        </section>
      )}
      <ol className={pages.cards}>
        {[...new Set(course.map(({ lesson }) => lesson))].map((lesson, i) => {
          const steps = course.filter((step) => step.lesson === lesson);
          const { demonstration } = steps[0]!;
          return (
            <li key={lesson}>
              <a
                href={hashOfStep(firstOpen(steps, isDone))}
                aria-current={!isComplete && lesson === open.lesson}
              >
                <IdeaPicture position={demonstration} line={[demonstratedMove(demonstration)]} />
                <strong>
                  {i + 1}. {t(`lesson.${lesson}`)}{' '}
                </strong>
                <Dots done={steps.map(isDone)} />
                <span className="unseen">
                  {t('lessons.progress', {
                    done: steps.filter(isDone).length,
                    total: steps.length,
                  })}
                </span>
              </a>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
