import type { Position } from '../board/position';
import { RULE_SETS, type RulesId } from '../board/rule-sets';
import { groundOf } from '../lookahead/numbering';

/** Those of the network in `src/kernels/player/network.ts`, which `scripts/train.ts` learns from Dama's own games. */
export type Weights = Int16Array;

export const TRAINED = [
  'international',
  'english',
  'russian',
  'brazilian',
  'portuguese',
  'czech',
  'thai',
  'turkish',
  'frisian',
] as const;
export type Trained = (typeof TRAINED)[number];

const PLAYS_LIKE: Partial<Record<RulesId, Trained>> = {
  italian: 'english',
  pool: 'russian',
  spanish: 'portuguese',
  papista: 'czech',
};

const trainedAs = (rules: RulesId): Trained | undefined =>
  TRAINED.find((own) => own === rules) ?? PLAYS_LIKE[rules];

export const hasWeights = (rules: RulesId): boolean => !!trainedAs(rules);

/** Whose weights suit a position, if any do. */
export function trainedFor(position: Position): Trained | undefined {
  const { rules, size } = position;
  const { size: usual, playing } = RULE_SETS[rules];
  const isUsualGround = (groundOf(position) === 'all') === (playing === 'all');
  return size === usual && isUsualGround ? trainedAs(rules) : undefined;
}
