import { useState, type JSX } from 'react';
import type { Lesson } from '../../core/lessons/course';
import type { Trail } from '../../core/school/records';
import { Medal } from '../../draughts/pupil/Medal';
import { PupilBar } from '../../draughts/pupil/PupilBar';
import { useT } from '../../i18n/language';
import { useTrail } from '../../state/school/work';
import { LinkButton } from '../../ui/controls/Button';
import { Dots } from '../../ui/controls/Dots';
import { afterTask, dailyOf, withDailySlip } from '../../core/lessons/daily';
import { LoosePuzzle } from './LoosePuzzle';
import { hashOf, learnPage, type LearnPage } from './page';
import { noteWorkUnder, type LessonStanding } from './standing';
import { A_DAY, dayOf, withMiss } from '../../core/lessons/stream';
import finish from '../../draughts/pupil/finish.module.css';
import pupil from '../../draughts/pupil/pupil.module.css';

interface FiveADayProps {
  readonly page: LearnPage;
  readonly course: readonly Lesson[];
  readonly standings: readonly LessonStanding[];
  readonly onClose: () => void;
}

function Done({ days }: Trail): JSX.Element {
  const t = useT();
  return (
    <section className={`card stack ${finish.finish}`}>
      <Medal isWon />
      <div role="status">
        <p className="headline">{t('daily.finished')}</p> <p>{t('daily.days', { count: days })}</p>
      </div>
      <LinkButton main primary href={hashOf()}>
        {t('learn.toMap')}
      </LinkButton>
    </section>
  );
}

export default function FiveADay({ page, course, standings, onClose }: FiveADayProps): JSX.Element {
  const { rules } = page;
  const [t, trail] = [useT(rules), useTrail(rules)];
  // Midnight must not take a puzzle away from under a pupil's hand.
  const [today] = useState(() => dayOf(new Date()));
  const starred = standings.flatMap(({ stars }, i) => (stars > 0 ? i + 1 : []));
  const daily = dailyOf(trail, today, starred);
  const { tasks, done } = daily;
  // A solved puzzle counts at once, and stays on the board until Next.
  const at = page.at === done - 1 ? page.at : done;
  const task = tasks[at];
  // The five are the first pupil's. A partner keeps their own, and only notes the misses.
  function slip(row: string): void {
    if (at === done)
      noteWorkUnder(rules, (own, isLeading) =>
        isLeading ? withDailySlip(own, daily, row) : withMiss(own, row, today),
      );
  }
  function solve(row: string): void {
    learnPage.step({ at });
    if (at === done)
      noteWorkUnder(rules, (own, isLeading) => (isLeading ? afterTask(own, daily, row) : {}));
  }
  const heading = (): JSX.Element => (
    <p className={pupil.taskProgress}>
      <Dots done={tasks.map((_, i) => i < done)} current={at} />
      {typeof task === 'string'
        ? t('more.again')
        : t('practice.position', { number: at + 1, total: A_DAY })}
    </p>
  );
  return (
    <>
      <PupilBar title={t('daily.title')} onLeave={() => onClose()} />
      {task === undefined ? (
        <Done {...trail} />
      ) : (
        <LoosePuzzle
          page={page}
          task={
            typeof task === 'string'
              ? task
              : { lesson: course[task.lesson - 1]!, level: task.level, seed: `${today} ${at}` }
          }
          turn={at}
          heading={heading}
          onSlip={slip}
          onSolve={solve}
          onLeave={() => learnPage.step({ at: undefined })}
        />
      )}
    </>
  );
}
