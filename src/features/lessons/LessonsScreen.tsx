import { useMemo, useState, type JSX } from 'react';
import type { Position } from '../../core/board/position';
import { courseFor, demonstratedMove, type LessonStep } from '../../core/lessons/fit';
import { makeHash } from '../../core/notation/link';
import { parseRules } from '../../core/notation/squares';
import { catching } from '../../core/problem';
import { replayOf } from '../../core/rules/replay';
import type { RulesId } from '../../core/board/rule-sets';
import { Exercise } from '../../draughts/exercise/Exercise';
import { ReplayStage } from '../../draughts/ReplayStage';
import { RulesSelect } from '../../draughts/RulesSelect';
import { journeyOf, useView } from '../../draughts/use-view';
import { describeRule } from '../../draughts/words';
import { useT } from '../../i18n/language';
import { navigate } from '../../state/address';
import { finishStep, useProgress } from '../../state/progress';
import { changeSettings, useSettings } from '../../state/settings';
import { Board } from '../../ui/board/Board';
import { Button } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { ProblemAlert } from '../../ui/controls/messages';
import { useScrollToTop } from '../../ui/controls/reveal';
import { Workbench } from '../../ui/layout/Workbench';
import { useHopPlayer } from '../../ui/player/use-player';

const hashOf = (rules: RulesId, step: LessonStep | undefined): string =>
  makeHash('lessons', { rules, step: step?.id });

function Demonstration({ position }: { position: Position }): JSX.Element {
  const view = useView(position);
  const replay = useMemo(() => replayOf(position, demonstratedMove(position).path), [position]);
  const player = useHopPlayer(replay.path.length - 1, replay);
  const board = (
    <Board t={view.t} scene={{ ...view.scene, journey: journeyOf(replay, player.frame) }} />
  );
  return (
    <ReplayStage
      view={view}
      replay={replay}
      player={player}
      board={board}
      opening={view.t('lessons.watchCaption')}
    />
  );
}

function Contents({
  rules,
  course,
  current,
  isDone,
}: {
  rules: RulesId;
  course: readonly LessonStep[];
  current: LessonStep;
  isDone: (step: LessonStep) => boolean;
}): JSX.Element {
  const t = useT(rules);
  const lessons = [...new Set(course.map(({ lesson }) => lesson))];
  return (
    <ol className="scrolls plain-list">
      {lessons.map((lesson, i) => {
        const steps = course.filter((step) => step.lesson === lesson);
        const done = steps.filter(isDone).length;
        return (
          <li key={lesson}>
            <a
              className="route-row"
              href={hashOf(rules, steps.find((step) => !isDone(step)) ?? steps[0])}
              aria-current={lesson === current.lesson}
            >
              <span className="route-number">{i + 1} </span>
              <span className="route-text">{t(`lesson.${lesson}`)} </span>
              {done === steps.length ? (
                <span className="badge">
                  <Icon name="check" />
                  {t('lessons.done')}
                </span>
              ) : (
                <small className="muted">
                  {done}/{steps.length}
                </small>
              )}
            </a>
          </li>
        );
      })}
    </ol>
  );
}

export default function LessonsScreen({ params }: { params: URLSearchParams }): JSX.Element {
  const usualRules = useSettings((settings) => settings.rules);
  const { value: rules = usualRules, problem } = catching(() =>
    parseRules(params.get('rules') ?? usualRules),
  );
  const t = useT(rules);
  const course = useMemo(() => courseFor(rules), [rules]);
  const finished = useProgress((progress) => progress.steps);
  const isDone = ({ id }: LessonStep): boolean => finished.includes(`${rules}/${id}`);

  // Settled on arrival: finishing a step must not turn the page by itself.
  const step = useMemo(() => {
    const { steps } = useProgress.getState();
    return (
      course.find(({ id }) => id === params.get('step')) ??
      course.find(({ id }) => !steps.includes(`${rules}/${id}`)) ??
      course[0]!
    );
  }, [course, params, rules]);
  useScrollToTop(params);
  const [trying, setTrying] = useState<LessonStep>();
  const isTrying = trying === step;
  const siblings = course.filter(({ lesson }) => lesson === step.lesson);
  const following = course[course.indexOf(step) + 1];
  const next = following
    ? {
        label: t(following.lesson === step.lesson ? 'action.next' : 'lessons.nextLesson'),
        go: () => navigate(hashOf(rules, following)),
      }
    : { label: t('sets.toPuzzles'), go: () => navigate(makeHash('puzzles', { rules })) };

  function changeRules(chosen: RulesId): void {
    changeSettings({ rules: chosen });
    navigate(hashOf(chosen, step));
  }

  const text = (
    <section className="card stack lesson">
      <ProblemAlert problem={problem} />
      <div className="spread">
        <h2>{t(`lesson.${step.lesson}`)}</h2>
        <span className="muted">
          {t('lessons.stepOf', { number: siblings.indexOf(step) + 1, total: siblings.length })}
        </span>
      </div>
      <p aria-live="polite">
        {t(`step.${step.id}`)} {step.rule && describeRule(t, rules, step.rule)}
      </p>
      <div className="row">
        <Button primary={!isTrying} onClick={() => setTrying(isTrying ? undefined : step)}>
          {t(isTrying ? 'lessons.watch' : 'lessons.try')}
        </Button>
        <Button onClick={next.go}>{t('practice.skip')}</Button>
      </div>
    </section>
  );

  return (
    <Workbench notice={text}>
      {isTrying ? (
        <Exercise
          key={rules + step.id}
          position={step.exercise}
          task={t(`step.${step.id}.task`)}
          onScore={({ solved }) => solved && finishStep(`${rules}/${step.id}`)}
          next={next}
        />
      ) : (
        <Demonstration position={step.demonstration} />
      )}
      <section className="card stack fills">
        <div className="spread">
          <RulesSelect value={rules} onChange={changeRules} />
          <span role="status" className="muted">
            {t(course.every(isDone) ? 'lessons.complete' : 'lessons.progress', {
              done: course.filter(isDone).length,
              total: course.length,
            })}
          </span>
        </div>
        <Contents rules={rules} course={course} current={step} isDone={isDone} />
      </section>
    </Workbench>
  );
}
