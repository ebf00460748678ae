import { Refusal } from '../problem';
import { sameOutcome, type Move } from '../rules/moves';
import { sortedBy } from '../tasks/random';
import { positionAlong, startsWith } from './line';
import { legalAlong } from './referee';
import {
  childrenAt,
  DEEPEST_VARIATION,
  lineOf,
  mainLine,
  mainMoves,
  measure,
  MOST_MOVES,
  nodeOf,
  nodesAlong,
  type Branching,
  type MoveNode,
  type Study,
} from './study';

/** A changed study, and the place in it that the change leads to. */
export interface Edited {
  readonly study: Study;
  readonly branching: Branching;
}

/** Rebuilds the nodes above a change, in a loop because a line may be thousands of moves long. */
function withChildren(study: Study, branching: Branching, children: readonly MoveNode[]): Study {
  const nodes = nodesAlong(study, branching);
  const moves = nodes.reduceRight(
    (below, node, ply) =>
      (nodes[ply - 1]?.children ?? study.moves).with(branching[ply]!, { ...node, children: below }),
    children,
  );
  return { ...study, moves };
}

/** Refuses a study that has outgrown what Dama reads. */
function checked(study: Study): Study {
  const { count, depth } = measure(study);
  if (count > MOST_MOVES) throw new Refusal('too-many-moves', { max: MOST_MOVES });
  if (depth > DEEPEST_VARIATION) throw new Refusal('too-deep', { max: DEEPEST_VARIATION });
  return study;
}

/** A move that is there already is followed, also by other landings; a new one becomes the last variation. */
export function addMove(study: Study, branching: Branching, move: Move): Edited {
  const children = childrenAt(study, branching);
  const known = children.findIndex((child) => sameOutcome(child.move, move));
  if (known >= 0) return { study, branching: [...branching, known] };
  return addLine(study, branching, nodeOf(move));
}

function addLine(study: Study, branching: Branching, first: MoveNode): Edited {
  const children = childrenAt(study, branching);
  return {
    study: checked(withChildren(study, branching, [...children, first])),
    branching: [...branching, children.length],
  };
}

type Annotations = Partial<Pick<MoveNode, 'lead' | 'comment' | 'marks' | 'shapes'>>;

/** With an empty branching, the comment and shapes are those of the first position. */
export function annotate(study: Study, branching: Branching, change: Annotations): Study {
  const { comment = study.comment, shapes = study.shapes } = change;
  if (branching.length === 0) return { ...study, comment, shapes };
  const [above, index] = [branching.slice(0, -1), branching.at(-1)!];
  const siblings = childrenAt(study, above);
  return withChildren(study, above, siblings.with(index, { ...siblings[index]!, ...change }));
}

/** Deletes a move with all that follows it. */
export function deleteFrom(study: Study, branching: Branching): Edited {
  const above = branching.slice(0, -1);
  const others = childrenAt(study, above).toSpliced(branching.at(-1)!, 1);
  return { study: withChildren(study, above, others), branching: above };
}

/** The first move of the innermost variation that holds a place. It is empty on the main line. */
export const variationOf = (branching: Branching): Branching =>
  branching.slice(0, branching.findLastIndex((index) => index > 0) + 1);

/** The index of a copy of the first of these moves, or 0. */
const twinAmong = ([first, ...others]: readonly MoveNode[]): number =>
  others.findIndex(({ move }) => sameOutcome(move, first!.move)) + 1;

const isAnnotated = ({ shapes, marks, comment }: MoveNode): boolean =>
  shapes.length + marks.length > 0 || !!comment;

/** Lets the innermost variation change places with the line that it leaves. */
export function promote(study: Study, branching: Branching): Edited {
  const variation = variationOf(branching);
  if (variation.length === 0) return { study, branching };
  const [above, index] = [variation.slice(0, -1), variation.at(-1)!];
  const siblings = childrenAt(study, above);
  const [first, own] = [siblings[0]!, siblings[index]!];
  // A variation that only goes on from the line's last move joins that move.
  const children =
    index === twinAmong(siblings) && first.children.length === 0 && !isAnnotated(own)
      ? siblings.toSpliced(index, 1).with(0, { ...first, children: own.children })
      : [own, ...siblings.toSpliced(index, 1)];
  return {
    study: checked(withChildren(study, above, children)),
    branching: branching.with(above.length, 0),
  };
}

/**
 * Adds moves from a place on, following those that are there already. They never lengthen the line
 * that they follow: past its end, they become a variation of its last move.
 */
export function graft(study: Study, branching: Branching, moves: readonly Move[]): Edited {
  let [reached, followed] = [branching, 0];
  for (const move of moves) {
    const index = childrenAt(study, reached).findIndex((child) => sameOutcome(child.move, move));
    if (index < 0) break;
    [reached, followed] = [[...reached, index], followed + 1];
  }
  const rest = moves.slice(followed);
  const last = nodesAlong(study, reached).at(-1);
  if (rest.length === 0) return { study, branching: reached };
  return last && last.children.length === 0
    ? addLine(study, reached.slice(0, -1), nodeOf(last.move, lineOf(rest)))
    : addLine(study, reached, lineOf(rest)[0]!);
}

/**
 * The moves of a game's `old` line that can follow its corrected main line. New moves may replace old
 * ones or come between them, so it goes on from wherever most are legal. Nothing if none is left.
 */
export function leftBehind({ position, moves }: Study, old: readonly Move[]): Move[] | undefined {
  const line = mainMoves(moves);
  if (startsWith(old, line) || startsWith(line, old)) return undefined;
  // How far into the old line the new one reaches, where a move may have come one turn earlier.
  let used = 0;
  for (const [ply, move] of line.entries()) {
    const at = old.slice(used, ply + 3).findIndex((own) => sameOutcome(own, move));
    used += at + 1;
  }
  const end = positionAlong(position, line);
  const paths = old.map(({ path }) => path);
  const starts = paths
    .map((_, i) => i)
    .slice(Math.min(used, line.length), Math.max(used, line.length) + 1);
  const [most = []] = sortedBy(
    starts.map((i) => legalAlong(end, paths.slice(i))),
    ({ length }) => -length,
  );
  return most.length > 0 || Math.max(used, line.length) < old.length ? most : undefined;
}

export const extend = (study: Study, moves: readonly Move[]): Edited => ({
  study: addLine(
    study,
    mainLine(study.moves).map(() => 0),
    lineOf(moves)[0]!,
  ).study,
  branching: [...mainLine(study.moves), ...moves].map(() => 0),
});

/** A move after the end of the main line, which stays as it is: the move follows a copy of its last. */
export function addAfterEnd(study: Study, end: Branching, move: Move): Edited {
  const above = end.slice(0, -1);
  const siblings = childrenAt(study, above);
  const twin = twinAmong(siblings);
  const edited =
    twin > 0
      ? { study, branching: [...above, twin] }
      : addLine(study, above, nodeOf(siblings[0]!.move));
  return addMove(edited.study, edited.branching, move);
}

/** Such a copy goes again once nothing follows it. */
export function withoutBareTwin({ study, branching }: Edited): Edited {
  const [above, index] = [branching.slice(0, -1), branching.at(-1)];
  const siblings = childrenAt(study, above);
  const own = index && index === twinAmong(siblings) ? siblings[index] : undefined;
  const isBare = own && own.children.length === 0 && !isAnnotated(own);
  return isBare
    ? { ...deleteFrom(study, branching), branching: [...above, 0] }
    : { study, branching };
}
