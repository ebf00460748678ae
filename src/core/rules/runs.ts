import type { Route } from '../board/position';
import type { MoveRules } from '../board/rule-sets';
import { columnOf, rowOf, squareAt, type Direction, type Square } from '../board/square';
import { allDirections } from './hops';

const heading = (from: Square, to: Square): Direction =>
  squareAt(Math.sign(columnOf(to) - columnOf(from)), Math.sign(rowOf(to) - rowOf(from)));

/**
 * The path that stands for all routes which differ only in where they touch down between two victims
 * in a straight line: it lands just behind the first.
 */
export function plainestPath(rules: MoveRules, { path, taken }: Route): Square[] {
  return path.map((square, i) => {
    if (i === 0 || i === path.length - 1) return square;
    const way = heading(path[i - 1]!, square);
    if (way !== heading(square, path[i + 1]!)) return square;
    const isDouble = !allDirections(rules).includes(way);
    return taken[i - 1]! + (isDouble ? 2 * way : way);
  });
}

export const isPlainest = (rules: MoveRules, route: Route): boolean =>
  plainestPath(rules, route).every((square, i) => square === route.path[i]);
