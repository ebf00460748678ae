import {
  childrenAt,
  mainLine,
  nodesAlong,
  type Branching,
  type MoveNode,
  type Study,
} from './study';

/** A moment of a game: the moves that lead there, and how many hops of the last are made. */
export interface Cursor {
  readonly branching: Branching;
  /** Missing once that move is over. */
  readonly hop: number | undefined;
}

export const AT_START: Cursor = { branching: [], hop: undefined };

export const after = (branching: Branching): Cursor => ({ branching, hop: undefined });

const hopsOf = (node: MoveNode | undefined): number => (node ? node.move.path.length - 1 : 0);

const within = (branching: Branching, node: MoveNode | undefined, hop: number): Cursor => ({
  branching,
  hop: hop < hopsOf(node) ? hop : undefined,
});

/** One hop on, along the main continuation. */
export function nextCursor(study: Study, { branching, hop }: Cursor): Cursor | undefined {
  if (hop !== undefined) return within(branching, nodesAlong(study, branching).at(-1), hop + 1);
  const [child] = childrenAt(study, branching);
  return child && within([...branching, 0], child, 1);
}

export function previousCursor(study: Study, { branching, hop }: Cursor): Cursor | undefined {
  if (branching.length === 0) return undefined;
  const made = hop ?? hopsOf(nodesAlong(study, branching).at(-1));
  return made > 1 ? { branching, hop: made - 1 } : after(branching.slice(0, -1));
}

/** The line that runs through a place, to its last move. */
export const throughEnd = (study: Study, branching: Branching): Branching => [
  ...branching,
  ...mainLine(childrenAt(study, branching)).map(() => 0),
];

/** The move that could be played instead, at the nearest fork at or before a place. */
export function otherVariation(
  study: Study,
  branching: Branching,
  step: 1 | -1,
): Branching | undefined {
  const counts = [study.moves, ...nodesAlong(study, branching).map(({ children }) => children)].map(
    ({ length }) => length,
  );
  const fork = branching.findLastIndex((_, ply) => counts[ply]! > 1);
  return fork < 0
    ? undefined
    : [...branching.slice(0, fork), (branching[fork]! + step + counts[fork]!) % counts[fork]!];
}
