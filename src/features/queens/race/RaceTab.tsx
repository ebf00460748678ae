import { useMemo, type JSX } from 'react';
import { isSolved, queensTree, STRATEGIES, type QueensTree } from '../../../core/queens/strategies';
import { useT } from '../../../i18n/language';
import { Picture } from '../../../ui/board/Drawing';
import { useBoardInView } from '../../../ui/controls/reveal';
import { Stage } from '../../../ui/layout/Workbench';
import { PlayerBar } from '../../../ui/player/PlayerBar';
import { usePlayer, type Timeline } from '../../../ui/player/use-player';
import { QueensActions } from '../QueensBoard';
import { FIRST_FRAME, momentScene, stepsOf, type WatchFrame } from '../watch/moment';
import { WorkChart } from './WorkChart';

/** Every runner gets the same number of tries. The stride grows, so that a long race still ends. */
interface Lap {
  readonly runners: readonly WatchFrame[];
  readonly number: number;
}

const STRIDE_GROWTH = 1.04;
const LONGEST_STRIDE = 400;

const isHome = (tree: QueensTree, { moment }: WatchFrame): boolean =>
  moment.event === 'end' || isSolved(tree, moment);

function raceOf(trees: readonly QueensTree[]): Timeline<Lap> {
  const timelines = trees.map(stepsOf);
  const triesBy = (lap: number): number => {
    let tries = 0;
    for (let i = 0; i < lap; i++) tries += Math.min(LONGEST_STRIDE, Math.floor(STRIDE_GROWTH ** i));
    return tries;
  };
  function lapOf(number: number, from: Lap): Lap {
    const tries = triesBy(number);
    const runners = from.runners.map((start, i) => {
      const [tree, { next, previous }] = [trees[i]!, timelines[i]!];
      let step = start;
      while (step.tries > tries) step = previous(step)!;
      while (!isHome(tree, step) && next(step)!.tries <= tries) step = next(step)!;
      return step;
    });
    return { runners, number };
  }
  return {
    first: { runners: trees.map(() => FIRST_FRAME), number: 0 },
    pace: 120,
    next: (lap) =>
      lap.runners.every((step, i) => isHome(trees[i]!, step))
        ? undefined
        : lapOf(lap.number + 1, lap),
    previous: (lap) => (lap.number > 0 ? lapOf(lap.number - 1, lap) : undefined),
  };
}

export function RaceTab({ size }: { size: number }): JSX.Element {
  const t = useT();
  useBoardInView();
  const trees = useMemo(() => STRATEGIES.map((strategy) => queensTree(strategy, size)), [size]);
  const player = usePlayer(useMemo(() => raceOf(trees), [trees]));
  const lanes = player.frame.runners.map((step, i) => {
    const name = t(`queens.strategy.${STRATEGIES[i]!}`);
    const tree = trees[i]!;
    return (
      <div key={name} className="side">
        <h2 className="subheading">{name}</h2>
        <Picture scene={{ ...momentScene(tree, step.moment), coordinates: 'none' }} label={name} />
        <p>{t('queens.tries', { count: step.tries })}</p>
        <p className="side-hop">
          {isHome(tree, step) && (
            <span className="badge">
              {t(step.moment.event === 'end' ? 'queens.race.none' : 'queens.race.found')}
            </span>
          )}
        </p>
      </div>
    );
  });
  return (
    <>
      <Stage board={<div className="sides">{lanes}</div>} caption={t('queens.race.caption')}>
        <PlayerBar player={player} unit="step" />
      </Stage>
      <QueensActions />
      <div className="stack projected">
        <WorkChart />
        <p className="muted">{t('queens.race.why')}</p>
      </div>
    </>
  );
}
