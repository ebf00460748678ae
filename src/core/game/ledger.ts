import { countOf, type Material } from '../board/material';
import { isKing, opponentOf, type Colour } from '../board/piece';
import type { Position } from '../board/position';
import type { Move } from '../rules/moves';
import { endingOf, type Ending } from './ending';
import { historyAlong } from './line';

/** All that a line comes to for one side. Whatever Dama says of a line is worded from this. */
export interface Ledger {
  readonly side: Colour;
  /** Each piece counts as what it was when it was taken. */
  readonly gives: Material;
  readonly takes: Material;
  /** The men of this side that are crowned, and those of the other. */
  readonly crowns: number;
  readonly concedes: number;
  readonly ending: Ending | undefined;
}

export const isCrowning = (position: Position, { path, king }: Move): boolean =>
  king && !isKing(position.pieces.get(path[0]!));

export function ledgerOf(start: Position, line: readonly Move[], side = start.turn): Ledger {
  const history = historyAlong(start, line);
  const made = { white: { men: 0, kings: 0, crowns: 0 }, black: { men: 0, kings: 0, crowns: 0 } };
  for (const [ply, move] of line.entries()) {
    const before = history[ply]!;
    const own = made[before.turn];
    for (const square of move.taken) own[isKing(before.pieces.get(square)) ? 'kings' : 'men']++;
    if (isCrowning(before, move)) own.crowns++;
  }
  const { crowns, ...takes } = made[side];
  const { crowns: concedes, ...gives } = made[opponentOf(side)];
  return { side, gives, takes, crowns, concedes, ending: endingOf(history) };
}

/** How many more pieces the side takes than it gives, whatever they are. */
export const piecesWon = ({ gives, takes }: Ledger): number => countOf(takes) - countOf(gives);
