import type { Position } from '../../core/board/position';
import type { Square } from '../../core/board/square';
import { pathOf, type AnswerFault, type Marked } from '../../core/marking/mark';
import { isUnread, type Reply, type Spot } from '../../core/marking/reply';
import type { MarkingPage } from './page';

/** A route that the board can show: one of the answer's, or one that it lacks. */
export interface Shown {
  readonly list: 'solution' | 'missing';
  readonly index: number;
  /** As far as it is on the board, legal or not. */
  readonly path: readonly Square[];
  /** The landings past that. */
  readonly beyond: readonly Spot[];
  readonly faults: readonly AnswerFault[];
}

export function routesOf(
  position: Position,
  reply: Reply | undefined,
  { faults }: Marked,
): Shown[] {
  const given = (!reply || isUnread(reply) ? [] : reply).map((solution, index): Shown => {
    const path = pathOf(position, solution);
    const own = faults.filter((fault) => 'solution' in fault && fault.solution === index + 1);
    return {
      list: 'solution',
      index,
      path,
      beyond: solution.landings.slice(path.length - 1),
      faults: own,
    };
  });
  const missing = faults
    .flatMap((fault) => (fault.kind === 'missing-route' ? fault.routes : []))
    .map(({ path }, index): Shown => ({ list: 'missing', index, path, beyond: [], faults: [] }));
  return [...given, ...missing];
}

/** The one that the address names, or else the one that most needs to be seen. */
export const chosenAmong = (routes: readonly Shown[], page: MarkingPage): Shown | undefined =>
  routes.find(({ list, index }) => page[list] === BigInt(index)) ??
  routes.find(({ faults }) => faults.some(({ kind }) => kind === 'illegal-hop')) ??
  routes.find(({ list, faults }) => faults.length > 0 || list === 'missing') ??
  routes[0];
