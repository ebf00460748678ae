import { useMemo, type JSX, type ReactNode } from 'react';
import { MILESTONE_EVERY } from '../../core/lecture/searches';
import {
  FIRST_STEP,
  isSolved,
  nextStep,
  previousStep,
  reachTry,
  type Destination,
  type Step,
} from '../../core/tasks/backtracking';
import { finish } from '../../core/tasks/task';
import { useT } from '../../i18n/language';
import { Action } from '../../ui/actions/Action';
import { Working } from '../../ui/controls/messages';
import { Stage } from '../../ui/layout/Workbench';
import { PlayerBar, Scrubber } from '../../ui/player/PlayerBar';
import { usePlayer, type Timeline } from '../../ui/player/use-player';
import { useJob } from '../../workers/use-job';
import { LectureBoard } from '../LectureBoard';
import type { Watching } from '../params';
import { ProgramView } from '../ProgramView';
import type { Subject } from '../subject';
import { GrowingTree } from './GrowingTree';
import { useTravel } from './use-travel';
import styles from '../search.module.css';

interface WatchProps {
  readonly subject: Subject;
  readonly watching: Watching;
  readonly onWatch: (watching: Watching) => void;
  /** More of what the program keeps. */
  readonly children?: ReactNode;
}

/** A search one step at a time, on the board, in its tree and in its program. */
export function Watch({ subject, watching, onWatch, children }: WatchProps): JSX.Element {
  const t = useT();
  const { spec, search } = subject;
  const { step, furthest } = watching;
  const { moment, tries } = step;
  const marks = useJob('milestonesOf', [spec]).result;
  const reach = marks?.at(-1);
  const timeline = useMemo(
    (): Timeline<Step> => ({
      first: FIRST_STEP,
      pace: 700,
      next: (from) => nextStep(search, from),
      previous: (from) => previousStep(search, from),
    }),
    [search],
  );
  const show = (reached: Step, grown = furthest): void =>
    onWatch({
      step: reached,
      furthest: grown && reached.tries > 0 && reached.tries < grown.tries ? grown : undefined,
    });
  const trip = useTravel(spec, step, (reached) => show(reached, furthest ?? step));
  const player = usePlayer(
    timeline,
    step,
    (reached) => {
      trip.giveUp();
      show(reached);
    },
    { pausesAt: (own) => isSolved(search, own.moment) },
  );

  function skip(to: Destination, from = step): void {
    player.goTo(step);
    trip.setOff(from, to);
  }

  function scrub(wanted: number): void {
    const mark = wanted === reach!.tries ? reach! : marks![Math.floor(wanted / MILESTONE_EVERY)]!;
    player.goTo(step);
    onWatch({
      step: mark.tries === wanted ? mark : finish(reachTry(search, mark, wanted)),
      furthest: undefined,
    });
  }

  const isOver = moment.event === 'end';
  return (
    <>
      <Stage
        board={<LectureBoard scene={subject.sceneAt(moment)} />}
        caption={isOver ? t('watch.end') : subject.describe(moment)}
        tone={isSolved(search, moment) ? 'right' : undefined}
        isQuiet={player.isPlaying}
      >
        <PlayerBar player={player} unit="step">
          <Scrubber
            label={t('watch.scrubber')}
            text={t('watch.tries', { count: tries })}
            value={Math.min(tries, reach?.tries ?? 0)}
            last={reach?.tries ?? 0}
            onChange={scrub}
          />
        </PlayerBar>
        <div className="segments">
          <Action id="nextBacktrack" inactive={isOver} run={() => skip('backtrack')} />
          <Action id="nextSolution" inactive={isOver} run={() => skip('solution')} />
        </div>
      </Stage>
      <Working job={trip.job} />
      <div className={`${styles.searchViews} projected`}>
        <GrowingTree
          subject={subject}
          watching={watching}
          onChoose={(path) => skip(path, furthest)}
        />
        <ProgramView program={subject.program} moment={moment}>
          {children}
        </ProgramView>
      </div>
    </>
  );
}
