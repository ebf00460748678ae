import type { Position } from '../board/position';
import { squareName } from '../board/square';
import { PLAIN_GOALS, type Goal } from '../game/goal';
import { Refusal } from '../problem';
import { numberedSquares } from '../rules/layout';
import { parseSquare } from './squares';

/** Reads `win` or `reach:c5`. Nothing is no goal. The square may be a number, where the rules have them. */
export function parseGoal(input: string | undefined, { rules, size }: Position): Goal | undefined {
  const text = input?.trim().toLowerCase() ?? '';
  const kind = PLAIN_GOALS.find((own) => own === text);
  const name = /^reach:(.+)$/.exec(text)?.[1];
  if (kind || text === '') return kind && { kind };
  if (!name)
    throw new Refusal('unknown-goal', { text, other: [...PLAIN_GOALS, 'reach:c5'].join(', ') });
  return {
    kind: 'reach',
    square: numberedSquares(rules, size)[Number(name) - 1] ?? parseSquare(name, size),
  };
}

export const makeGoal = (goal: Goal): string =>
  goal.square ? `reach:${squareName(goal.square)}` : goal.kind;
