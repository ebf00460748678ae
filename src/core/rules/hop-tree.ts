import type { Position } from '../board/position';
import type { Tree } from '../tasks/walk';
import { gridOf } from './grid';
import { chainAlong } from './chain';
import { capturers } from './moves';

/** All captures of a position as a tree. A path is a start square followed by landings. */
export const hopTree = (position: Position): Tree => ({
  choices: (path) =>
    path.length === 0
      ? capturers(gridOf(position))
      : chainAlong(position, path)
          .options()
          .map((hop) => hop.to),
  accepts: () => true,
});
