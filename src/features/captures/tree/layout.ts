import { sharedLength, type Square } from '../../../core/board/square';
import {
  nextMoment,
  previousMoment,
  START,
  END,
  type Moment,
  type Tree,
} from '../../../core/tasks/walk';
import type { Timeline } from '../../../ui/player/use-player';

export interface TreeNode {
  readonly key: string;
  readonly path: readonly Square[];
  readonly parent: TreeNode | undefined;
  /** A first child shares its parent's row. */
  readonly row: number;
  readonly state: 'open' | 'folded' | 'dead-end';
}

export const keyOf = (path: readonly Square[]): string => path.join();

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

/** The visible nodes in the order of the search. The way to `current` is always unfolded. */
export function layOut(
  tree: Tree,
  unfolded: ReadonlySet<string>,
  current: readonly Square[],
): TreeNode[] {
  const nodes: TreeNode[] = [];
  let row = 0;
  function add(path: readonly Square[], parent: TreeNode | undefined): void {
    const key = keyOf(path);
    const choices = tree.choices(path);
    const isOpen =
      unfolded.has(key) ||
      (path.length < current.length && sharedLength(path, current) === path.length);
    const node: TreeNode = {
      key,
      path,
      parent,
      row,
      state: choices.length === 0 ? 'dead-end' : isOpen ? 'open' : 'folded',
    };
    nodes.push(node);
    if (node.state === 'open') for (const square of choices) add([...path, square], node);
    else row++;
  }
  for (const square of tree.choices([])) add([square], undefined);
  return nodes;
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
