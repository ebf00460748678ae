/**
 * What a table holds for a position: 0 for a draw, and otherwise its plies plus one. So the side
 * to move loses with an odd code, and wins with an even one.
 */
export type Code = number;

export const DRAWN: Code = 0;
export const NO_MOVE: Code = 1;

export const isLoss = (code: Code): boolean => (code & 1) === 1;
export const isWin = (code: Code): boolean => code !== DRAWN && !isLoss(code);

/** Ranks moves: a quick win first, then a slow one, a draw, a slow loss and a quick one. */
export type Merit = number;

const BEYOND_CODES = 0x10000;

/** Below that of any move. */
export const NO_MERIT: Merit = -BEYOND_CODES;

/** Of a move that leaves the opponent with this code. */
export const meritOf = (after: Code): Merit =>
  after === DRAWN ? 0 : isLoss(after) ? BEYOND_CODES - after : after - BEYOND_CODES;

/** Of a position whose best move has this merit. */
export const codeOf = (best: Merit): Code =>
  best === 0 ? DRAWN : BEYOND_CODES - Math.abs(best) + 1;

/** A byte for each position, unless the table has an ending too long for that. */
export type Codes = Uint8Array | Uint16Array;
