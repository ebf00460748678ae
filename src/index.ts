// The `.js` endings let the declarations resolve under every module setting of TypeScript.
export { DamaError } from './library/error.js';
export { readPosition, readPositions, RULES } from './library/positions.js';
export type { Position, ReadOptions, Route, Rules } from './library/positions.js';
export { dama, moves, perft, solve } from './library/draughts.js';
export type { Answer, Pair, PerftOptions, Solution, SolveOptions } from './library/draughts.js';
export { play, readGames } from './library/games.js';
export type { Game } from './library/games.js';
export { analyse } from './library/analyse.js';
export type { AnalyseOptions, LookAhead } from './library/analyse.js';
export { verify } from './library/verify.js';
export type { Verified, VerifyOptions } from './library/verify.js';
export { check } from './library/check.js';
export type { CheckOptions, Fault, Mark } from './library/check.js';
export { countQueens, queens } from './library/queens.js';
export type { QueensOptions } from './library/queens.js';
export { countKnightPaths, knightPaths } from './library/knight.js';
export type { KnightQuestion } from './library/knight.js';
