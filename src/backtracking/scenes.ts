import type { Square } from '../core/board/square';
import { parseSquares } from '../core/notation/squares';
import { screenOf, type Exhibit } from '../core/sets/exhibit';
import type { Mark, Scene } from '../ui/board/scene';

const EMPTY_BOARD: Scene['figures'] = new Map();

export function knightScene(
  size: number,
  path: readonly Square[],
  at: number,
  marks: readonly Mark[] = [],
): Scene {
  const journey = {
    path,
    at,
    movers: path.map(() => 'knight' as const),
    taken: [],
    liftsAtEnd: false,
    complete: false,
    showsAhead: true,
  };
  return {
    size,
    isA1Dark: true,
    figures: EMPTY_BOARD,
    marks,
    journey: path.length > 0 ? journey : undefined,
  };
}

export const queensScene = (size: number, queens: readonly Square[]): Scene => ({
  size,
  isA1Dark: true,
  figures: new Map(queens.map((square) => [square, 'chess-queen'])),
});

export function exhibitScene(exhibit: Exhibit): Scene {
  const { size } = exhibit;
  const squares = parseSquares(exhibit.squares, size);
  const scene =
    screenOf(exhibit) === 'queens'
      ? queensScene(size, squares)
      : knightScene(size, squares, squares.length - 1);
  return { ...scene, coordinates: 'none' };
}
