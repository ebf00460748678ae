import type { Position } from '../board/position';
import type { Square } from '../board/square';
import { chainAlong } from './chain';
import { faultOfHop, type Fault } from './faults';

/** The first hop of a written path that is no capture by the rules. */
export interface Stumble {
  /** From 1, so it is also the number of squares before it. */
  readonly hop: number;
  readonly from: Square;
  readonly to: Square;
  /** Missing where the hop passes over no piece at all. */
  readonly fault: Fault | undefined;
}

export function stumbleOn(position: Position, path: readonly Square[]): Stumble | undefined {
  const hop = chainAlong(position, path).hops.length + 1;
  const to = path[hop];
  if (to === undefined) return undefined;
  const fault = faultOfHop(position, path.slice(0, hop), to);
  // "Go on" is advice for a move in hand, and would be untrue after a capture that is over.
  return { hop, from: path[hop - 1]!, to, fault: fault?.kind === 'must-go-on' ? undefined : fault };
}
