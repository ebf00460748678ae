import type { Flaw } from '../core/pdn/legality';
import { printable, type Problem } from '../core/problem';
import type { Complaint, RulesTold } from '../core/reader/reading';
import { describeObjection } from './moves';
import type { Translate } from './translate';

/** The numbers that a form or an address can get wrong, which have names of their own. */
const FIELDS = ['captures', 'count', 'level', 'jumps', 'to-row', 'row'] as const;

export function describeProblem(t: Translate, problem: Problem): string {
  const { within, place, ...details } = problem;
  const field = problem.kind === 'range' && FIELDS.find((name) => name === problem.other);
  const cause = t(
    `problem.${problem.kind}`,
    field ? { ...details, other: t(`field.${field}`) } : details,
  );
  if (place)
    return t('problem.at', { line: String(place.line), column: String(place.column), cause });
  if (!within) return cause;
  const set = printable(within.set.slice(0, 80));
  return within.entry
    ? t('problem.inEntry', { set, number: within.entry, cause })
    : t('problem.inSet', { set, cause });
}

export function describeFlaw(t: Translate, { problem, illegal }: Flaw): string {
  const cause = describeProblem(t, problem);
  return illegal ? `${cause} ${describeObjection(t, illegal.position, illegal.objection)}` : cause;
}

export function describeComplaint(t: Translate, complaint: Complaint): string {
  const { place, game, title, kind } = complaint;
  const cause = describeFlaw(t, complaint);
  const where = place && { line: String(place.line), column: String(place.column), cause };
  const placed = !where
    ? cause
    : game && kind !== 'skipped'
      ? t('problem.inGame', { ...where, game: String(game) })
      : t('problem.at', where);
  return title ? `${placed} (${printable(title.slice(0, 80))})` : placed;
}

/** What the moves of a text show of its rules. */
export function describeRulesTold(
  t: Translate,
  { rules, chosen, legal, total, hasMoves }: RulesTold,
): string {
  const names = rules.map((id) => t(`rules.${id}`)).join(', ');
  if (!chosen) return hasMoves ? t('told.tie', { names }) : t('told.noMoves');
  if (rules.length > 1) return t('told.usual', { names, rules: t(`rules.${chosen}`) });
  return hasMoves
    ? t('told.moves', { rules: names, legal, total })
    : t('told.squares', { rules: names });
}
