import { colourOf, isKing, type Colour } from '../board/piece';
import type { Position } from '../board/position';
import { RULE_SETS, type RulesId } from '../board/rule-sets';
import type { Ledger } from '../game/ledger';
import { flies } from '../rules/hops';
import { AlphaBeta, type Appraiser } from './alpha-beta';
import { FastBoard } from './fast-board';
import { heeding, type Limits } from './refereed';
import { WIN } from './score-table';

export type Score = number | 'win' | 'loss';

/** The exact search counts in halves of a man, so that its values are whole. */
export const MAN = 2;

export const worthOf = (rules: RulesId, king: boolean): number =>
  MAN * (king ? (flies(RULE_SETS[rules], king) ? 3 : 1.5) : 1);

/** How far one side is ahead. */
export function leadOf({ rules, pieces, turn }: Position, colour: Colour = turn): number {
  let lead = 0;
  for (const piece of pieces.values())
    lead += (colourOf(piece) === colour ? 1 : -1) * worthOf(rules, isKing(piece));
  return lead;
}

export const scoreOf = (position: Position, value: number): Score =>
  value === WIN ? 'win' : value === -WIN ? 'loss' : (value - leadOf(position)) / MAN;

/** A score as a number, for comparing. */
export const rankOf = (score: Score): number =>
  score === 'win' ? Infinity : score === 'loss' ? -Infinity : score;

/** The material that a line wins. */
export function balanceOf(rules: RulesId, { gives, takes, crowns, concedes }: Ledger): number {
  const [man, king] = [worthOf(rules, false), worthOf(rules, true)];
  const captured = (takes.men - gives.men) * man + (takes.kings - gives.kings) * king;
  return captured + (crowns - concedes) * (king - man);
}

export const materialAppraiser = (board: FastBoard, limits: Limits): Appraiser =>
  heeding(limits, { board, isExact: true, value: () => board.lead(), cutShort: () => undefined });

/** A search that knows only material and the end of the game. */
export function exactSearch(
  position: Position,
  megabytes: number,
  limits: Limits = 'ignored',
): AlphaBeta {
  const board = new FastBoard(position, (kind) => worthOf(position.rules, kind % 2 === 1));
  return new AlphaBeta(materialAppraiser(board, limits), megabytes);
}
