import { useEffect, useMemo, useRef, useState, type JSX, type KeyboardEvent } from 'react';
import { hopTree } from '../../../core/rules/hop-tree';
import { replayOf } from '../../../core/rules/replay';
import type { Summary } from '../../../core/solver/search';
import { journeyOf, type PositionView } from '../../../draughts/use-view';
import { reveal, revealBoard } from '../../../ui/controls/reveal';
import { Stage } from '../../../ui/layout/Workbench';
import { PlayerBar } from '../../../ui/player/PlayerBar';
import { usePlayer } from '../../../ui/player/use-player';
import { useJob, useLatest } from '../../../workers/use-job';
import { EditableBoard } from '../EditableBoard';
import { capturesPage, type CapturesPage } from '../page';
import { firstUnfolded, keyOf, layOut, walkOf, type TreeNode } from './layout';
import { describeMoment, isKnownBest } from './verdicts';
import './tree.css';

const [COLUMN, ROW] = [56, 48];
const centre = ({ path, row }: TreeNode): [number, number] => [
  (path.length - 0.5) * COLUMN,
  (row + 0.5) * ROW,
];

export default function TreeTab({
  view,
  page,
  summary,
}: {
  view: PositionView;
  page: CapturesPage;
  summary: Summary | undefined;
}): JSX.Element {
  const { position, t, write } = view;
  const tree = useMemo(() => hopTree(position), [position]);
  const walk = useMemo(() => walkOf(tree), [tree]);
  const player = usePlayer(walk, page.moment ?? walk.first, (moment) =>
    capturesPage.step({ moment }),
  );
  const { path, event } = player.frame;
  const current = useMemo(() => (event === 'take-back' ? path.slice(0, -1) : path), [path, event]);

  const opening = useMemo(() => firstUnfolded(tree), [tree]);
  const [folding, setFolding] = useState({ opening, unfolded: opening });
  const unfolded = folding.opening === opening ? folding.unfolded : opening;
  const nodes = useMemo(() => layOut(tree, unfolded, current), [tree, unfolded, current]);

  // Asked of the parents only, and kept while the next answer is on its way, so that marks do not blink.
  const parents = useMemo(
    () => [[], ...nodes.filter(({ state }) => state === 'open').map((node) => node.path)],
    [nodes],
  );
  const branches = useJob(
    'bestBranches',
    summary?.counted ? [position, parents] : undefined,
  ).result;
  const found = useMemo(
    () =>
      branches &&
      new Set(
        parents.flatMap((parent, i) => branches[i]!.map((square) => keyOf([...parent, square]))),
      ),
    [parents, branches],
  );
  const marked = useLatest(found, tree);
  const isBest = (node: TreeNode): boolean =>
    marked?.has(node.key) || isKnownBest(position, summary, node);

  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const item = list.current?.querySelector<HTMLElement>('[aria-selected=true]');
    if (item) reveal(item);
    if (list.current?.contains(document.activeElement)) item?.focus({ preventScroll: true });
  }, [current]);

  function choose(node: TreeNode): void {
    const changed = new Set(unfolded);
    for (let above = node.parent; above; above = above.parent) changed.add(above.key);
    if (node.state === 'folded') changed.add(node.key);
    else if (node.key === keyOf(current)) changed.delete(node.key);
    setFolding({ opening, unfolded: changed });
    player.goTo({ path: node.path, event: 'place' });
    if (node.state !== 'folded') revealBoard();
  }

  function onKeyDown(keyEvent: KeyboardEvent, index: number): void {
    const neighbour = nodes[index + ({ ArrowUp: -1, ArrowDown: 1 }[keyEvent.key] ?? NaN)];
    if (!neighbour) return;
    keyEvent.preventDefault();
    player.goTo({ path: neighbour.path, event: 'place' });
  }

  const replay = useMemo(
    () => (path.length > 0 ? replayOf(position, path) : undefined),
    [position, path],
  );
  const journey = replay && journeyOf(replay, current.length - 1, event === 'take-back');
  const width = COLUMN * nodes.reduce((deepest, node) => Math.max(deepest, node.path.length), 0);
  const height = ROW * ((nodes.at(-1)?.row ?? -1) + 1);
  return (
    <>
      <Stage
        board={<EditableBoard view={view} overlay={{ journey }} />}
        caption={
          nodes.length > 0 ? describeMoment(view, player.frame, replay, summary) : t('tree.empty')
        }
      >
        <PlayerBar player={player} />
      </Stage>
      <p className="muted">{t(nodes.length > 0 ? 'tree.legend' : 'tree.empty')}</p>
      {nodes.length > 0 && (
        <div className="scrolls">
          <div
            ref={list}
            role="tree"
            aria-label={t('tab.tree')}
            className="tree"
            style={{ width, height }}
          >
            <svg width={width} height={height} aria-hidden>
              {nodes
                .toSorted((a, b) => Number(isBest(a)) - Number(isBest(b)))
                .map((node) => {
                  if (!node.parent) return undefined;
                  const [[x, y], [fromX, fromY]] = [centre(node), centre(node.parent)];
                  return (
                    <path
                      key={node.key}
                      className={isBest(node) ? 'is-best' : undefined}
                      d={`M${fromX} ${fromY}V${y}H${x}`}
                    />
                  );
                })}
            </svg>
            {nodes.map((node, index) => {
              const { key, state } = node;
              const [left, top] = centre(node);
              const name = write(node.path.at(-1)!);
              const notes = [
                name,
                isBest(node) && t('tree.best'),
                state === 'dead-end' && t('tree.ends', { count: node.path.length - 1 }),
              ];
              return (
                <button
                  key={key}
                  type="button"
                  role="treeitem"
                  aria-label={notes.filter(Boolean).join(', ')}
                  aria-level={node.path.length}
                  aria-expanded={state === 'dead-end' ? undefined : state === 'open'}
                  aria-selected={key === keyOf(current)}
                  tabIndex={
                    key === keyOf(current) || (current.length === 0 && index === 0) ? 0 : -1
                  }
                  data-state={state}
                  className={isBest(node) ? 'is-best' : undefined}
                  style={{ left, top }}
                  onClick={() => choose(node)}
                  onKeyDown={(keyEvent) => onKeyDown(keyEvent, index)}
                >
                  <span>{name}</span>
                </button>
              );
            })}
          </div>
        </div>
      )}
    </>
  );
}
