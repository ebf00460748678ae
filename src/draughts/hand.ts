import { colourOf } from '../core/board/piece';
import type { Position, Route } from '../core/board/position';
import { MAX_SIZE, type Square } from '../core/board/square';
import { ruleOn } from '../core/game/referee';
import { chooseSquare, isFinished, isPossible, type Attempt } from '../core/judge/attempt';
import type { Query } from '../core/notation/link';
import { makePaths, makeSquares, parsePaths, parseSquares } from '../core/notation/squares';
import type { Move } from '../core/rules/moves';
import { replayOf } from '../core/rules/replay';
import { leadingCapture } from '../core/solver/legal-routes';
import { describeBreach } from '../i18n/moves';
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

/** The squares from which a finger drags a move: the end of the hand, or any piece that may move. */
export const moversIn =
  ({ pieces, turn }: Position, hand: readonly Square[]) =>
  (square: Square): boolean =>
    square === hand.at(-1) || (pieces.has(square) && colourOf(pieces.get(square)!) === turn);

/** How far a pupil has got, as an address holds it. */
export interface Tried {
  readonly played: readonly (readonly Square[])[];
  readonly hand: readonly Square[];
}

export const UNTOUCHED: Tried = { played: [], hand: [] };

export const parseTried = (params: URLSearchParams): Tried => ({
  played: parsePaths(params.get('played')),
  hand: parseHand(params),
});

export const triedQuery = ({ played, hand }: Tried): Query => ({
  played: makePaths(played),
  hand: makeSquares(hand),
});

export const arrowsAlong = ({ path }: Route): Line[] =>
  path.slice(1).map((to, i) => ({ kind: 'hint', from: path[i]!, to }));

/** The referee's answer to an attempt in a game: a move, or what stays in hand and why. */
export function referee(
  view: PositionView,
  attempt: Attempt,
): { move: Move } | { move?: never; hand: readonly Square[]; refusal: Feedback | undefined } {
  const { position, t } = view;
  if (isFinished(position, attempt)) {
    const { move, breach, instead } = ruleOn(position, attempt.path);
    return move
      ? { move }
      : {
          hand: [],
          refusal: { text: describeBreach(t, breach), tone: 'wrong', lines: arrowsAlong(instead) },
        };
  }
  const slipped = slipFeedback(view, attempt);
  const missed =
    typeof attempt.slip === 'object' &&
    attempt.slip.fault.kind === 'must-capture' &&
    leadingCapture(position);
  return {
    hand: attempt.path,
    refusal:
      slipped && missed
        ? { ...slipped, lines: [...(slipped.lines ?? []), ...arrowsAlong(missed)] }
        : slipped,
  };
}

/** A hand from an address, if it is the start of a move in this position. */
export const handIn = (position: Position, hand: readonly Square[]): readonly Square[] =>
  isPossible(position, hand) && !isFinished(position, { path: hand }) ? hand : UNTOUCHED.hand;

/** The squares of a move in hand, from an address. They are held to the position when that is known. */
export const parseHand = (params: URLSearchParams): Square[] =>
  parseSquares(params.get('hand') ?? '', MAX_SIZE);
