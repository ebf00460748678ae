/** The codes of `core/endings/code.ts`: 0 for a draw, and otherwise the plies plus one, so a loss is odd. */
export type Code = i32;

export const DRAWN: Code = 0;
export const NO_MOVE: Code = 1;

export function isLoss(code: Code): bool {
  return (code & 1) !== 0;
}

/** Ranks moves: a quick win first, then a slow one, a draw, a slow loss and a quick one. */
export type Merit = i32;

export const BEYOND_CODES = 0x10000;
/** Below that of any move. */
export const NO_MERIT: Merit = -BEYOND_CODES;

/** Of a move that leaves the opponent with this code. */
export function meritOf(after: Code): Merit {
  const size = (BEYOND_CODES - after) & (BEYOND_CODES - 1);
  return size * (2 * (after & 1) - 1);
}

/** Of a position whose best move has this merit. */
export function codeOf(best: Merit): Code {
  return (BEYOND_CODES + 1 - abs(best)) * i32(best !== 0);
}
