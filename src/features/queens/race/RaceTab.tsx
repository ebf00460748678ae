import { useMemo, type JSX } from 'react';
import { queensTree, STRATEGIES } from '../../../core/queens/strategies';
import { useT } from '../../../i18n/language';
import { Picture } from '../../../ui/board/Drawing';
import { useBoardInView } from '../../../ui/controls/reveal';
import { Stage } from '../../../ui/layout/Workbench';
import { PlayerBar } from '../../../ui/player/PlayerBar';
import { usePlayer } from '../../../ui/player/use-player';
import { queensPage, type QueensPage } from '../page';
import { QueensActions } from '../QueensBoard';
import { momentScene } from '../watch/moment';
import { isHome, raceOf } from './laps';
import { WorkChart } from './WorkChart';

export function RaceTab({
  page: {
    question: { size },
    lap,
  },
}: {
  page: QueensPage;
}): JSX.Element {
  const t = useT();
  useBoardInView();
  const trees = useMemo(() => STRATEGIES.map((strategy) => queensTree(strategy, size)), [size]);
  const player = usePlayer(
    useMemo(() => raceOf(trees), [trees]),
    lap,
    (reached) => queensPage.step({ lap: reached }),
  );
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
