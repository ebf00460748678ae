import { keyOf } from '../../../backtracking/tree/layout';
import type { Square } from '../../../core/board/square';
import {
  END,
  nextMoment,
  previousMoment,
  START,
  type Moment,
  type Tree,
} from '../../../core/tasks/walk';
import type { Timeline } from '../../../ui/player/use-player';

const FIRST_SHOWN = 60;

/** The nodes to unfold at first: whole levels, for as long as they fit. */
export function firstUnfolded(tree: Tree): Set<string> {
  const open = new Set<string>();
  const childrenOf = (path: readonly Square[]): Square[][] =>
    tree.choices(path).map((square) => [...path, square]);
  let level = childrenOf([]);
  for (let shown = level.length; level.length > 0;) {
    const next = level.flatMap(childrenOf);
    if ((shown += next.length) > FIRST_SHOWN) break;
    for (const path of level) open.add(keyOf(path));
    level = next;
  }
  return open;
}

/** Every hop is legal, so the moment of trying one says nothing and is passed over. */
export function walkOf(tree: Tree): Timeline<Moment> {
  const skipping =
    (step: typeof nextMoment) =>
    (from: Moment): Moment | undefined => {
      let moment = step(tree, from);
      while (
        moment &&
        (moment.event === 'try' || (moment.event === 'take-back' && moment.path.length === 1))
      )
        moment = step(tree, moment);
      return moment === START ? undefined : moment;
    };
  const next = skipping(nextMoment);
  return { first: next(START) ?? END, last: END, next, previous: skipping(previousMoment) };
}
