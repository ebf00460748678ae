import type { Position } from '../board/position';
import { RULE_SETS, RULES_IDS, type MoveRules, type RulesId } from '../board/rule-sets';
import { sharedLength } from '../board/square';
import { chainAlong } from '../rules/chain';
import { verdictOn } from '../rules/faults';
import { moveOf, type Move } from '../rules/moves';
import { haulOf } from '../rules/priority';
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

export const ROUTES_COMPARED = 500;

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
): keyof MoveRules | undefined {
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
  return moves.some(isCrownedApart) ? 'crowning' : undefined;
}

/** Asked of the rules themselves, since only the first of an answer's routes are at hand. */
function isAnswer(
  position: Position,
  move: Move,
  { rules, summary: { best } }: RulesAnswer,
): boolean {
  const chain = chainAlong(position, move.path, RULE_SETS[rules]);
  return (
    !!best &&
    chain.hops.length === move.taken.length &&
    chain.options().length === 0 &&
    moveOf(chain).king === move.king &&
    verdictOn(chain, haulOf(position, best)) === 'best'
  );
}

/** Nothing when the first routes of each answer are routes of the other too. */
export function findParting(
  position: Position,
  first: RulesAnswer,
  second: RulesAnswer,
): Parting | undefined {
  const both = [RULE_SETS[first.rules], RULE_SETS[second.rules]] as const;
  const nearest = ({ routes }: RulesAnswer, { path }: Move): Move | undefined =>
    routes.reduce<Move | undefined>(
      (near, move) =>
        near && sharedLength(near.path, path) >= sharedLength(move.path, path) ? near : move,
      undefined,
    );

  function* pairs(): Generator<Parting['moves'], void> {
    for (const move of first.routes)
      if (!isAnswer(position, move, second)) yield [move, nearest(second, move)];
    for (const move of second.routes)
      if (!isAnswer(position, move, first)) yield [nearest(first, move), move];
  }

  function parting(moves: Parting['moves'], rule: keyof MoveRules): Parting {
    const [left = [], right = []] = moves.map((move) => move?.path);
    const lastHop = Math.max(left.length, right.length) - 1;
    return { moves, rule, hop: Math.min(lastHop, Math.max(1, sharedLength(left, right))) };
  }

  for (const moves of pairs()) {
    const rule = partingRule(position, moves, both);
    if (rule) return parting(moves, rule);
  }
  // Each side could make the other's hops, so only the choice among captures is left.
  const [moves] = pairs();
  return moves && both[0].priority.join() !== both[1].priority.join()
    ? parting(moves, 'priority')
    : undefined;
}
