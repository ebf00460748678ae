import { useMemo, type JSX } from 'react';
import { squaresOf } from '../../core/board/position';
import { squareOf } from '../../core/marking/reply';
import { replayOf } from '../../core/rules/replay';
import { journeyOf, type PositionView } from '../../draughts/view/use-view';
import { describeHop, overlayOfStumble } from '../../draughts/view/words';
import { describeAnswerFault } from '../../i18n/marking';
import { Board } from '../../ui/board/Board';
import { Stage } from '../../ui/layout/Workbench';
import { HopPlayerBar } from '../../ui/player/PlayerBar';
import { useHopPlayer } from '../../ui/player/use-player';
import { markingPage } from './page';
import type { Shown } from './shown';

/** One route on the board. A bad hop is a last frame, in which the queen stays where she is. */
export function AnswerStage({
  view,
  shown,
  hop: wanted,
  isRead,
}: {
  view: PositionView;
  shown: Shown | undefined;
  hop: number | undefined;
  /** Of an answer that was not read, nobody knows what is missing. */
  isRead: boolean;
}): JSX.Element {
  const { position, t, write } = view;
  const illegal = shown?.faults.find((fault) => fault.kind === 'illegal-hop');
  const replay = useMemo(
    () => replayOf(position, shown?.path.slice(0, illegal?.hop) ?? squaresOf(position, 'white')),
    [position, shown, illegal],
  );
  const legal = replay.taken.length;
  const last = illegal?.hop ?? legal;
  const player = useHopPlayer({
    last,
    subject: replay,
    hop: wanted ?? last,
    onHop: (hop) => markingPage.step({ hop }),
  });
  const hop = player.frame;
  const fault = hop === last ? shown?.faults[0] : undefined;
  const refused =
    illegal &&
    hop === last &&
    overlayOfStumble({
      from: replay.path.at(-1)!,
      to: squareOf(illegal.to, position.size),
      fault: typeof illegal.reason === 'string' ? undefined : illegal.reason,
    });
  const journey = legal > 0 ? journeyOf(replay, Math.min(hop, legal)) : undefined;

  return (
    <Stage
      board={<Board scene={{ ...view.scene, journey, ...refused }} t={t} />}
      lead={
        shown &&
        t(
          shown.list === 'solution'
            ? 'check.solution'
            : isRead
              ? 'check.missingOne'
              : 'check.expectedOne',
          {
            number: shown.index + 1,
          },
        )
      }
      tone={fault && 'wrong'}
      caption={
        fault
          ? describeAnswerFault(t, fault)
          : hop > 0
            ? describeHop(view, replay, hop)
            : t('check.start', { square: write(replay.path[0]!) })
      }
    >
      <HopPlayerBar player={player} />
    </Stage>
  );
}
