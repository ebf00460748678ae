import type { Position } from '../board/position';
import type { Square } from '../board/square';
import { chainAlong } from '../rules/chain';
import type { Verdict } from '../rules/faults';
import { isFarRow } from '../rules/hops';
import { moveOf, type Move } from '../rules/moves';
import { compareTallies, decidingCriterion, tallyOf } from '../rules/priority';
import { leadingCapture } from '../solver/legal-routes';

/** The rule that a finished capture breaks, although each of its hops is possible. */
export type Breach = Exclude<Verdict, 'best' | 'also-allowed'>;

export type Ruling =
  | { readonly move: Move; readonly breach?: never }
  | { readonly move?: never; readonly breach: Breach; readonly instead: Move };

/** `path` must be a possible step, or possible hops with none to follow. */
export function ruleOn(position: Position, path: readonly Square[]): Ruling {
  const chain = chainAlong(position, path);
  if (chain.hops.length === 0)
    return { move: { path, taken: [], king: chain.king || isFarRow(chain.grid, path[1]!) } };
  const instead = leadingCapture(position)!;
  const { priority } = chain.grid.rules;
  const [own, rival] = [chain.tally(), tallyOf(position, instead)];
  if (compareTallies(priority, own, rival) < 0)
    return { breach: decidingCriterion(priority, own, rival)!, instead };
  return chain.couldHaveGoneOn() ? { breach: 'wrong-landing', instead } : { move: moveOf(chain) };
}
