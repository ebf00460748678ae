import { isKing } from '../board/piece';
import type { Position, Route } from '../board/position';
import type { Criterion, MoveRules } from '../board/rule-sets';

/** All that the rules ask about a capture when they rank it. */
export interface Haul {
  readonly byKing: boolean;
  readonly pieces: number;
  readonly kings: number;
  /** `1` for each king and `0` for each man, in the order taken. */
  readonly order: string;
}

/** A king is worth just under two men. The unit is large so that "just under" never adds up to a man. */
const MAN_VALUE = 8192;

const MEASURES: Record<Criterion, (haul: Haul) => number | string> = {
  pieces: ({ pieces }) => pieces,
  value: ({ pieces, kings }) => (pieces + kings) * MAN_VALUE - kings,
  byKing: ({ byKing }) => Number(byKing),
  kings: ({ kings }) => kings,
  kingsEarliest: ({ order }) => order,
};

export function haulFrom(byKing: boolean, victimsAreKings: readonly boolean[]): Haul {
  return {
    byKing,
    pieces: victimsAreKings.length,
    kings: victimsAreKings.filter(Boolean).length,
    order: victimsAreKings.map(Number).join(''),
  };
}

export const haulOf = ({ pieces }: Position, { path, taken }: Route): Haul =>
  haulFrom(
    isKing(pieces.get(path[0]!)),
    taken.map((square) => isKing(pieces.get(square))),
  );

/** The first criterion on which two captures differ. */
export const decidingCriterion = (
  criteria: readonly Criterion[],
  a: Haul,
  b: Haul,
): Criterion | undefined =>
  criteria.find((criterion) => MEASURES[criterion](a) !== MEASURES[criterion](b));

/** Positive when `a` outranks `b`. */
export function compareHauls(criteria: readonly Criterion[], a: Haul, b: Haul): number {
  const criterion = decidingCriterion(criteria, a, b);
  if (!criterion) return 0;
  return MEASURES[criterion](a) > MEASURES[criterion](b) ? 1 : -1;
}

/** The answer is, of the legal captures, those that take the most pieces. */
export const answerCriteria = (rules: MoveRules): readonly Criterion[] => [
  ...rules.priority,
  'pieces',
];

/** Whether the rules force the capture that takes the most, by number or by value. */
export const weighsCaptures = ({ priority }: MoveRules): boolean =>
  priority.includes('pieces') || priority.includes('value');
