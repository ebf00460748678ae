import type { Position } from '../board/position';
import { squareName } from '../board/square';
import { PLAIN_GOALS, type Goal } from '../game/goal';
import { Refusal } from '../problem';
import { parseNamedSquare } from './squares';

/** Reads `win` or `reach:c5`. Nothing is no goal. The square may be a number, where the rules have them. */
export function parseGoal(input: string | undefined, board: Position): Goal | undefined {
  const text = input?.trim().toLowerCase() ?? '';
  const kind = PLAIN_GOALS.find((own) => own === text);
  const name = /^reach:(.+)$/.exec(text)?.[1];
  if (kind || text === '') return kind && { kind };
  if (!name)
    throw new Refusal('unknown-goal', { text, other: [...PLAIN_GOALS, 'reach:c5'].join(', ') });
  return { kind: 'reach', square: parseNamedSquare(name, board) };
}

export const makeGoal = (goal: Goal): string =>
  goal.square ? `reach:${squareName(goal.square)}` : goal.kind;
