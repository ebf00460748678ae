import { SURE_WIN } from '../core/lookahead/alpha-beta';
import type { Translate } from './translate';

const SLIGHT = 40;
const CLEAR = 130;

/** `value` is an `Opinion`'s. */
export function describeOpinion(t: Translate, value: number): string {
  if (Math.abs(value) < SLIGHT) return t('opinion.level');
  const grade = Math.abs(value) < CLEAR ? 'slight' : 'clear';
  return t(`opinion.${grade}.${value > 0 ? 'white' : 'black'}`);
}

/** In hundreds, for White. A win that the player sees is still its opinion, and has no number. */
export function makeScore(t: Translate, value: number): string {
  const sign = value > 0 ? '+' : value < 0 ? '−' : '';
  if (Math.abs(value) >= SURE_WIN) return `${sign}∞`;
  // The extra digit keeps a trailing zero, in the language's own way to write it.
  return sign + t('word.number', { number: Math.abs(value) / 100 + 0.001 }).slice(0, -1);
}
