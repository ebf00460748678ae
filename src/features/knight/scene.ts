import type { Square } from '../../core/board/square';
import type { Mark, Scene } from '../../ui/board/scene';

const EMPTY_BOARD: Scene['figures'] = new Map();

export function knightScene(
  size: number,
  path: readonly Square[],
  at: number,
  marks: readonly Mark[],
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
