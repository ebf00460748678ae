import { useMemo, type JSX } from 'react';
import { diagramOf } from '../../core/board/diagram';
import type { Position } from '../../core/board/position';
import type { RulesId } from '../../core/board/rule-sets';
import { hopsIn, replaysOf } from '../../core/judge/line-replay';
import { courseFor, demonstratedMove, type LessonStep } from '../../core/lessons/fit';
import { makeHash } from '../../core/notation/link';
import { makeEntry } from '../../core/sets/entry';
import { Exercise } from '../../draughts/exercise/Exercise';
import { ReplayStage } from '../../draughts/ReplayStage';
import { RulesSelect } from '../../draughts/RulesSelect';
import { momentOfLine, useView } from '../../draughts/use-view';
import { describeRule } from '../../draughts/words';
import { useT } from '../../i18n/language';
import { navigate } from '../../state/address';
import { usePage } from '../../state/page';
import { finishStep, useWork } from '../../state/progress';
import { changeSettings } from '../../state/settings';
import { Board } from '../../ui/board/Board';
import { Button } from '../../ui/controls/Button';
import { DoneCount } from '../../ui/controls/DoneCount';
import { ProblemAlert } from '../../ui/controls/messages';
import { useScrollToTop } from '../../ui/controls/reveal';
import { Workbench } from '../../ui/layout/Workbench';
import { useHopPlayer } from '../../ui/player/use-player';
import { lessonsPage, UNSTARTED } from './page';

const hashOf = (rules: RulesId, step: LessonStep): string =>
  lessonsPage.hashWith({ ...UNSTARTED, rules, step: step.id });

function Demonstration({ position, hop }: { position: Position; hop: number }): JSX.Element {
  const view = useView(position);
  const line = useMemo(() => replaysOf(position, [demonstratedMove(position).path]), [position]);
  const player = useHopPlayer({
    last: hopsIn(line),
    subject: line,
    hop,
    onHop: (to) => lessonsPage.step({ hop: to }),
  });
  const board = <Board t={view.t} scene={{ ...view.scene, ...momentOfLine(line, player.frame) }} />;
  return (
    <ReplayStage
      view={view}
      line={line}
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

        return (
          <li key={lesson}>
            <a
              className="route-row"
              href={hashOf(rules, steps.find((step) => !isDone(step)) ?? steps[0]!)}
              aria-current={lesson === current.lesson}
            >
              <span className="route-number">{i + 1} </span>
              <span className="route-text">{t(`lesson.${lesson}`)} </span>
              <DoneCount done={steps.filter(isDone).length} total={steps.length} />
            </a>
          </li>
        );
      })}
    </ol>
  );
}

export default function LessonsScreen(): JSX.Element {
  const { page, problem } = usePage(lessonsPage);
  const { rules, isTrying } = page;
  const t = useT(rules);
  const course = useMemo(() => courseFor(rules), [rules]);
  const finished = useWork().steps;
  const isDone = ({ id }: LessonStep): boolean => finished.includes(`${rules}/${id}`);

  const step = course.find(({ id }) => id === page.step)!;
  useScrollToTop(step);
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
        <Button
          primary={!isTrying}
          onClick={() => lessonsPage.step({ ...UNSTARTED, isTrying: !isTrying })}
        >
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
          entry={{ ...makeEntry(diagramOf(step.exercise)), goal: 'most' }}
          task={t(`step.${step.id}.task`)}
          tried={page.tried}
          onTried={(tried) => lessonsPage.step({ tried })}
          onScore={({ kind }) => kind === 'solved' && finishStep(`${rules}/${step.id}`)}
          next={next}
        />
      ) : (
        <Demonstration position={step.demonstration} hop={page.hop} />
      )}
      <section className="card stack fills">
        <div className="spread">
          <RulesSelect value={rules} onChange={changeRules} />
          <span role={isTrying ? undefined : 'status'} className="muted">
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
