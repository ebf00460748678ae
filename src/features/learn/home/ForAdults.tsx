import { useState, type JSX } from 'react';
import type { RulesId } from '../../../core/board/rule-sets';
import type { Lesson } from '../../../core/lessons/course';
import { StoryBoard } from '../../../draughts/plans/StoryBoard';
import { RulesButton } from '../../../draughts/rules/RulesChoice';
import { helpAtHome, nameOfLesson } from '../../../i18n/course';
import { useT } from '../../../i18n/language';
import { reportFailure } from '../../../state/messages/failures';
import { showAdultMenus } from '../../../state/routing/visitor';
import { chooseRules } from '../../../state/storage/settings';
import { useDelivery } from '../../../state/sync/delivery';
import { loadCourse } from '../../../state/use-course';
import { Button } from '../../../ui/controls/Button';
import { Dialog } from '../../../ui/controls/Dialog';
import { learnPage } from '../page';
import styles from './home.module.css';

/** The rules change only once their lessons are here, so with no network the pupil keeps those that they have. */
export function LessonRules({ rules }: { rules: RulesId }): JSX.Element {
  async function choose(chosen: RulesId): Promise<void> {
    await loadCourse(chosen);
    chooseRules(chosen);
    learnPage.step({ rules: chosen });
  }
  return (
    <RulesButton
      rules={rules}
      onChosen={(chosen) => void choose(chosen).catch(() => reportFailure('load'))}
    />
  );
}

function HelpAtHome({ lesson }: { lesson: Lesson }): JSX.Element {
  const [t, goesByItself] = [useT(lesson.rules), !!useDelivery()];
  const { basics, rule, example } = helpAtHome(t, lesson);
  return (
    <>
      <p>
        <b>{nameOfLesson(t, lesson)}.</b> {rule}
      </p>
      <div className={styles.example}>
        <StoryBoard entry={example} />
      </div>
      <p>
        <b>{t('atHome.basics')}</b> {basics}
      </p>
      <p>{goesByItself ? t('adults.sent') : t('adults.kept', { handIn: t('handIn.title') })}</p>
    </>
  );
}

/** How to help with `lesson`, and the way out of a child's home: small, last on the page, and behind a question. */
export function ForAdults({ lesson }: { lesson: Lesson }): JSX.Element {
  const t = useT();
  const [isAsking, setAsking] = useState(false);
  function open(): void {
    showAdultMenus();
    scrollTo(0, 0);
  }
  return (
    <div className="row quiet">
      <Button aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t('adults.title')}
      </Button>
      {isAsking && (
        <Dialog title={t('adults.title')} onClose={() => setAsking(false)}>
          <HelpAtHome lesson={lesson} />
          <p className="muted">{t('adults.what')}</p>
          <div className="row">
            <Button primary onClick={() => setAsking(false)}>
              {t('adults.stay')}
            </Button>
            <Button onClick={open}>{t('adults.open')}</Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
