import { useMemo, useState, type JSX } from 'react';
import { squaresOf, type Position } from '../../core/board/position';
import type { Square } from '../../core/board/square';
import type { Move } from '../../core/rules/moves';
import { replayOf } from '../../core/rules/replay';
import { Board } from '../../ui/board/Board';
import type { Scene } from '../../ui/board/scene';
import type { Gesture } from '../../ui/board/use-pointer';
import { useHopPlayer } from '../../ui/player/use-player';
import { useHand, type Hand } from '../view/use-hand';
import { journeyOf, useView } from '../view/use-view';
import { describeHop } from '../view/words';

interface Wiring {
  /** From the first position to the present one. */
  readonly history: readonly Position[];
  readonly lastMove: Move | undefined;
  /** The last move was made elsewhere, so it is shown hop by hop. */
  readonly isNews: boolean;
  readonly isFlipped: boolean;
  /** Without it, no move is taken. */
  readonly mover:
    | {
        readonly hand: readonly Square[];
        readonly onHand: (hand: readonly Square[]) => void;
        readonly onMove: (move: Move) => void;
      }
    | undefined;
}

interface MatchBoard {
  readonly board: JSX.Element;
  readonly hand: Hand;
  /** The last hop in words, for a screen reader. */
  readonly spoken: string;
  readonly isReplaying: boolean;
}

const NO_PATH: readonly Square[] = [];

/** The board of a game that only goes forward. */
export function useMatchBoard({ history, lastMove, isNews, isFlipped, mover }: Wiring): MatchBoard {
  const position = history.at(-1)!;
  const view = useView(position, history[0]);
  const before = history.at(-2) ?? position;
  // A piece that stands still is a journey too, so that the first move glides.
  const path = useMemo(
    () => lastMove?.path ?? squaresOf(position, position.turn).slice(0, 1),
    [lastMove, position],
  );
  const replay = useMemo(
    () => (path.length > 0 ? replayOf(before, path) : undefined),
    [before, path],
  );
  const last = Math.max(0, path.length - 1);
  const [shown, show] = useState<{ path: readonly Square[]; hop: number }>();
  const hop = !isNews ? last : shown?.path === path ? shown.hop : Math.min(1, last);
  const isReplaying = hop < last;
  const player = useHopPlayer(
    { last, subject: path, hop, onHop: (to) => show({ path, hop: to }) },
    { autoplay: isReplaying },
  );

  const hand = useHand(view, {
    path: mover?.hand ?? NO_PATH,
    reveals: 'captures',
    onAttempt: (attempt) => mover?.onHand(attempt.path),
    onMove: (move) => mover?.onMove(move),
  });
  const { feedback } = hand;
  const showsLast = hand.path.length === 0 && !feedback;
  const scene: Scene = {
    ...view.scene,
    flipped: isFlipped,
    ...(showsLast
      ? { figures: before.pieces, journey: replay && journeyOf(replay, hop, false) }
      : { journey: hand.journey }),
    marks: [...hand.marks, ...(feedback?.marks ?? [])],
    lines: feedback?.lines ?? [],
  };
  const onPress = (square: Square): Gesture =>
    isReplaying ? { onRelease: () => player.goTo(last) } : mover ? hand.onPress(square) : {};
  return {
    board: <Board t={view.t} scene={scene} onPress={onPress} grabs={hand.grabs} />,
    hand,
    spoken:
      feedback?.exact ??
      (showsLast && replay && hop > 0
        ? describeHop({ ...view, position: before }, replay, hop)
        : ''),
    isReplaying,
  };
}
