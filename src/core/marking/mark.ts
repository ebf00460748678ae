import { squaresOf, type Position, type Route } from '../board/position';
import { squarePair, type Square } from '../board/square';
import { ruleOn } from '../game/referee';
import { solutionOf } from '../notation/prolog';
import { Refusal } from '../problem';
import { chainAlong } from '../rules/chain';
import type { Fault, FaultKind } from '../rules/faults';
import { Search } from '../solver/search';
import type { Task } from '../tasks/task';
import { isUnread, squareOf, type Given, type Reply, type Spot, type Unread } from './reply';

/** The predicate knows no quiet move, so these only say that a hop passes over no piece. */
const OF_QUIET_MOVES: readonly FaultKind[] = ['must-capture', 'must-go-on', 'takes-nothing'];

/** Why the last hop of a path is no capture. */
function reasonAgainst(position: Position, path: readonly Square[]): Fault | 'takes-nothing' {
  const ruling = ruleOn(position, path);
  const isFault = ruling.kind === 'fault' && !OF_QUIET_MOVES.includes(ruling.fault.kind);
  return isFault ? ruling.fault : 'takes-nothing';
}

/** `solution` and `hop` count from 1. */
export type AnswerFault =
  | {
      readonly kind: 'illegal-hop';
      readonly solution: number;
      readonly hop: number;
      readonly from: Spot;
      readonly to: Spot;
      readonly reason: Fault | 'off-board' | 'takes-nothing';
    }
  | {
      readonly kind: 'not-longest';
      readonly solution: number;
      readonly takes: number;
      readonly most: number;
    }
  | { readonly kind: 'repeated-route'; readonly solution: number; readonly first: number }
  | {
      readonly kind: 'wrong-end';
      readonly solution: number;
      readonly given: Spot;
      readonly expected: Spot;
    }
  | {
      readonly kind: 'wrong-men-left';
      readonly solution: number;
      readonly given: readonly Spot[];
      readonly expected: readonly Spot[];
    }
  | { readonly kind: 'missing-route'; readonly count: bigint; readonly routes: readonly Route[] };

export interface Marked {
  readonly verdict: 'right' | 'wrong' | 'unreadable' | 'absent';
  readonly faults: readonly AnswerFault[];
  readonly unread?: Unread;
}

/** There may be billions, so the rest are only counted. */
const MOST_MISSING = 20;

/** The queen's square, and the landings for as long as they are on the board. */
export function pathOf(position: Position, { landings }: Given): Square[] {
  const path = squaresOf(position, 'white');
  for (const spot of landings) {
    const square = squareOf(spot, position.size);
    if (square === undefined) break;
    path.push(square);
  }
  return path;
}

const sameSpots = (a: readonly Spot[], b: readonly Spot[]): boolean =>
  a.toSorted().join() === b.toSorted().join();

function faultsOfSolution(
  position: Position,
  given: Given,
  solution: number,
  most: number,
): AnswerFault[] {
  const faults: AnswerFault[] = [];
  const path = pathOf(position, given);
  const route = chainAlong(position, path).route();
  const takes = route.taken.length;
  const to = given.landings[takes];
  if (to !== undefined) {
    const reason =
      path.length > takes + 1 ? reasonAgainst(position, path.slice(0, takes + 2)) : 'off-board';
    faults.push({
      kind: 'illegal-hop',
      solution,
      hop: takes + 1,
      from: squarePair(path[takes]!),
      to,
      reason,
    });
  } else if (takes < most) faults.push({ kind: 'not-longest', solution, takes, most });

  const end = given.landings.at(-1) ?? squarePair(path[0]!);
  if (given.end !== end)
    faults.push({ kind: 'wrong-end', solution, given: given.end, expected: end });
  const left = solutionOf(position, route)[1].map(squarePair);
  if (to === undefined && !sameSpots(given.left, left))
    faults.push({ kind: 'wrong-men-left', solution, given: given.left, expected: left });
  return faults;
}

/** The routes that are not among `found`, which are all longest ones. */
function missingFrom(search: Search, total: bigint, found: ReadonlySet<string>): AnswerFault[] {
  const count = total - BigInt(found.size);
  if (count <= 0n) return [];
  const routes: Route[] = [];
  for (const { path, taken } of search.routes()) {
    if (!found.has(path.slice(1).map(squarePair).join())) routes.push({ path, taken });
    if (routes.length === MOST_MISSING || BigInt(routes.length) === count) break;
  }
  return [{ kind: 'missing-route', count, routes }];
}

function* markReply(search: Search, reply: Reply | undefined): Task<Marked> {
  if (!reply) return { verdict: 'absent', faults: [] };
  if (isUnread(reply)) return { verdict: 'unreadable', faults: [], unread: reply };
  const { captures, routeCount } = search.summary();
  const faults: AnswerFault[] = [];
  const [firsts, longest] = [new Map<string, number>(), new Set<string>()];
  for (const [i, given] of reply.entries()) {
    const key = given.landings.join();
    const own = faultsOfSolution(search.position, given, i + 1, captures);
    if (!own.some(({ kind }) => kind === 'illegal-hop' || kind === 'not-longest')) longest.add(key);
    const first = firsts.get(key);
    if (first) own.push({ kind: 'repeated-route', solution: i + 1, first });
    else firsts.set(key, i + 1);
    faults.push(...own);
    yield;
  }
  faults.push(...missingFrom(search, routeCount, longest));
  return { verdict: faults.length > 0 ? 'wrong' : 'right', faults };
}

/** Marks every reply to one test with one search. `number` names the test if that cannot end. */
export function* markTest(
  position: Position,
  replies: readonly (Reply | undefined)[],
  number = 1,
  milliseconds = Infinity,
): Task<Marked[]> {
  const search = new Search(position);
  const deadline = performance.now() + milliseconds;
  if (replies.some((reply) => reply && !isUnread(reply)))
    for (const _ of search.task) {
      if (search.outOfMemory || performance.now() > deadline)
        throw new Refusal('uncounted', { text: String(number) });
      yield;
    }
  const marks: Marked[] = [];
  for (const reply of replies) marks.push(yield* markReply(search, reply));
  return marks;
}
