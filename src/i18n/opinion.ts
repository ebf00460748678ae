import type { Translate } from './translate';

const SLIGHT = 40;
const CLEAR = 130;

/** `value` is an `Opinion`'s. */
export function describeOpinion(t: Translate, value: number): string {
  if (Math.abs(value) < SLIGHT) return t('opinion.level');
  const grade = Math.abs(value) < CLEAR ? 'slight' : 'clear';
  return t(`opinion.${grade}.${value > 0 ? 'white' : 'black'}`);
}
