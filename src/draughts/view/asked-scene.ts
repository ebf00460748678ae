import { knightScene, queensScene } from '../../backtracking/scenes';
import type { Square } from '../../core/board/square';
import type { Ask } from '../../core/live/messages';
import { replayOf } from '../../core/rules/replay';
import type { Mark, Scene } from '../../ui/board/scene';
import { journeyOf, type PositionView } from './use-view';

/** A queens' or a knight's question, with a square that is chosen in it. */
export function sceneOfSquares(
  ask: Exclude<Ask, { kind: 'move' }>,
  chosen: readonly Square[] = [],
): Scene {
  const marks = ask.wanted.map((square): Mark => ({ square, kind: 'wanted' }));
  if (ask.kind === 'queen') return { ...queensScene(ask.size, [...ask.queens, ...chosen]), marks };
  const path = [...ask.path, ...chosen];
  return knightScene(ask.size, path, path.length - 1, marks);
}

/** A position to move in, with the part of a capture that is made already. */
export function sceneOfMove(
  view: PositionView,
  { after, wanted, isFlipped }: Extract<Ask, { kind: 'move' }>,
  path: readonly Square[] = after,
): Scene {
  return {
    ...view.scene,
    flipped: isFlipped,
    journey:
      path.length > 0
        ? journeyOf(replayOf(view.position, path), path.length - 1, false)
        : undefined,
    marks: wanted ? [{ kind: 'wanted', square: wanted }] : [],
  };
}
