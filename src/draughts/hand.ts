import type { Position } from '../core/board/position';
import { MAX_SIZE, type Square } from '../core/board/square';
import { chooseSquare, isFinished, type Attempt } from '../core/judge/attempt';
import { parseSquares } from '../core/notation/squares';
import { replayOf } from '../core/rules/replay';
import type { Line, Mark } from '../ui/board/scene';
import type { Gesture } from '../ui/board/use-pointer';
import type { PositionView } from './use-view';
import { describeFaultIn, marksOf } from './words';

/** A move that someone makes on the board, a square at a time. */

export interface Feedback {
  readonly text: string;
  readonly tone?: 'right' | 'wrong';
  readonly lines?: readonly Line[];
  readonly marks?: readonly Mark[];
}

export function slipFeedback(view: PositionView, { path, slip }: Attempt): Feedback | undefined {
  if (!slip) return undefined;
  if (slip === 'not-yours') return { text: view.t(`exercise.pick.${view.position.turn}`) };
  const line: Line = { kind: 'wrong', from: path.at(-1)!, to: slip.square };
  return {
    text: describeFaultIn(view, slip.fault),
    tone: 'wrong',
    marks: marksOf([slip.fault]),
    lines: [line],
  };
}

/** What a press does: it picks a piece up, or chooses a landing. A drag does both. */
export function beginMove(
  position: Position,
  attempt: Attempt,
  square: Square,
  onChange: (attempt: Attempt) => void,
): Gesture {
  const { path } = attempt;
  const picked = chooseSquare(position, attempt, square);
  const holdsMover =
    !isFinished(position, attempt) &&
    square === picked.path.at(-1) &&
    picked.path.length <= Math.max(1, path.length);
  if (!holdsMover)
    return { onRelease: (_, moved) => moved || picked === attempt || onChange(picked) };
  if (square !== path.at(-1)) onChange(picked);
  return {
    carries: replayOf(position, picked.path).movers.at(-1),
    onRelease: (to, moved) =>
      moved && to !== undefined && onChange(chooseSquare(position, picked, to)),
  };
}

/** The squares of a move in hand, from an address. They are held to the position when that is known. */
export const parseHand = (params: URLSearchParams): Square[] =>
  parseSquares(params.get('hand') ?? '', MAX_SIZE);
