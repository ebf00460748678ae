import { use } from 'react';
import type { RulesId } from '../core/board/rule-sets';
import { termFor, type Week } from '../core/lessons/term';

/** `use` needs the same promise at each render. */
const terms = new Map<RulesId, Promise<Week[]>>();

export function useTerm(rules: RulesId): Week[] {
  if (!terms.has(rules)) terms.set(rules, termFor(rules));
  return use(terms.get(rules)!);
}
