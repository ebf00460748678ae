import type { Position, Route } from '../../core/board/position';
import { sharedLength, type Square } from '../../core/board/square';
import { chainAlong } from '../../core/rules/chain';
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

/** A whole move that begins with `start`: a best one if any does, or else by the first hop each time. */
export function routeFrom(
  position: Position,
  start: readonly Square[],
  best: readonly Route[],
): readonly Square[] {
  const known = best.find(({ path }) => sharedLength(start, path) === start.length);
  if (known) return known.path;
  const chain = chainAlong(position, start);
  for (let [hop] = chain.options(); hop; [hop] = chain.options()) chain.push(hop);
  return chain.route().path;
}
