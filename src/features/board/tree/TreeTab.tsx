import { useEffect, useMemo, useRef, useState, type CSSProperties, type JSX } from 'react';
import { ProgramView } from '../../../backtracking/ProgramView';
import { keyOf, layOut, type TreeNode } from '../../../backtracking/tree/layout';
import { SearchTree, type NodeLook } from '../../../backtracking/tree/SearchTree';
import { damaProgram } from '../../../core/lecture/dama-program';
import { hopTree } from '../../../core/rules/hop-tree';
import { replayOf } from '../../../core/rules/replay';
import type { Summary } from '../../../core/solver/search';
import { journeyOf, type PositionView } from '../../../draughts/view/use-view';
import { Checkbox } from '../../../ui/controls/fields';
import { bringIntoView, revealBoard } from '../../../ui/controls/reveal';
import { Stage } from '../../../ui/layout/Workbench';
import { PlayerBar } from '../../../ui/player/PlayerBar';
import { usePlayer } from '../../../ui/player/use-player';
import { useJob, useLatest } from '../../../workers/use-job';
import { EditableBoard } from '../EditableBoard';
import { stepThrough } from '../editing';
import { boardPage, showsSearch, type BoardPage } from '../page';
import { describeMoment, isKnownBest } from './verdicts';
import { firstUnfolded, walkOf } from './walk';
import searchStyles from '../../../backtracking/search.module.css';
import styles from '../board.module.css';

export default function TreeTab({
  view,
  page,
  summary,
}: {
  view: PositionView;
  page: BoardPage;
  summary: Summary | undefined;
}): JSX.Element {
  const { position, t, write } = view;
  const tree = useMemo(() => hopTree(position), [position]);
  const walk = useMemo(() => walkOf(tree), [tree]);
  const player = usePlayer(walk, page.moment ?? walk.first, (moment) =>
    stepThrough(position, { moment }),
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

  function lookOf(node: TreeNode): NodeLook {
    const ends = node.state === 'dead-end';
    return {
      name: write(node.path.at(-1)!),
      mark: isBest(node) ? 'won' : ends && summary?.proved ? 'failed' : undefined,
      notes: [
        isBest(node) && t('tree.best'),
        ends && t('tree.ends', { count: node.path.length - 1 }),
      ],
    };
  }

  function choose(node: TreeNode): void {
    const changed = new Set(unfolded);
    for (let above = node.parent; above; above = above.parent) changed.add(above.key);
    if (node.state === 'folded') changed.add(node.key);
    else if (node.key === keyOf(current)) changed.delete(node.key);
    setFolding({ opening, unfolded: changed });
    player.goTo({ path: node.path, event: 'place' });
    if (node.state !== 'folded') revealBoard();
  }

  // On a phone the tab lies far down the page, and its card then moves up next to the board.
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (scrollY === 0) return;
    scrollTo(0, 0);
    bringIntoView(box.current);
  }, []);

  const program = useMemo(() => damaProgram(position), [position]);

  const replay = useMemo(
    () => (path.length > 0 ? replayOf(position, path) : undefined),
    [position, path],
  );
  const journey = replay && journeyOf(replay, current.length - 1, event === 'take-back');
  const style: CSSProperties & Record<'--depth', number> = {
    '--depth': 1 + (summary?.captures ?? position.pieces.size),
  };
  const drawn = nodes.length > 0 && (
    <div ref={box} className={`scrolls ${searchStyles.treeBox}`} style={style}>
      <SearchTree
        nodes={nodes}
        current={current}
        lookOf={lookOf}
        onChoose={choose}
        onReach={(node) => player.goTo({ path: node.path, event: 'place' })}
      />
    </div>
  );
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
      <div className={`spread ${styles.treeChoices}`}>
        <small className="muted">{t(nodes.length > 0 ? 'tree.legend' : 'tree.empty')}</small>
        {(program || page.showsProgram) && (
          <Checkbox
            label={t('tree.program')}
            checked={page.showsProgram}
            onChange={(showsProgram) => boardPage.step({ showsProgram })}
          />
        )}
      </div>
      {showsSearch(page) ? (
        <div className={`${searchStyles.searchViews} projected`}>
          <div className={`card ${searchStyles.treeCard}`}>{drawn}</div>
          {program && page.showsProgram ? (
            <ProgramView program={program} moment={player.frame} />
          ) : (
            page.showsProgram && <p className="note">{t('tree.noProgram')}</p>
          )}
        </div>
      ) : (
        drawn
      )}
    </>
  );
}
