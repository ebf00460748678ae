import type { Position } from '../../core/board/position';
import type { Square } from '../../core/board/square';
import { hopTree } from '../../core/rules/hop-tree';

/** One press of the clicker. */
export interface Slide {
  /** The number of hops made. */
  readonly hop: number;
  /** The squares that the class may vote on: pieces that could start, or landings. */
  readonly choices?: readonly Square[];
  /** The path that the choices would continue. */
  readonly after?: readonly Square[];
  readonly isLast: boolean;
}

/** The bare position, then each hop. With no capture, the second slide says so. */
export function slidesOf(
  position: Position,
  path: readonly Square[] | undefined,
  stopsAtForks: boolean,
): Slide[] {
  if (!path)
    return [
      { hop: 0, isLast: false },
      { hop: 0, isLast: true },
    ];
  const tree = hopTree(position);
  const slides: Slide[] = [{ hop: 0, isLast: false }];
  for (let length = 0; length < path.length; length++) {
    const after = path.slice(0, length);
    const choices = stopsAtForks ? tree.choices(after) : [];
    if (choices.length > 1)
      slides.push({ hop: Math.max(0, length - 1), choices, after, isLast: false });
    if (length > 0) slides.push({ hop: length, isLast: length === path.length - 1 });
  }
  return slides;
}
