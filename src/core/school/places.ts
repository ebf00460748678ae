import { MAX_SIZE, opposite, squareName } from '../board/square';
import { parseSquares } from '../notation/squares';
import type { Entry } from '../sets/entry';
import { formerOf, TURNED } from '../sets/former';
import type { Assignment } from './records';
import type { Step } from './steps';

/** A position whose tries count at a place in an assignment: the one that is there, or one that it replaced. */
export interface Place {
  readonly entry: Entry;
  readonly position: number;
  /** The try as it is at the present position. At a different one, only its outcome is left. */
  readonly carry: (step: Step) => Step;
}

const turned = (step: Step, size: number): Step =>
  step.replace(/[a-z]+\d+/g, (name) =>
    squareName(opposite(parseSquares(name, MAX_SIZE)[0]!, size)),
  );

const known = new WeakMap<Assignment, Place[]>();

export function placesIn({
  assignment,
  entries = [],
}: {
  assignment: Assignment;
  entries?: readonly Entry[];
}): Place[] {
  if (!known.has(assignment)) {
    const former = entries.flatMap((own, position): Place[] => {
      const entry = formerOf(own);
      const carry = (step: Step): Step => (own.former === TURNED ? turned(step, own.size) : '');
      return entry ? [{ entry, position, carry }] : [];
    });
    const present = assignment.entries.map((entry, position): Place => ({
      entry,
      position,
      carry: (step) => step,
    }));
    known.set(assignment, [...former, ...present]);
  }
  return known.get(assignment)!;
}
