import { countOf } from '../board/material';
import { colourOf, isKing, opponentOf, pieceOf, type Colour } from '../board/piece';
import { squaresOf, type Position } from '../board/position';
import { RULE_SETS, type RulesId } from '../board/rule-sets';
import { columnOf, oneTo, rowOf, squareAt, type Square } from '../board/square';
import { gridOf } from '../rules/grid';
import { startingPosition } from '../rules/layout';
import { mustCapture, type Move } from '../rules/moves';
import { sortedBy } from '../tasks/random';
import type { Ending } from './ending';
import { ledgerOf } from './ledger';

/** What wins a short game, beside what wins any: the first king, or the first three pieces taken. */
export const AIMS = ['crown', 'three'] as const;
export type Aim = (typeof AIMS)[number];

const ENOUGH_TAKEN = 3;

/** What ends a game from outside the board. */
export type Stoppage =
  | { readonly winner: Colour; readonly reason: 'time' | 'resigned' | 'decided' }
  | { readonly winner?: never; readonly reason: 'agreement' };

export type Finish = Ending | Stoppage | { readonly winner: Colour; readonly reason: Aim };

/** How a game stands after its last move. */
export function finishOf(
  start: Position,
  moves: readonly Move[],
  aim: Aim | undefined,
): Finish | undefined {
  const mover = moves.length % 2 === 1 ? start.turn : opponentOf(start.turn);
  const { takes, crowns, ending } = ledgerOf(start, moves, mover);
  const isReached = aim === 'crown' ? crowns > 0 : countOf(takes) >= ENOUGH_TAKEN;
  return aim && isReached ? { winner: mover, reason: aim } : ending;
}

/** The moves up to the one that ends the game. */
export function playedOut(
  start: Position,
  moves: readonly Move[],
  aim: Aim | undefined,
): readonly Move[] {
  const last = aim
    ? moves.findIndex((_, ply) => finishOf(start, moves.slice(0, ply + 1), aim)?.reason === aim)
    : -1;
  return last < 0 ? moves : moves.slice(0, last + 1);
}

const opposite = (square: Square, size: number): Square =>
  squareAt(size + 1 - columnOf(square), size + 1 - rowOf(square));

/** Each side sees the same from its seat. */
export const isSymmetric = ({ pieces, size }: Position): boolean =>
  [...pieces].every(
    ([square, piece]) =>
      pieces.get(opposite(square, size)) === pieceOf(opponentOf(colourOf(piece)), isKing(piece)),
  );

/** The starting position with only so many pieces a side, in the middle. The kings stand as far back as leaves nothing to take. */
export function smallStart(rules: RulesId, count: number, kings = 0): Position {
  const start = startingPosition(rules);
  const { size } = start;
  const [, frontRow] = RULE_SETS[rules].homeRows;
  const offCentre = (square: Square): number =>
    Math.abs(columnOf(square) - (size + 1) / 2) + 1.5 * Math.abs(rowOf(square) - frontRow + 1);
  const chosen = sortedBy(sortedBy(squaresOf(start, 'white'), offCentre).slice(0, count), rowOf);
  const withKingsFrom = (first: number): Position => ({
    ...start,
    pieces: new Map(
      chosen.flatMap((square, i) => {
        const isCrowned = i >= first && i < first + kings;
        return [
          [square, pieceOf('white', isCrowned)] as const,
          [opposite(square, size), pieceOf('black', isCrowned)] as const,
        ];
      }),
    ),
  });
  const candidates = oneTo(count + 1).map((first) => withKingsFrom(first - 1));
  return candidates.find((position) => !mustCapture(gridOf(position)))!;
}
