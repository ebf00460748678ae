import { sharedLength } from '../../core/board/square';
import type { Moment, Tree } from '../../core/tasks/walk';

export type Path = readonly number[];

export interface TreeNode {
  readonly key: string;
  readonly path: Path;
  readonly parent: TreeNode | undefined;
  /** `fresh` has children that the search has not come to. */
  readonly state: 'open' | 'folded' | 'fresh' | 'dead-end';
  row: number;
}

export const keyOf = (path: Path): string => path.join();

export const startsWith = (path: Path, start: Path): boolean =>
  start.length <= path.length && sharedLength(start, path) === start.length;

/** Of a deeper way, only the end is drawn. */
const MOST_LEVELS = 24;

/** The choices after a path that the search has tried by a moment. */
function triedBy({ path, event }: Moment, parent: Path, choices: Path): Path {
  if (!startsWith(path, parent)) return choices;
  if (path.length > parent.length)
    return choices.slice(0, choices.indexOf(path[parent.length]!) + 1);
  return event === 'take-back' || event === 'end' ? choices : [];
}

/**
 * The visible nodes in the order of the search, each level packed so that no two meet. The way to
 * `current` is always unfolded. With `grownTo`, the tree ends where the search has got to.
 */
export function layOut(
  tree: Tree,
  unfolded: ReadonlySet<string>,
  current: Path,
  grownTo?: Moment,
): TreeNode[] {
  const nodes: TreeNode[] = [];
  const freeRows: number[] = [];
  function add(path: Path, parent: TreeNode | undefined, highest: number): TreeNode {
    const key = keyOf(path);
    const choices = tree.accepts(path) ? tree.choices(path) : [];
    const tried = grownTo ? triedBy(grownTo, path, choices) : choices;
    const isOpen = unfolded.has(key) || (path.length < current.length && startsWith(current, path));
    const node: TreeNode = {
      key,
      path,
      parent,
      row: Math.max(highest, freeRows[path.length] ?? 0),
      state:
        choices.length === 0
          ? 'dead-end'
          : tried.length === 0
            ? 'fresh'
            : isOpen
              ? 'open'
              : 'folded',
    };
    nodes.push(node);
    if (node.state === 'open') {
      const rows = tried.map(
        (choice) => add([...path, choice], node, node.row - tried.length + 1).row,
      );
      node.row = Math.max(node.row, Math.floor((rows[0]! + rows.at(-1)!) / 2));
    }
    freeRows[path.length] = node.row + 1;
    return node;
  }
  const root = current.slice(0, Math.max(0, current.length - MOST_LEVELS));
  const first = tree.choices(root);
  for (const choice of grownTo ? triedBy(grownTo, root, first) : first)
    add([...root, choice], undefined, 0);
  return nodes;
}
