import { resized, type Position } from '../board/position';
import { RULE_SETS, type MoveRules } from '../board/rule-sets';
import { allSquares, columnOf, hasColourOfA1, rowOf, type Square } from '../board/square';
import { predicatePosition } from '../notation/prolog';
import { Chain, explore } from '../rules/chain';
import { obstaclesAfter } from '../rules/faults';
import { gridOf, JUMPED } from '../rules/grid';
import { pick, seededRandom, sortedBy, type Random } from '../tasks/random';

export const MOST_IN_PACK = 200;
/** So that a person can still check an answer by eye. */
const MOST_ROUTES = 6;

type Paths = readonly (readonly Square[])[];

const queenOf = ({ pieces }: Position): Square => [...pieces.keys()][0]!;

/** What a program would find that has some rule wrong. */
function longestPaths(
  position: Position,
  change: Partial<MoveRules> = {},
  isStartTaken = false,
): Paths {
  const chain = new Chain(gridOf(position, { ...RULE_SETS.papista, ...change }), queenOf(position));
  if (isStartTaken) chain.grid.cells[chain.start] = JUMPED;
  let paths: (readonly Square[])[] = [];
  for (const isEnd of explore(chain)) {
    const gain = chain.hops.length - hopsOf(paths);
    if (!isEnd || gain < 0) continue;
    if (gain > 0) paths = [];
    paths.push(chain.route().path);
  }
  return paths;
}

const hopsOf = ([path]: Paths): number => (path ? path.length - 1 : 0);

interface Trap {
  readonly name: string;
  readonly sizes: readonly number[];
  readonly men: number;
  /** `right` is the true answer. A different number of captures shows however a program orders its work. */
  readonly springs: (position: Position, right: Paths) => boolean;
}

const takesFewer =
  (change: Partial<MoveRules>, isStartTaken = false): Trap['springs'] =>
  (position, right) =>
    hopsOf(longestPaths(position, change, isStartTaken)) < hopsOf(right);

const landsOnStart = (path: readonly Square[]): boolean => path.lastIndexOf(path[0]!) > 0;

const isBlocked = (position: Position, kind: string): boolean =>
  obstaclesAfter(position, [queenOf(position)]).some((fault) => fault.kind === kind);

/** The first seven are one for each common mistake. The rest catch other forms of them. */
const TRAPS: readonly Trap[] = [
  {
    name: 'no_turning_back',
    sizes: [8],
    men: 5,
    springs: (position, right) =>
      hopsOf(right) > 1 && hopsOf(longestPaths(position, { turnBack: true })) > hopsOf(right),
  },
  { name: 'lands_far_behind', sizes: [8], men: 5, springs: takesFewer({ kings: 'halting' }) },
  { name: 'men_leave_at_once', sizes: [8], men: 7, springs: takesFewer({ lifting: 'at-end' }) },
  {
    name: 'lands_on_its_start',
    sizes: [8],
    men: 6,
    springs: (_, right) => right.some(landsOnStart),
  },
  {
    name: 'every_solution',
    sizes: [8],
    men: 5,
    springs: (_, right) => hopsOf(right) > 1 && new Set(right.map((path) => path[1])).size > 1,
  },
  {
    name: 'large_board',
    sizes: [9, 10, 12],
    men: 7,
    springs: (position, right) =>
      resized(position, 8).pieces.has(queenOf(position)) &&
      hopsOf(longestPaths(resized(position, 8))) < hopsOf(right),
  },
  {
    name: 'no_capture',
    sizes: [8],
    men: 5,
    springs: (position, right) =>
      right.length === 0 &&
      isBlocked(position, 'two-in-a-row') &&
      isBlocked(position, 'no-free-square'),
  },
  {
    name: 'small_board',
    sizes: [5, 6, 7],
    men: 4,
    springs: (position, right) =>
      right.length > 0 && hopsOf(longestPaths(resized(position, 8))) > hopsOf(right),
  },
  {
    name: 'crosses_its_start',
    sizes: [8],
    men: 7,
    springs: (position, right) =>
      !right.some(landsOnStart) && takesFewer({}, true)(position, right),
  },
  {
    name: 'routes_with_one_outcome',
    sizes: [8],
    men: 4,
    springs: (_, right) => new Set(right.map((path) => path.at(-1))).size < right.length,
  },
  { name: 'smallest_board', sizes: [4], men: 2, springs: (_, right) => right.length > 0 },
  { name: 'no_men', sizes: [6, 7, 8, 9, 10], men: 0, springs: () => true },
];

export const USUAL_PACK = TRAPS.length;
/** A pack of this many catches every common mistake. */
export const LEAST_COMPLETE = 7;

export interface PackTest {
  readonly name: string;
  readonly position: Position;
}

/** The men share the queen's colour of square, since no others can be taken. */
function scatter(random: Random, { sizes, men }: Trap): Position {
  const size = pick(random, sizes);
  const colour = random() < 0.5;
  const squares = allSquares(size).filter((square) => hasColourOfA1(square) === colour);
  const [queen, ...black] = sortedBy(squares, random)
    .slice(0, men + 1)
    .map((square) => ({ column: columnOf(square), row: rowOf(square) }));
  return predicatePosition(size, queen!, black);
}

/** A longer pack with the same seed begins with the shorter one. */
export function makePack(count: number, seed: string): PackTest[] {
  const random = seededRandom(seed);
  const [pack, seen]: [PackTest[], Set<string>] = [[], new Set()];
  while (pack.length < count) {
    const trap = TRAPS[pack.length % TRAPS.length]!;
    const position = scatter(random, trap);
    const key = [
      position.size,
      queenOf(position),
      ...[...position.pieces.keys()].sort((a, b) => a - b),
    ].join();
    const right = longestPaths(position);
    if (seen.has(key) || right.length > MOST_ROUTES || !trap.springs(position, right)) continue;
    seen.add(key);
    pack.push({ name: trap.name, position });
  }
  return pack;
}
