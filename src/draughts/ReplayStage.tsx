import type { JSX, ReactNode } from 'react';
import type { Replay } from '../core/rules/replay';
import { Stage } from '../ui/layout/Workbench';
import { HopPlayerBar } from '../ui/player/PlayerBar';
import type { Player } from '../ui/player/use-player';
import type { PositionView } from './use-view';
import { describeHop } from './words';

interface ReplayStageProps {
  readonly view: PositionView;
  readonly replay: Replay | undefined;
  readonly player: Player<number>;
  readonly board: ReactNode;
  /** The caption before the first hop. */
  readonly opening: ReactNode;
}

/** A board with a player, and each hop in words. */
export function ReplayStage({
  view,
  replay,
  player,
  board,
  opening,
}: ReplayStageProps): JSX.Element {
  const hop = player.frame;
  const isUnderWay = replay && hop > 0;
  return (
    <Stage
      board={board}
      lead={
        isUnderWay && replay.taken.length > 0
          ? view.t('replay.hopOf', { hop, last: replay.taken.length })
          : undefined
      }
      caption={isUnderWay ? describeHop(view, replay, hop) : opening}
    >
      <HopPlayerBar player={player} />
    </Stage>
  );
}
