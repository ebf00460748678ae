import { useMemo, type JSX } from 'react';
import { diagramOf } from '../../core/board/diagram';
import type { Position } from '../../core/board/position';
import { hopsIn, replaysOf } from '../../core/game/staged';
import { demonstratedMove, type LessonStep } from '../../core/lessons/fit';
import { makeEntry } from '../../core/sets/entry';
import { Exercise } from '../../draughts/exercise/Exercise';
import { PupilBar } from '../../draughts/pupil/PupilBar';
import { ReplayStage } from '../../draughts/ReplayStage';
import { momentOfLine, useView } from '../../draughts/use-view';
import { describeRule } from '../../draughts/words';
import { useT } from '../../i18n/language';
import { navigate } from '../../state/address';
import { finishStep, useWork } from '../../state/progress';
import { Action } from '../../ui/actions/Action';
import { Board } from '../../ui/board/Board';
import { Button } from '../../ui/controls/Button';
import { Dots } from '../../ui/controls/Dots';
import { Workbench } from '../../ui/layout/Workbench';
import { useHopPlayer } from '../../ui/player/use-player';
import { hashOfStep, isDoneIn, lessonsPage, UNSTARTED, type LessonsPage } from './page';
import styles from '../../draughts/pupil/pupil.module.css';

function Demonstration({ position, hop }: { position: Position; hop: number }): JSX.Element {
  const view = useView(position);
  const line = useMemo(() => replaysOf(position, [demonstratedMove(position).path]), [position]);
  const player = useHopPlayer({
    last: hopsIn(line),
    subject: line,
    hop,
    onHop: (to) => lessonsPage.step({ hop: to }),
  });
  const isOver = player.frame === hopsIn(line);
  const board = (
    <Board
      t={view.t}
      onPress={() => ({ onRelease: player.toggle })}
      scene={{ ...view.scene, ...momentOfLine(line, player.frame) }}
    />
  );
  return (
    <ReplayStage
      view={view}
      line={line}
      player={player}
      board={board}
      opening={view.t('lessons.watchCaption')}
      controls={
        <div className={`${styles.taskButtons} quiet`}>
          <Action
            id="previousHop"
            inactive={player.frame === 0}
            run={() => player.step('previous')}
          />
          <Action primary={!isOver} id={player.isPlaying ? 'pause' : 'play'} run={player.toggle} />
          <Action id="nextHop" inactive={isOver} run={() => player.step('next')} />
          <Button
            main
            primary={isOver}
            onClick={() => lessonsPage.step({ ...UNSTARTED, isTrying: true })}
          >
            {view.t('lessons.try')}
          </Button>
        </div>
      }
    />
  );
}

interface LessonProps {
  readonly page: LessonsPage;
  readonly course: readonly LessonStep[];
  readonly step: LessonStep;
}

/** One step: it is shown, and then it is the pupil's turn. */
export function Lesson({
  page: { rules, isTrying, tried, hop },
  course,
  step,
}: LessonProps): JSX.Element {
  const t = useT(rules);
  const isDone = isDoneIn(useWork(), rules);
  const siblings = course.filter(({ lesson }) => lesson === step.lesson);
  const place = siblings.indexOf(step);
  const following = course[course.indexOf(step) + 1];
  const next = {
    label: t(
      !following
        ? 'practice.finish'
        : following.lesson === step.lesson
          ? 'action.next'
          : 'lessons.nextLesson',
    ),
    go: () => navigate(hashOfStep(following)),
  };
  const heading = (
    <>
      <p className={styles.taskProgress}>
        <Dots done={siblings.map(isDone)} current={place} />
        {t('lessons.stepOf', { number: place + 1, total: siblings.length })}
      </p>
      <p aria-live="polite">
        {t(`step.${step.id}`)} {step.rule && describeRule(t, rules, step.rule)}
      </p>
    </>
  );
  return (
    <Workbench layout="pupil" notice={heading}>
      <PupilBar
        title={t(`lesson.${step.lesson}`)}
        onLeave={() => navigate(hashOfStep(undefined))}
      />
      {isTrying ? (
        <Exercise
          key={rules + step.id}
          entry={{
            ...makeEntry(diagramOf(step.exercise)),
            goal: step.claim === 'quiet' ? 'move' : 'most',
          }}
          task={t(`step.${step.id}.task`)}
          tried={tried}
          onTried={(reached) => lessonsPage.step({ tried: reached })}
          onScore={({ kind }) => kind === 'solved' && finishStep(`${rules}/${step.id}`)}
          next={next}
        />
      ) : (
        <Demonstration position={step.demonstration} hop={hop} />
      )}
      <details className={styles.pupilMore} data-more>
        <summary>{t('pupil.more')}</summary>
        <div className="row">
          {isTrying && (
            <Button onClick={() => lessonsPage.step(UNSTARTED)}>{t('lessons.watch')}</Button>
          )}
          <Button onClick={next.go}>{t('practice.skip')}</Button>
        </div>
        <p className="muted">{t('setup.rulesAre', { rules: t(`rules.${rules}`) })}</p>
      </details>
    </Workbench>
  );
}
