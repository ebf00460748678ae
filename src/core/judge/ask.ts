import type { Goal } from '../game/goal';
import type { Plan } from './plan';

/** What a pupil is really asked. A stated goal that cannot be shown gives way to the author's line, or to any move. */
export type Ask = Goal | { readonly kind: 'any' };

export const askOf = ({ goal, isMet, line }: Plan): Ask =>
  goal && isMet ? goal : { kind: line.length > 0 ? 'line' : 'any' };
