import { countOf } from '../board/material';
import { opponentOf, pieceOf, type Colour } from '../board/piece';
import { turned, squaresOf, type Position } from '../board/position';
import { RULE_SETS, type RulesId } from '../board/rule-sets';
import { columnOf, oneTo, rowOf, opposite, type Square } from '../board/square';
import { gridOf } from '../rules/grid';
import { startingPosition } from '../rules/layout';
import { mustCapture, type Move } from '../rules/moves';
import { sortedBy } from '../tasks/random';
import { endingOf, type Ending } from './ending';
import { ledgerOf } from './ledger';
import { historyAlong } from './line';

/** An extra way to win a short game: crown the first king, or be first to take three pieces. */
export const AIMS = ['crown', 'three'] as const;
export type Aim = (typeof AIMS)[number];

const ENOUGH_TAKEN = 3;

/** What ends a game from outside the board. */
export type Stoppage =
  | { readonly winner: Colour; readonly reason: 'time' | 'resigned' | 'decided' }
  | { readonly winner?: never; readonly reason: 'agreement' };

export type Finish = Ending | Stoppage | { readonly winner: Colour; readonly reason: Aim };

/** A game as its moves leave it: on Play, on Analyse and between two tablets. */
export interface Match<End extends Finish = Finish> {
  readonly start: Position;
  readonly moves: readonly Move[];
  /** The first position, and the one after each move. */
  readonly history: readonly Position[];
  readonly position: Position;
  readonly finish: End | undefined;
}

/** The move that first reaches the aim, or -1. */
const plyReaching = (aim: Aim, start: Position, moves: readonly Move[]): number =>
  moves.findIndex((_, ply) => {
    const mover = ply % 2 === 0 ? start.turn : opponentOf(start.turn);
    const { takes, crowns } = ledgerOf(start, moves.slice(0, ply + 1), mover);
    return aim === 'crown' ? crowns > 0 : countOf(takes) >= ENOUGH_TAKEN;
  });

/** Moves after the aim is reached are dropped. A finish on the board outranks a stoppage. */
export function matchOf(
  start: Position,
  played: readonly Move[],
  { aim, stoppage }: { aim?: Aim | undefined; stoppage?: Stoppage | undefined } = {},
): Match {
  const winning = aim ? plyReaching(aim, start, played) : -1;
  const moves = winning < 0 ? played : played.slice(0, winning + 1);
  const history = historyAlong(start, moves);
  const finish =
    aim && winning >= 0
      ? { winner: history[winning]!.turn, reason: aim }
      : (endingOf(history) ?? stoppage);
  return { start, moves, history, position: history.at(-1)!, finish };
}

/** A side takes back its last move, and the answer to it if there is one. 0 if it has not moved. */
export function pliesToTakeBack({ moves, position }: Match, side: Colour): number {
  const plies = side === position.turn ? 2 : 1;
  return plies <= moves.length ? plies : 0;
}

/** Whether turning the board round and swapping the colours gives the same position. */
export const isSymmetric = (position: Position): boolean =>
  [...turned(position).pieces].every(([square, piece]) => position.pieces.get(square) === piece);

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
