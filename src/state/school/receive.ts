import { testOf } from '../../core/lessons/course';
import { catching, problem, type Problem, type Result } from '../../core/problem';
import { pupilsOf } from '../../core/school/classes';
import type { HandIn } from '../../core/school/hand-in';
import {
  openDelivery,
  positionsKnown,
  sourceOf,
  wholePositionsIn,
  type Delivery,
} from '../../core/school/inbox';
import { authorOf } from '../../core/school/results';
import { classIdIn, find, isShown, type School } from '../../core/school/school';
import { lessonOf, testIn } from '../../core/school/source';
import type { Carrier } from '../../core/school/timeline';
import type { Entry } from '../../core/sets/entry';
import { loadCourse } from '../use-course';
import { schoolLoaded, schoolNow, submit } from './store';

export interface Received {
  /** The assignment that the last of them went to. */
  readonly id: string | undefined;
  /** As the teacher knows them. */
  readonly names: readonly string[];
  /** Those of whose work a part was deleted here, and does not count. */
  readonly partly: readonly string[];
  readonly problems: readonly Problem[];
  /** Whether storage took them. */
  readonly isSaved: boolean;
}

/** A lesson's or a test's positions. */
async function coursePositions(source = ''): Promise<readonly Entry[] | undefined> {
  const ref = lessonOf(source);
  if (ref) return (await loadCourse(ref.rules))[ref.lesson - 1]![ref.part];
  const test = testIn(source);
  return test && testOf(await loadCourse(test.rules), test.term, test.form);
}

/** Loads the lessons that some hand-ins need, and gives the way to open them against the record as it then is. */
export async function openerOf(deliveries: readonly Delivery[]): Promise<() => Result<HandIn>[]> {
  await schoolLoaded;
  const sources = [...new Set(deliveries.map(sourceOf))];
  const lessons = await Promise.all(sources.map(coursePositions));
  return () => {
    // One pupil's link lends its positions to another's code.
    const lent = deliveries.flatMap(wholePositionsIn);
    const known = new Map(
      sources.map((own, i) => [own, lessons[i] ?? [...positionsKnown(schoolNow(), own), ...lent]]),
    );
    return deliveries.map((own) =>
      catching(() => openDelivery(schoolNow(), own, known.get(sourceOf(own))!)),
    );
  };
}

/** Hand-ins with their positions, or why those cannot be had. */
export const opened = async (deliveries: readonly Delivery[]): Promise<Result<HandIn>[]> =>
  (await openerOf(deliveries))();

/** Where each sitting of a hand-in is now. One that was deleted, or whose pupil or class was, is nowhere. */
const placesOf = (
  school: School,
  { sittings }: HandIn,
): ({ table: string; name: string } | undefined)[] =>
  sittings.map(({ id }) => {
    const sitting = find(school, 'sitting', id);
    if (!sitting || !isShown(school, sitting)) return undefined;
    const { name } = authorOf(pupilsOf(school, classIdIn(sitting.assignment)), sitting) ?? sitting;
    return { table: sitting.assignment, name };
  });

/** One that cannot be taken does not hold up the rest. */
export async function file(
  handIns: readonly Result<HandIn>[],
  carrier: Carrier,
): Promise<Received> {
  const [names, problems, savings]: [string[], Problem[], Promise<boolean>[]] = [[], [], []];
  const isWanted = handIns.length === 1 && carrier !== 'live';
  const partly = new Set<string>();
  let id: string | undefined;
  for (const { value: handIn, problem: cause } of handIns) {
    const sent = handIn && submit({ kind: 'receive', handIn, carrier, isWanted });
    const refusal = cause ?? sent?.problem;
    if (refusal || !handIn) {
      problems.push(refusal!);
      continue;
    }
    savings.push(sent!.saving);
    const places = placesOf(schoolNow(), handIn);
    const shown = places.filter((place) => place !== undefined);
    const left = handIn.sittings.filter((_, i) => !places[i]).map(({ name }) => name);
    names.push(...new Set(shown.map(({ name }) => name)));
    id = shown.at(-1)?.table ?? id;
    if (shown.length === 0) problems.push(problem('deleted-work', { text: left[0]! }));
    else for (const name of left) partly.add(name);
  }
  return {
    id,
    names,
    partly: [...partly],
    problems,
    isSaved: (await Promise.all(savings)).every(Boolean),
  };
}

/** For hand-ins that came by link, code or file. */
export const receive = async (deliveries: readonly Delivery[]): Promise<Received> =>
  file(await opened(deliveries), 'file');
