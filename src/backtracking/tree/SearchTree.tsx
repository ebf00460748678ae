import { useEffect, useRef, type CSSProperties, type JSX, type KeyboardEvent } from 'react';
import { sortedBy } from '../../core/tasks/random';
import { useT } from '../../i18n/language';
import { keepRevealed } from '../../ui/controls/reveal';
import { keyOf, startsWith, type Path, type TreeNode } from './layout';
import '../../ui/layout/layouts/tree.css';
import styles from './SearchTree.module.css';

export interface NodeLook {
  readonly name: string;
  /** `won` leads to what is sought, and `failed` is known not to. */
  readonly mark?: 'won' | 'failed' | undefined;
  /** What a screen reader hears after the name. */
  readonly notes: readonly (string | false)[];
}

interface SearchTreeProps {
  readonly nodes: readonly TreeNode[];
  readonly current: Path;
  readonly lookOf: (node: TreeNode) => NodeLook;
  readonly onChoose: (node: TreeNode) => void;
  /** The arrow keys have reached a node. */
  readonly onReach: (node: TreeNode) => void;
}

/** In ems. A row's height is the style sheet's, since a finger needs more than a mouse. */
const [LETTER, AROUND_NAME] = [0.6, 2.6];

/** A search tree that runs from left to right. */
export function SearchTree({
  nodes,
  current,
  lookOf,
  onChoose,
  onReach,
}: SearchTreeProps): JSX.Element {
  const t = useT();
  const list = useRef<HTMLDivElement>(null);
  const currentKey = keyOf(current);
  useEffect(() => {
    const item = list.current?.querySelector<HTMLElement>('[aria-selected=true]');
    if (list.current?.contains(document.activeElement)) item?.focus({ preventScroll: true });
    return item ? keepRevealed(item, 30) : undefined;
  }, [currentKey, nodes.length]);

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const neighbour = nodes[index + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? NaN)];
    if (!neighbour) return;
    event.preventDefault();
    onReach(neighbour);
  }

  const levelOf = ({ path }: TreeNode): number => path.length - nodes[0]!.path.length;
  const looks = new Map(nodes.map((node) => [node, lookOf(node)]));
  const widths: number[] = [];
  for (const [node, { name }] of looks)
    widths[levelOf(node)] = Math.max(
      widths[levelOf(node)] ?? 0,
      AROUND_NAME + LETTER * name.length,
    );
  let width = 0;
  const centres = widths.map((own) => (width += own) - own / 2);
  const rows = nodes.reduce((most, { row }) => Math.max(most, row + 1), 1);
  const placed = (row: number, style: CSSProperties): CSSProperties & Record<'--row', number> => ({
    ...style,
    '--row': row,
  });
  const isOnWay = (node: TreeNode): true | undefined => startsWith(current, node.path) || undefined;

  function edgeTo(node: TreeNode): string {
    const [level, from] = [levelOf(node), node.parent!.row];
    const bend = centres[level]! - widths[level]! / 2;
    return `M${centres[level - 1]} ${from}H${bend}V${node.row}H${centres[level]}`;
  }
  // Edges overlap, so those that matter most are drawn last.
  const weightOf = (node: TreeNode): number =>
    isOnWay(node) ? 2 : Number(looks.get(node)!.mark === 'won');

  return (
    <div
      ref={list}
      role="tree"
      aria-label={t('tab.tree')}
      className={styles.tree}
      style={placed(rows, { width: `${width}em` })}
    >
      <svg viewBox={`0 -0.5 ${width} ${rows}`} preserveAspectRatio="none" aria-hidden>
        {sortedBy(
          nodes.filter(({ parent }) => parent),
          weightOf,
        ).map((node) => (
          <path
            key={node.key}
            data-mark={looks.get(node)!.mark}
            data-way={isOnWay(node)}
            d={edgeTo(node)}
          />
        ))}
      </svg>
      {[...looks].map(([node, { name, mark, notes }], index) => {
        const { key, state } = node;
        return (
          <button
            key={key}
            type="button"
            role="treeitem"
            aria-label={[name, ...notes].filter(Boolean).join(', ')}
            aria-level={node.path.length}
            aria-expanded={state === 'open' || state === 'folded' ? state === 'open' : undefined}
            aria-selected={key === currentKey}
            tabIndex={key === currentKey || (current.length === 0 && index === 0) ? 0 : -1}
            data-state={state}
            data-mark={mark}
            data-way={isOnWay(node)}
            style={placed(node.row, { left: `${centres[levelOf(node)]}em` })}
            onClick={() => onChoose(node)}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            <span>{name}</span>
          </button>
        );
      })}
    </div>
  );
}
