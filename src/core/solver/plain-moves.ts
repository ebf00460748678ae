import type { Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { gridOf, hasKing, type Grid } from '../rules/grid';
import {
  capturers,
  deadEnds,
  legalMovesWithin,
  moveOf,
  quietMoves,
  type Move,
} from '../rules/moves';
import { weighsCaptures } from '../rules/priority';

/** Legal moves without the solver, which the first screen's script must not bring along. */

/** Where the rules weigh what is taken, the legal captures are the solver's answer and no more. */
export const needsSolver = (position: Position): boolean =>
  weighsCaptures(RULE_SETS[position.rules]) && capturers(gridOf(position)).length > 0;

/** The legal moves one at a time, for a position that does not need the solver. */
export function* freeMoves(position: Position): Generator<Move, void> {
  const grid = gridOf(position);
  const starts = capturers(grid);
  if (starts.length === 0) return yield* quietMoves(grid);
  const kings = grid.rules.priority.includes('byKing')
    ? starts.filter((start) => hasKing(grid, start))
    : [];
  for (const chain of deadEnds(grid, kings.length > 0 ? kings : starts)) {
    if (chain && !chain.couldHaveGoneOn()) yield moveOf(chain);
  }
}

/** A plain search of this many hops takes a few milliseconds. Past it, the solver is quicker. */
const FEW_HOPS = 5000;

/** The legal moves, unless the captures are too many for a plain search. */
export const fewLegalMoves = (grid: Grid): Move[] | undefined => legalMovesWithin(grid, FEW_HOPS);
