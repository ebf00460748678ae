import { useMemo, type JSX } from 'react';
import { squaresOf, type Position } from '../../core/board/position';
import type { Square } from '../../core/board/square';
import type { Move } from '../../core/rules/moves';
import { replayOf } from '../../core/rules/replay';
import { Board } from '../../ui/board/Board';
import type { Scene } from '../../ui/board/scene';
import type { Gesture } from '../../ui/board/use-pointer';
import { useAutoplay } from '../../ui/player/use-autoplay';
import type { Feedback } from '../view/feedback';
import { useHand, type Hand } from '../view/use-hand';
import { journeyOf, useView, type PositionView } from '../view/use-view';
import { describeHop } from '../view/words';

/** The last move while it is shown hop by hop. */
interface Playback {
  /** How many hops are made. Missing once the move is over. */
  readonly hop: number | undefined;
  readonly skip: () => void;
}

interface Wiring {
  /** From the first position to the present one. */
  readonly history: readonly Position[];
  readonly lastMove: Move | undefined;
  /** The last move was made elsewhere, so the board plays it hop by hop. */
  readonly isNews?: boolean;
  /** For a screen that steps through the hops with a player of its own. */
  readonly playback?: Playback;
  readonly isFlipped: boolean;
  /** Without it, no move is taken. */
  readonly mover:
    | {
        readonly hand: readonly Square[];
        readonly onHand: (hand: readonly Square[]) => void;
        readonly onMove: (move: Move) => void;
      }
    | undefined;
  /** The screen's own reason to refuse a press. It replaces the hand's feedback. */
  readonly refusal?: Feedback | undefined;
}

interface MatchBoard {
  readonly board: JSX.Element;
  /** What `board` is made of, for a screen that adds to it. */
  readonly view: PositionView;
  readonly scene: Scene;
  readonly onPress: (square: Square) => Gesture;
  readonly hand: Hand;
  /** The hop on the board in words, be it of the last move or of the one in hand. */
  readonly hopInWords: string;
  /** For a screen reader: why a move was refused, or else the last move's hop. */
  readonly spoken: string;
  readonly isReplaying: boolean;
}

const NO_PATH: readonly Square[] = [];

function useLastMove(path: readonly Square[], isNews: boolean): Playback {
  const last = Math.max(0, path.length - 1);
  const { hop, skip } = useAutoplay(path, isNews ? Math.min(1, last) : last, last);
  return { hop: isNews && hop < last ? hop : undefined, skip };
}

/** The board of a game: it shows the last move, takes the next, and refuses one that is not legal. */
export function useMatchBoard({ history, lastMove, mover, ...wiring }: Wiring): MatchBoard {
  const position = history.at(-1)!;
  const view = useView(position, history[0]);
  const autoplay = useLastMove(lastMove?.path ?? NO_PATH, wiring.isNews ?? false);
  const playback = wiring.playback ?? autoplay;
  const isReplaying = playback.hop !== undefined;
  const hand = useHand(view, {
    path: mover?.hand ?? NO_PATH,
    reveals: 'captures',
    onAttempt: (attempt) => mover?.onHand(attempt.path),
    onMove: (move) => mover?.onMove(move),
  });
  const feedback = wiring.refusal ?? hand.feedback;

  const showsLast = lastMove && hand.path.length === 0 && !feedback;
  const shown = showsLast ? history.at(-2)! : position;
  const path = showsLast ? lastMove.path : hand.path;
  const replay = useMemo(() => {
    // With no move to show, a piece stands still as a journey, so that the first hop can glide.
    const squares = path.length > 0 ? path : squaresOf(shown, shown.turn).slice(0, 1);
    return squares.length > 0 ? replayOf(shown, squares) : undefined;
  }, [shown, path]);
  const hop = (showsLast && playback.hop) || Math.max(0, path.length - 1);
  const hopInWords = hop > 0 ? describeHop({ ...view, position: shown }, replay!, hop) : '';
  const scene: Scene = {
    ...view.scene,
    figures: shown.pieces,
    flipped: wiring.isFlipped,
    journey: replay && journeyOf(replay, hop, false),
    marks: [...hand.marks, ...(feedback?.marks ?? [])],
    lines: feedback?.lines ?? [],
  };
  const onPress = (square: Square): Gesture =>
    isReplaying ? { onRelease: playback.skip } : mover ? hand.onPress(square) : {};
  return {
    board: <Board t={view.t} scene={scene} onPress={onPress} grabs={hand.grabs} />,
    view,
    scene,
    onPress,
    hand,
    hopInWords,
    spoken: feedback?.exact ?? (showsLast ? hopInWords : ''),
    isReplaying,
  };
}
