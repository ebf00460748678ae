import type { JSX, ReactNode } from 'react';
import { placeInLine, type Staged } from '../../core/game/staged';
import { Stage } from '../../ui/layout/Workbench';
import { HopPlayerBar } from '../../ui/player/PlayerBar';
import { RunsOn } from '../../ui/player/speed';
import type { Player } from '../../ui/player/use-player';
import type { PositionView } from './use-view';
import { describeHop } from './words';

interface ReplayStageProps {
  readonly view: PositionView;
  /** One move, or several. The player counts their hops from the first. */
  readonly line: readonly Staged[];
  readonly player: Player<number>;
  readonly board: ReactNode;
  /** The caption before the first hop. */
  readonly opening: ReactNode;
  /** In place of the player's whole bar. */
}

/** A board with a player, and each hop in words. */
export function ReplayStage({ view, line, player, board, opening }: ReplayStageProps): JSX.Element {
  const { t } = view;
  const { ply, hop } = placeInLine(line, player.frame);
  const staged = hop > 0 ? line[ply] : undefined;
  const last = staged?.replay.taken.length ?? 0;
  const lead = staged && [
    line.length > 1 &&
      t(`replay.moveOf.${staged.position.turn}`, { move: ply + 1, last: line.length }),
    last > Number(line.length > 1) && t('replay.hopOf', { hop, last }),
  ];
  return (
    <Stage
      board={<RunsOn value={player.runsOn}>{board}</RunsOn>}
      lead={lead?.filter(Boolean).join(' ')}
      caption={
        staged ? describeHop({ ...view, position: staged.position }, staged.replay, hop) : opening
      }
    >
      <HopPlayerBar player={player} />
    </Stage>
  );
}
