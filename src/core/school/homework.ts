import { sortedBy } from '../tasks/random';
import { takesOf, bestTake, isOwn } from './progress';
import type { Assignment, Sitting } from './records';
import { allLive, classIdIn, findLive, sittingsAt, type School } from './school';
import { isOfCourse, lessonOf, setIdIn, testIn } from './source';

/** What these pupils did at an assignment on this device. */
export const sittingsOf = (school: School, pupils: readonly string[], id: string): Sitting[] =>
  sittingsAt(school, id).filter((sitting) => isOwn(sitting) && pupils.includes(sitting.pupil));

const isGivenTo = (pupils: readonly string[], own: Assignment): boolean =>
  own.classId !== undefined &&
  pupils.every(
    (pupil) => own.classId === classIdIn(pupil) && (own.pupils?.includes(pupil) ?? true),
  );

/** A set that came by a link, a lesson's homework, or its exercises or a test where a class waits for them. */
function isFromLink(school: School, { source, name, classId }: Assignment): boolean {
  const set = setIdIn(source);
  // A server withholds the name of a classmate's set, from which work was moved.
  if (set) return !!name && !findLive(school, 'set', set);
  return lessonOf(source)?.part === 'homework' || (isOfCourse(source) && !!classId);
}

/** Without a server, a device hears of work only when a link is opened, so it goes by the first try. */
function dateFor(school: School, pupils: readonly string[], own: Assignment): number | undefined {
  // A test is done in class, so it is listed only once it has been begun.
  const isTest = !!testIn(own.source ?? '');
  if (!isTest && own.givenAt !== undefined && isGivenTo(pupils, own)) return own.givenAt;
  const sittings = sittingsOf(school, pupils, own.id);
  const isEveryones = pupils.every((id) => sittings.some(({ pupil }) => pupil === id));
  if (!isEveryones || !isFromLink(school, own)) return undefined;
  return Math.min(...sittings.map(({ startedAt }) => startedAt));
}

/** Of the two forms of a test, only the one with the best go is handed in. */
function isOutdone(school: School, pupil: string, own: Assignment, all: Assignment[]): boolean {
  const test = testIn(own.source ?? '');
  if (!test) return false;
  const forms = all.filter(({ source = '' }) => {
    const other = testIn(source);
    return other?.rules === test.rules && other.term === test.term;
  });
  const works = forms.map((assignment) => ({ assignment, isFresh: false }));
  return forms[bestTake(takesOf(school, pupil, works))?.form ?? 0] !== own;
}

/** What these pupils have from a teacher, the latest first. A set for no class counts only as it came last. */
export function homeworkOf(school: School, pupils: readonly string[]): Assignment[] {
  const dated = allLive(school, 'assignment').flatMap((own) => {
    const at = dateFor(school, pupils, own);
    return at === undefined ? [] : { own, at };
  });
  return sortedBy(dated, ({ at }) => -at)
    .map(({ own }) => own)
    .filter((own, _, all) => !isOutdone(school, pupils[0]!, own, all))
    .filter(
      (own, i, all) => own.classId ?? all.findIndex(({ source }) => source === own.source) === i,
    );
}
