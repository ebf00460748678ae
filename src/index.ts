// The `.js` endings let the declarations resolve under every module setting of TypeScript.
export { DamaError } from './library/error.js';
export {
  dama,
  moves,
  perft,
  readPosition,
  readPositions,
  RULES,
  solve,
} from './library/draughts.js';
export type {
  Answer,
  Pair,
  PerftOptions,
  Position,
  ReadOptions,
  Route,
  Rules,
  Solution,
  SolveOptions,
} from './library/draughts.js';
export { countQueens, queens } from './library/queens.js';
export type { QueensOptions } from './library/queens.js';
export { countKnightPaths, knightPaths } from './library/knight.js';
export type { KnightQuestion } from './library/knight.js';
