import type { HandIn } from '../school/hand-in';
import { find, type School } from '../school/school';

/** What a tablet may add: sittings of those who sit at it, at an assignment of the room's class. */
export function trustedWork(
  school: School,
  handIn: HandIn,
  classId: string,
  authors: readonly string[],
): HandIn | undefined {
  const sittings = handIn.sittings.filter(({ id, pupil }) => {
    const known = find(school, 'sitting', id);
    // One that the teacher has moved stays where it was put, and may still have tries on their way.
    const isAnothers = known && known.pupil !== pupil && known.movedAt === undefined;
    return authors.includes(pupil) && !isAnothers;
  });
  return handIn.assignment.classId === classId && sittings.length > 0
    ? { ...handIn, sittings }
    : undefined;
}
