import { useMemo, useState, type CSSProperties, type JSX } from 'react';
import type { SearchSpec } from '../../core/lecture/searches';
import { previousStep, type Step } from '../../core/tasks/backtracking';
import type { Tree } from '../../core/tasks/walk';
import { useT } from '../../i18n/language';
import { useJob } from '../../workers/use-job';
import type { Watching } from '../params';
import type { Subject } from '../subject';
import { keyOf, layOut, startsWith, type Path, type TreeNode } from '../tree/layout';
import { SearchTree, type NodeLook } from '../tree/SearchTree';
import styles from '../search.module.css';

/** A small tree stays whole. Of a larger one the latest tries stay in view, and older branches fold. */
const [WHOLE_UP_TO, LATEST] = [64, 24];

function unfoldedAt(tree: Tree, from: Step): Set<string> {
  const unfolded = new Set<string>();
  const earliest = from.tries <= WHOLE_UP_TO ? 0 : from.tries - LATEST;
  for (
    let step: Step | undefined = from;
    step && step.tries > earliest;
    step = previousStep(tree, step)
  ) {
    const { path } = step.moment;
    for (
      let length = path.length - 1;
      length > 0 && !unfolded.has(keyOf(path.slice(0, length)));
      length--
    )
      unfolded.add(keyOf(path.slice(0, length)));
  }
  return unfolded;
}

type Verdicts = ReadonlyMap<string, boolean | undefined>;

/** Whether each finished branch held a solution. The worker is asked about each once while it is in view. */
function useVerdicts(spec: SearchSpec, branches: readonly TreeNode[]): Verdicts {
  const [known, setKnown] = useState<{ spec: SearchSpec; verdicts: Verdicts }>();
  const verdicts = known?.spec === spec ? known.verdicts : undefined;
  const asked = useMemo(
    () => branches.filter(({ key }) => !verdicts?.has(key)).map(({ path }) => path),
    [branches, verdicts],
  );
  const { result } = useJob('judgeBranches', asked.length > 0 ? [spec, asked] : undefined);
  if (result)
    setKnown({
      spec,
      verdicts: new Map(
        branches.map(({ key, path }) => [
          key,
          verdicts?.has(key) ? verdicts.get(key) : result[asked.indexOf(path)],
        ]),
      ),
    });
  return verdicts ?? new Map();
}

interface GrowingTreeProps {
  readonly subject: Subject;
  readonly watching: Watching;
  readonly onChoose: (path: Path) => void;
}

/** A deeper tree would have to shrink until nobody could read it. */
const DEEPEST_ON_PAPER = 16;

/** The tree of all that a search has tried. */
export function GrowingTree({
  subject,
  watching: { step, furthest = step },
  onChoose,
}: GrowingTreeProps): JSX.Element {
  const t = useT();
  const { search, spec } = subject;
  const { path } = step.moment;
  const edge = furthest.moment;
  const nodes = useMemo(
    () => layOut(search, unfoldedAt(search, furthest).add(keyOf(path)), path, furthest.moment),
    [search, furthest, path],
  );
  const branches = useMemo(
    () =>
      nodes.filter(
        ({ state, path: own }) =>
          state !== 'dead-end' &&
          (!startsWith(edge.path, own) ||
            (edge.event === 'take-back' && own.length === edge.path.length)),
      ),
    [nodes, edge],
  );
  const verdicts = useVerdicts(spec, branches);

  function markOf({ key, state, path: own }: TreeNode): NodeLook['mark'] {
    if (edge.event === 'try' && key === keyOf(edge.path)) return undefined;
    const isWon =
      state === 'dead-end'
        ? own.length === search.depth && search.accepts(own)
        : branches.some((branch) => branch.key === key)
          ? verdicts.get(key)
          : undefined;
    return isWon === undefined ? undefined : isWon ? 'won' : 'failed';
  }

  function lookOf(node: TreeNode): NodeLook {
    const mark = markOf(node);
    return { name: subject.nameOf(node.path), mark, notes: [!!mark && t(`watch.mark.${mark}`)] };
  }

  const style: CSSProperties & Record<'--depth', number> = { '--depth': search.depth };
  const choose = (node: TreeNode): void => onChoose(node.path);
  return (
    <section
      className={`card ${styles.treeCard} projected`}
      data-unprinted={search.depth > DEEPEST_ON_PAPER || undefined}
      aria-busy={branches.some(({ key }) => !verdicts.has(key))}
    >
      <div className={`spread ${styles.viewHead}`}>
        <h2 className="subheading">{t('tab.tree')}</h2>
        <span className="muted">{t('watch.tries', { count: step.tries })}</span>
      </div>
      <div className={`scrolls ${styles.treeBox}`} style={style}>
        {nodes.length > 0 && (
          <SearchTree
            nodes={nodes}
            current={path}
            lookOf={lookOf}
            onChoose={choose}
            onReach={choose}
          />
        )}
      </div>
      <small className="muted">
        {t(nodes.length > 0 ? 'watch.legend' : 'watch.noTree')}{' '}
        {nodes.length > 0 && <span data-prompt>{t('watch.pick')}</span>}
      </small>
    </section>
  );
}
