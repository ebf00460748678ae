import { useEffect, useEffectEvent, useMemo, useState, type JSX } from 'react';
import { isSolved, queensTree, STRATEGIES } from '../../../core/queens/strategies';
import { useT } from '../../../i18n/language';
import { Button } from '../../../ui/controls/Button';
import { Working } from '../../../ui/controls/messages';
import { Stage } from '../../../ui/layout/Workbench';
import { PlayerBar } from '../../../ui/player/PlayerBar';
import { usePlayer } from '../../../ui/player/use-player';
import { useJob } from '../../../workers/use-job';
import { queensPage, type QueensPage } from '../page';
import { QueensBoard } from '../QueensBoard';
import { Bookkeeping } from './Bookkeeping';
import {
  describeMoment,
  diagonalLines,
  FIRST_FRAME,
  keptPath,
  momentScene,
  stepsOf,
  type WatchFrame,
} from './moment';

const LOGIC = ['try', 'conflict', 'place', 'take-back'] as const;

export function WatchTab({
  page: {
    question: { size },
    strategy,
    frame,
  },
}: {
  page: QueensPage;
}): JSX.Element {
  const t = useT();
  const tree = useMemo(() => queensTree(strategy, size), [strategy, size]);
  const player = usePlayer(
    useMemo(() => stepsOf(tree), [tree]),
    frame,
    (reached) => queensPage.step({ frame: reached }),
    { pausesAt: ({ moment }) => isSolved(tree, moment) },
  );
  const { moment, tries } = player.frame;

  const [skipping, setSkipping] = useState<{ from: WatchFrame; tree: unknown }>();
  const isSkipping = skipping?.from === player.frame && skipping.tree === tree;
  const job = useJob('nextQueensSolution', isSkipping ? [strategy, size, moment] : undefined);
  // Stepping away gives the search up, also if the same step is reached again.
  if (skipping && !isSkipping) setSkipping(undefined);
  const arrive = useEffectEvent((found: WatchFrame) => {
    setSkipping(undefined);
    player.goTo({ moment: found.moment, tries: tries + found.tries });
  });
  useEffect(() => {
    if (job.result) arrive(job.result);
  }, [job.result]);

  function skip(): void {
    player.goTo(player.frame);
    setSkipping({ from: player.frame, tree });
  }

  const scene = momentScene(tree, moment);
  const queens = [...scene.figures.keys()];
  const lines = [
    ...(strategy === 'domains' ? diagonalLines(size, queens) : []),
    ...(scene.lines ?? []),
  ];
  return (
    <>
      <Stage
        board={<QueensBoard scene={{ ...scene, lines }} />}
        caption={describeMoment(t, tree, moment)}
        tone={isSolved(tree, moment) ? 'right' : undefined}
        isQuiet={player.isPlaying}
      >
        <PlayerBar player={player} unit="step">
          <Button className="button grows" inactive={moment.event === 'end'} onClick={skip}>
            {t('queens.nextSolution')}
          </Button>
        </PlayerBar>
      </Stage>
      <div className="segments" role="group" aria-label={t('queens.strategy')}>
        {STRATEGIES.map((id) => (
          <Button
            key={id}
            aria-pressed={id === strategy}
            onClick={() => id !== strategy && queensPage.edit({ strategy: id, frame: FIRST_FRAME })}
          >
            {t(`queens.strategy.${id}`)}
          </Button>
        ))}
      </div>
      <Working job={job} />
      <div className="stack projected">
        <ol className="logic">
          {LOGIC.map((event) => (
            <li key={event} aria-current={event === moment.event && 'step'}>
              {t(`queens.logic.${strategy}.${event}`)}
            </li>
          ))}
        </ol>
        <Bookkeeping
          strategy={strategy}
          size={size}
          queens={strategy === 'permutations' ? queens : tree.queens(keptPath(moment))}
        />
        <p className="muted">{t('queens.tries', { count: tries })}</p>
      </div>
    </>
  );
}
