import type { Position } from '../board/position';
import { sharedLength } from '../board/square';
import { chainAlong } from '../rules/chain';
import { moveOf, type Move } from '../rules/moves';
import { RULE_SETS, RULES_IDS, type MoveRules, type RulesId } from '../board/rule-sets';
import { take, within, type Task } from '../tasks/task';
import { Search, type Summary } from './search';

export interface RulesAnswer {
  readonly rules: RulesId;
  readonly summary: Summary;
  /** The first routes, in order. */
  readonly routes: readonly Move[];
}

/** Two routes that show a difference, the first hop where they part, and the rule behind it. */
export interface Parting {
  readonly moves: readonly [Move | undefined, Move | undefined];
  readonly hop: number;
  readonly rule: keyof MoveRules;
}

const ROUTES_COMPARED = 500;

const HOP_RULES = [
  'lines',
  'menCaptureBackward',
  'menTakeKings',
  'kings',
  'lifting',
  'turnBack',
  'crowning',
] as const;

const moveKey = ({ path, king }: Move): string => String.fromCharCode(Number(king), ...path);

/** The rule sets that agree on a position. An answer that is not counted in time stands alone. */
export function* compareRules(position: Position, millisecondsEach: number): Task<RulesAnswer[][]> {
  const groups = new Map<string, RulesAnswer[]>();
  for (const rules of RULES_IDS) {
    const search = new Search({ ...position, rules });
    yield* within(millisecondsEach, search.task);
    const summary = search.summary();
    const routes = take(search.routes(), ROUTES_COMPARED);
    const key = summary.counted ? [summary.routeCount, ...routes.map(moveKey)].join(' ') : rules;
    groups.set(key, [...(groups.get(key) ?? []), { rules, summary, routes }]);
  }
  return [...groups.values()];
}

/** The rule of `own` that lets a move go further than it can under `other`, if one does. */
function enablingRule(
  position: Position,
  move: Move,
  own: MoveRules,
  other: MoveRules,
): keyof MoveRules | undefined {
  const reach = (rules: MoveRules): number => chainAlong(position, move.path, rules).hops.length;
  const reached = reach(other);
  if (reached === move.taken.length) return undefined;
  const differing = HOP_RULES.filter((rule) => own[rule] !== other[rule]);
  // Where it takes two rules together, the move fails as soon as either is withdrawn.
  return (
    differing.find((rule) => reach({ ...other, [rule]: own[rule] }) > reached) ??
    differing.find((rule) => reach({ ...own, [rule]: other[rule] }) <= reached)
  );
}

function partingRule(
  position: Position,
  moves: Parting['moves'],
  both: readonly [MoveRules, MoveRules],
): keyof MoveRules {
  const blocked = ([0, 1] as const).flatMap((side) => {
    const [move, own, other] = [moves[side], both[side], both[1 - side]!];
    const rule = move && enablingRule(position, move, own, other);
    return rule ? [{ rule, reach: chainAlong(position, move.path, other).hops.length }] : [];
  });
  const [earliest] = blocked.sort((a, b) => a.reach - b.reach);
  if (earliest) return earliest.rule;
  const isCrownedApart = (move: Move | undefined): boolean =>
    !!move &&
    new Set(both.map((rules) => moveOf(chainAlong(position, move.path, rules)).king)).size > 1;
  return moves.some(isCrownedApart) ? 'crowning' : 'priority';
}

/** Nothing when the two answers have the same first routes. */
export function findParting(
  position: Position,
  first: RulesAnswer,
  second: RulesAnswer,
): Parting | undefined {
  const onlyIn = (own: RulesAnswer, other: RulesAnswer): Move | undefined => {
    const known = new Set(other.routes.map(moveKey));
    return own.routes.find((move) => !known.has(moveKey(move)));
  };
  const nearest = ({ routes }: RulesAnswer, { path }: Move): Move | undefined =>
    routes.toSorted((a, b) => sharedLength(b.path, path) - sharedLength(a.path, path))[0];

  const [a, b] = [onlyIn(first, second), onlyIn(second, first)];
  const moves: Parting['moves'] | undefined = a
    ? [a, nearest(second, a)]
    : b && [nearest(first, b), b];
  if (!moves) return undefined;
  const [left = [], right = []] = moves.map((move) => move?.path);
  const lastHop = Math.max(left.length, right.length) - 1;
  return {
    moves,
    hop: Math.min(lastHop, Math.max(1, sharedLength(left, right))),
    rule: partingRule(position, moves, [RULE_SETS[first.rules], RULE_SETS[second.rules]]),
  };
}
