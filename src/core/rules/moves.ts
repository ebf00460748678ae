import type { Route } from '../board/position';
import { ascending, type Square } from '../board/square';
import { hasKing, moverSquares, type Grid } from './grid';
import { Chain, explore } from './chain';
import { AT_REST, hopsFrom, isFarRow, stepsFrom } from './hops';
import { compareHauls, type Haul } from './priority';

export interface Move extends Route {
  /** Whether the piece is a king once the move is over. */
  readonly king: boolean;
}

export const capturers = (grid: Grid, squares = moverSquares(grid)): Square[] =>
  squares.filter((square) => hopsFrom(grid, square, hasKing(grid, square), AT_REST).length > 0);

export const mustCapture = (grid: Grid): boolean =>
  moverSquares(grid).some(
    (square) => hopsFrom(grid, square, hasKing(grid, square), AT_REST).length > 0,
  );

export function moveOf(chain: Chain): Move {
  const { path, taken } = chain.route();
  return { path, taken, king: chain.king || isFarRow(chain.grid, chain.square) };
}

/** Explores the captures of every piece. It yields the chain at a dead end, and nothing between. */
export function* deadEnds(
  grid: Grid,
  starts = capturers(grid),
): Generator<Chain | undefined, void> {
  for (const start of starts) {
    const chain = new Chain(grid, start);
    try {
      for (const ended of explore(chain)) yield ended ? chain : undefined;
    } finally {
      chain.release();
    }
  }
}

export function quietMoves(grid: Grid, squares = moverSquares(grid)): Move[] {
  const moves: Move[] = [];
  for (const from of squares) {
    if (from === grid.resting) continue;
    const king = hasKing(grid, from);
    for (const to of stepsFrom(grid, from, king).sort(ascending)) {
      moves.push({ path: [from, to], taken: [], king: king || isFarRow(grid, to) });
    }
  }
  return moves;
}

/** Every legal move in the order of routes, by plain search; nothing if that takes more hops. */
export function legalMovesWithin(grid: Grid, mostHops: number): Move[] | undefined {
  const squares = moverSquares(grid);
  const starts = capturers(grid, squares);
  if (starts.length === 0) return quietMoves(grid, squares);

  let moves: Move[] = [];
  let best: Haul | undefined;
  let hops = 0;
  for (const chain of deadEnds(grid, starts)) {
    if (++hops > mostHops) return undefined;
    if (!chain) continue;
    const haul = chain.haul();
    const rank = best ? compareHauls(grid.rules.priority, haul, best) : 1;
    if (rank < 0 || chain.couldHaveGoneOn()) continue;
    if (rank > 0) [moves, best] = [[], haul];
    moves.push(moveOf(chain));
  }
  return moves;
}

/** For positions that are known to be small. Large ones need the solver. */
export const legalMoves = (grid: Grid): Move[] => legalMovesWithin(grid, Infinity)!;

/** Equal for two moves exactly when they leave the same position. */
export function outcomeKey(grid: Grid, { path, taken, king }: Move): string {
  const [start, end] = [path[0]!, path.at(-1)!];
  const unmoved = start === end && king === hasKing(grid, start);
  const mover = unmoved ? [0, 0, 0] : [start, end, Number(king)];
  return String.fromCharCode(...mover, ...taken.toSorted(ascending));
}

/** Whether two moves of one position have the same ends and take the same pieces. */
export const sameOutcome = (a: Move, b: Move): boolean =>
  a.path[0] === b.path[0] &&
  a.path.at(-1) === b.path.at(-1) &&
  a.king === b.king &&
  a.taken.length === b.taken.length &&
  a.taken.every((square) => b.taken.includes(square));
