import { mirrored, type Position } from '../board/position';
import { parseFen } from '../notation/fen';
import { RULE_SETS, type RulesId } from '../board/rule-sets';

const DRAWN_SIZE = 8;

/**
 * A position that is drawn for 8×8 with a1 dark, on the board of a rule set. A larger board grows
 * below and to the right, so that the far row stays the far row.
 */
export function fit(fen: string, rules: RulesId): Position {
  const { size, playing } = RULE_SETS[rules];
  const drawn = parseFen(fen, { rules, size: DRAWN_SIZE });
  const pieces = new Map(
    [...drawn.pieces].map(([square, piece]) => [square + size - DRAWN_SIZE, piece]),
  );
  const position = { ...drawn, size, pieces };
  return playing === 'h1' ? mirrored(position) : position;
}
