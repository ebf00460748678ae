import * as v from 'valibot';
import type { RulesId } from '../board/rule-sets';
import { exerciseKey } from '../sets/exercise';
import { digest, sortedBy } from '../tasks/random';
import { TrailSchema, type Assignment, type Attempt, type Sitting, type Trail } from './records';
import { placedSitting } from './released/keys';
import { allLive, find, indexBy, sittingsAt, type School } from './school';
import { byPosition, lastTryIn } from './timeline';
import type { Entry } from '../sets/entry';
import { placesIn } from './places';

/** A pupil's own view of their attempts: scores, tests and their place in the lessons. */

/** An assignment as a pupil's device has it open. */
export interface Work {
  readonly assignment: Assignment;
  /** A teacher gave it to a class, so nothing that was done before counts. */
  readonly isFresh: boolean;
  /** The positions as the course has them, which know the ones that they replaced. */
  readonly entries?: readonly Entry[];
}

/** What a device holds of a pupil's own work, as against what was handed in to it. */
export const isOwn = (sitting: Sitting): boolean => sitting.attempts.some(({ outcome }) => outcome);

/** A sitting as it counts for another assignment, with the attempts at positions that both have. */
export function carriedTo(to: Omit<Work, 'isFresh'>, from: Assignment, sitting: Sitting): Sitting {
  const places = new Map(placesIn(to).map((place) => [exerciseKey(place.entry), place]));
  const attempts = sitting.attempts.flatMap((attempt) => {
    const entry = from.entries[attempt.position];
    const place = entry && places.get(exerciseKey(entry));
    return place ? { ...attempt, position: place.position, step: place.carry(attempt.step) } : [];
  });
  return {
    ...sitting,
    id: digest(`${sitting.id} ${to.assignment.id}`),
    assignment: to.assignment.id,
    attempts: attempts.map((attempt, number) => ({ ...attempt, number })),
  };
}

const versionsOf = indexBy(
  (record) => record.kind === 'assignment' && !!record.source && [record.source, record],
);

export const restartId = (pupil: string, assignment: string): string =>
  digest(`${pupil} ${assignment}`);

export interface History {
  /** Every sitting that goes into a hand-in. */
  readonly all: readonly Sitting[];
  /** Those that the pupil sees, and those that Start again has put aside. */
  readonly counted: readonly Sitting[];
  readonly setAside: readonly Sitting[];
}

/** A set that was edited is a new assignment. Unless a class was given it, its old positions stay solved. */
export function historyOf(school: School, pupil: string, work: Work): History {
  const { assignment, isFresh } = work;
  const at = (id: string): Sitting[] =>
    sittingsAt(school, id).filter((sitting) => sitting.pupil === pupil && isOwn(sitting));
  const others = versionsOf(school, isFresh ? '' : (assignment.source ?? '')).filter(
    ({ id, classId, round, pupils }) =>
      // What was given afresh, or to chosen pupils, is no earlier version.
      id !== assignment.id && classId === assignment.classId && round === 0 && !pupils,
  );
  const unplaced = (isFresh ? [] : allLive(school, 'unplaced')).filter(
    (record) => record.pupil === pupil,
  );
  const restart = find(school, 'restart', restartId(pupil, assignment.id));
  const isListed = ({ id }: Sitting): boolean => !!restart?.sittings.includes(id);
  const [kept, cleared] = [false, true].map((isSetAside) =>
    unplaced
      .filter((record) => record.isSetAside === isSetAside)
      .map((record) => placedSitting(record, work))
      .filter(isOwn),
  );
  const all = [
    ...cleared!.filter(isListed),
    ...kept!,
    ...others.flatMap((other) => at(other.id).map((own) => carriedTo(work, other, own))),
    ...at(assignment.id),
  ].filter(isOwn);
  const isHidden = (sitting: Sitting): boolean => isListed(sitting) && !restart!.isUndone;
  return {
    all,
    counted: all.filter((sitting) => !isHidden(sitting)),
    setAside: [...all.filter(isHidden), ...cleared!.filter((sitting) => !isListed(sitting))],
  };
}

/** How one exercise went. */
export interface Score {
  readonly isSolved: boolean;
  /** Before it was first solved. A try that is repeated counts once. */
  readonly mistakes: number;
  readonly hints: number;
  /** It was solved when no moves were kept, so a teacher has nothing to judge. */
  readonly lacksMoves: boolean;
}

function scoreOf(attempts: readonly Attempt[]): Score {
  const solutions = attempts.filter(({ outcome }) => outcome === 'solved');
  const before = attempts
    .slice(0, solutions[0] && attempts.indexOf(solutions[0]))
    .filter(({ step }, i, all) => !step || all.findIndex((other) => other.step === step) === i);
  const count = (wanted: Attempt['outcome']): number =>
    before.filter(({ outcome }) => outcome === wanted).length;
  return {
    isSolved: solutions.length > 0,
    mistakes: count('mistake'),
    hints: count('hint'),
    lacksMoves: solutions.length > 0 && solutions.every(({ step }) => !step),
  };
}

const scoresIn = (sittings: readonly Sitting[], { entries }: Assignment): Score[] =>
  byPosition(sittings, entries.length).map(scoreOf);

/** A pair has solved what both have. */
export function scoresOf(school: School, pupils: readonly string[], work: Work): Score[] {
  const [first, second] = pupils.map((pupil) =>
    scoresIn(historyOf(school, pupil, work).counted, work.assignment),
  );
  return first!.map((score, i) => (second && score.isSolved ? second[i]! : score));
}

/** Right at the first try, of the ten positions of a test. */
export const PASS_MARK = 7;

export const isRight = ({ isSolved, mistakes }: Score): boolean => isSolved && mistakes === 0;

/** One go at a test. Each is marked alone, so no later or merged work can spoil a pass. */
export interface Take {
  readonly id: number;
  readonly form: number;
  readonly scores: readonly Score[];
  readonly right: number;
  readonly at: number;
}

/** The earliest first. `forms` are the versions of one term's test. */
export function takesOf(school: School, pupil: string, forms: readonly Work[]): Take[] {
  const takes = forms.flatMap((work, form) => {
    const { all } = historyOf(school, pupil, work);
    return [...new Set(all.map(({ take = form }) => take))].map((id): Take => {
      const own = all.filter(({ take = form }) => take === id);
      const scores = scoresIn(own, work.assignment);
      return { id, form, scores, right: scores.filter(isRight).length, at: lastTryIn(own) };
    });
  });
  return sortedBy(takes, ({ id }) => id);
}

/** The latest of equals. */
export const bestTake = (takes: readonly Take[]): Take | undefined =>
  sortedBy(takes.toReversed(), ({ right }) => -right)[0];

/** The take with the id that is `wanted`, or else the latest. A new one has the other form than the last. */
export function takeFor(
  takes: readonly Take[],
  forms: readonly Work[],
  wanted: number | undefined,
  now: number,
): Take {
  const latest = takes.at(-1);
  const found = takes.find(({ id }) => id === (wanted ?? latest?.id));
  if (found) return found;
  const form = latest ? (latest.form + 1) % forms.length : 0;
  const scores = scoresIn([], forms[form]!.assignment);
  return { id: wanted ?? now, form, scores, right: 0, at: now };
}

/** The best of some takes and of a result that is known without its tries, if that is a pass. */
export function passAmong(
  takes: readonly Pick<Take, 'right' | 'at'>[],
  noted: Trail['tests'][string] | undefined,
): { right: number; at: number } | undefined {
  const results = [...(noted ? [{ right: noted.best, at: noted.at }] : []), ...takes];
  return sortedBy(results, ({ right }) => -right).find(({ right }) => right >= PASS_MARK);
}

export const NO_TRAIL = v.parse(TrailSchema, {});

export const trailId = (pupil: string, rules: RulesId): string => digest(`${pupil} ${rules}`);

export const trailOf = (school: School, pupil: string, rules: RulesId): Trail =>
  find(school, 'trail', trailId(pupil, rules))?.trail ?? NO_TRAIL;

/** Everyone who has worked at this device, each with the name that it last showed. */
export function workersIn(school: School): Map<string, string> {
  const records = [
    ...allLive(school, 'unplaced'),
    ...allLive(school, 'trail'),
    ...sortedBy(allLive(school, 'sitting').filter(isOwn), ({ startedAt }) => startedAt),
  ];
  const names = new Map<string, string>();
  for (const { pupil, name } of records) names.set(pupil, name || (names.get(pupil) ?? ''));
  return names;
}
