import * as v from 'valibot';
import type { RulesId } from '../core/board/rule-sets';
import { nameKey, tidyName } from '../core/class/names';
import { RosterSchema, type Roster } from '../core/class/roster';
import { asOneSided } from '../core/class/steps';
import type { ScoreEvent } from '../core/judge/session';
import { exerciseKey, formerKey, type Entry } from '../core/sets/entry';
import { isFields, type Migration } from '../core/sets/migrate';
import { fingerprint } from '../core/tasks/random';
import { newId } from './ids';
import { NO_TRAIL, TrailSchema, type Trail } from './trail';
import { localStore } from './storage/local-store';
import {
  joinScores,
  scoreAfter,
  ScorecardSchema,
  UNTRIED,
  type Scorecard,
  type Scores,
} from './scorecard';

const scores = v.optional(v.record(v.string(), ScorecardSchema), {});

const WorkSchema = v.object({
  name: v.optional(v.string(), ''),
  /** Tells this work from that of a namesake. It is made with the name. */
  id: v.optional(v.string()),
  /** Who it is, where the name was tapped on a class's list. */
  member: v.optional(v.object({ classId: v.string(), id: v.string() })),
  /** The rule steps that were done in versions 1 and 2, each as `rules/step`, until they become scores. */
  steps: v.optional(v.array(v.string()), []),
  /** By rule set. */
  trails: v.optional(v.record(v.string(), TrailSchema), {}),
  /** By `exerciseKey`. */
  scores,
  /** The scores that Start again took away. */
  cleared: scores,
  /** Scores of version 1, by a set's fingerprint and the place in it, until that set is met again. */
  sets: v.optional(v.record(v.string(), scores), {}),
});

/** One pupil's progress on this device. */
export type Work = v.InferOutput<typeof WorkSchema>;

const NO_WORK = v.parse(WorkSchema, {});

/** The mark keeps a name such as "constructor" from meaning anything to an object. */
const slotOf = (name: string): string => `@${nameKey(name)}`;

const mapFields = (record: unknown, change: (value: unknown, name: string) => unknown): unknown =>
  isFields(record)
    ? Object.fromEntries(Object.entries(record).map(([name, own]) => [name, change(own, name)]))
    : record;

/** Tries are the `steps` of a scorecard. A pupil's own `steps` are those of the lessons. */
const withOneSidedTries = (record: unknown): unknown =>
  mapFields(record, (value, name) =>
    name === 'steps' && isFields(record) && 'solved' in record
      ? asOneSided(value)
      : withOneSidedTries(value),
  );

const MIGRATIONS: readonly Migration[] = [
  // Version 2 keeps several pupils. What was there is the work of the one without a name.
  ({ value }) => ({ value: isFields(value) ? { pupils: { [slotOf('')]: value } } : value }),
  // Version 3 records the replies too.
  ({ value }) => ({ value: withOneSidedTries(value) }),
];

const progress = localStore(
  'dama.progress',
  v.object({
    current: v.optional(v.string(), ''),
    /** The second of a pair, who gets all that the first does. */
    partner: v.optional(v.string()),
    /** The class whose link was opened last. */
    roster: v.optional(RosterSchema),
    pupils: v.optional(v.record(v.string(), WorkSchema), {}),
  }),
  MIGRATIONS,
);

type Progress = ReturnType<typeof progress.use.getState>;

const workOf = ({ pupils }: Progress, name: string): Work => pupils[slotOf(name)] ?? NO_WORK;

const atDevice = ({ current, partner }: Progress): string[] =>
  partner === undefined ? [current] : [current, partner];

/** A pair has solved what both have. */
function together([first, second]: readonly Work[]): Work {
  if (!second) return first!;
  const keys = new Set([...Object.keys(first!.scores), ...Object.keys(second.scores)]);
  const lesser = (key: string): Scorecard =>
    (first!.scores[key]?.solved ? second : first!).scores[key] ?? UNTRIED;
  return {
    ...first!,
    name: `${first!.name} + ${second.name}`,
    scores: Object.fromEntries([...keys].map((key) => [key, lesser(key)])),
  };
}

const seen = new WeakMap<Progress, { works: Work[]; work: Work }>();

function viewOf(all: Progress): { works: Work[]; work: Work } {
  if (!seen.has(all)) {
    const works = atDevice(all).map((name) => workOf(all, name));
    seen.set(all, { works, work: together(works) });
  }
  return seen.get(all)!;
}

/** The work of whoever is at the device. No screen sees another's. */
export const useWork = (): Work => progress.use((all) => viewOf(all).work);
export const workNow = (): Work => viewOf(progress.use.getState()).work;

/** The same, for each of a pair alone. */
export const useWorks = (): readonly Work[] => progress.use((all) => viewOf(all).works);

export const useRoster = (): Roster | undefined => progress.use(({ roster }) => roster);

const changeWork = (change: (work: Work) => Partial<Work>): void =>
  progress.update((all) => {
    const changed = atDevice(all).map(
      (name) => [slotOf(name), { ...workOf(all, name), ...change(workOf(all, name)) }] as const,
    );
    return { pupils: { ...all.pupils, ...Object.fromEntries(changed) } };
  });

const SHEET_ID = 5;

/** Gives the device to a pupil. What the one before did stays under their name. */
export function changePupil(name: string): void {
  const id = newId(SHEET_ID);
  progress.update(() => ({ current: name, partner: undefined }));
  changeWork((work) => ({ name: work.name || tidyName(name), id: work.id ?? id }));
}

/** The same for one or two of a class. */
export function seatPupils(roster: Roster, pupils: Roster['pupils']): void {
  const { classId } = roster;
  const seats = pupils.map(({ id, label }) => ({
    slot: `${classId}:${id}`,
    name: label,
    member: { classId, id },
    id: newId(SHEET_ID),
  }));
  progress.update((all) => {
    const works = seats.map(
      ({ slot, id, ...own }) => [slotOf(slot), { id, ...workOf(all, slot), ...own }] as const,
    );
    return {
      roster,
      current: seats[0]!.slot,
      partner: seats[1]?.slot,
      pupils: { ...all.pupils, ...Object.fromEntries(works) },
    };
  });
}

/** Whether the device is with just the pupils of this list. */
export const areSeated = (
  { classId, pupils }: Roster,
  works: readonly Work[] = viewOf(progress.use.getState()).works,
): boolean =>
  works.length === pupils.length &&
  works.every(({ member }, i) => member?.classId === classId && member.id === pupils[i]!.id);

/** Puts the work that has no name yet under one, beside whatever that name has done here before. */
export function signWork(name: string): void {
  const id = newId(SHEET_ID);
  progress.update((all) => {
    const { [slotOf('')]: own = NO_WORK, ...others } = all.pupils;
    const earlier = others[slotOf(name)] ?? NO_WORK;
    const signed = {
      name: tidyName(name),
      id: earlier.id ?? id,
      steps: [...new Set([...earlier.steps, ...own.steps])],
      trails: { ...earlier.trails, ...own.trails },
      scores: joinScores(earlier.scores, own.scores),
      cleared: { ...earlier.cleared, ...own.cleared },
      sets: { ...earlier.sets, ...own.sets },
    };
    return { current: name, partner: undefined, pupils: { ...others, [slotOf(name)]: signed } };
  });
}

export const trailOf = ({ trails }: Work, rules: RulesId): Trail => trails[rules] ?? NO_TRAIL;

export const changeTrail = (rules: RulesId, change: (trail: Trail) => Partial<Trail>): void =>
  changeWork((work) => {
    const trail = trailOf(work, rules);
    return { trails: { ...work.trails, [rules]: { ...trail, ...change(trail) } } };
  });

/** It adds to the score that is stored, which another tab may have changed. */
export const addToScore = (key: string, event: ScoreEvent): void =>
  changeWork((work) => ({
    scores: { ...work.scores, [key]: scoreAfter(work.scores[key] ?? UNTRIED, event) },
  }));

function split(all: Scores, keys: readonly string[]): [Scores, Scores] {
  const wanted = new Set(keys);
  const part = (isWanted: boolean): Scores =>
    Object.fromEntries(Object.entries(all).filter(([key]) => wanted.has(key) === isWanted));
  return [part(true), part(false)];
}

/** They are set aside, not erased, until they are next cleared. */
export const clearScores = (keys: readonly string[]): void =>
  changeWork((work) => {
    const [gone, kept] = split(work.scores, keys);
    return { scores: kept, cleared: { ...work.cleared, ...gone } };
  });

/** What was done since then stays too. */
export const restoreScores = (keys: readonly string[]): void =>
  changeWork((work) => {
    const [back, cleared] = split(work.cleared, keys);
    return { cleared, scores: joinScores(back, work.scores) };
  });

export const hasScoresToCarry = (): boolean => Object.keys(workNow().sets).length > 0;

/** Gives the scores of version 1 to the positions of their set, so that they outlast a change to it. */
function carryFromSet(entries: readonly Entry[]): void {
  if (!hasScoresToCarry()) return;
  const set = fingerprint(entries.map(({ rules, size, fen }) => rules + size + fen).join());
  if (!(set in workNow().sets)) return;
  changeWork(({ sets: { [set]: old = {}, ...sets }, scores: own }) => {
    const carried = entries.flatMap((entry, i) =>
      old[i] ? [[exerciseKey(entry), { ...old[i], lacksMoves: old[i].solved }] as const] : [],
    );
    return { sets, scores: joinScores(Object.fromEntries(carried), own) };
  });
}

/** Moves scores from the keys of version 2, where a mark on a move made those differ. */
function carryFromKeys(entries: readonly Entry[]): void {
  const marked = entries.filter(({ moves = '' }) => /[!?$]/.test(moves));
  const keys = new Map(marked.map((entry) => [formerKey(entry), exerciseKey(entry)]));
  const { scores: own, cleared } = workNow();
  const stale = [...keys.keys()].filter(
    (key) => key !== keys.get(key) && (key in own || key in cleared),
  );
  function rekeyed(all: Scores): Scores {
    const [old, others] = split(all, stale);
    const moved = Object.entries(old).map(([key, card]) => [keys.get(key)!, card] as const);
    return joinScores(Object.fromEntries(moved), others);
  }
  if (stale.length > 0)
    changeWork((work) => ({ scores: rekeyed(work.scores), cleared: rekeyed(work.cleared) }));
}

/** Scores of earlier versions can be given today's keys only where their positions are at hand. */
export function carryOver(entries: readonly Entry[]): void {
  carryFromSet(entries);
  carryFromKeys(entries);
}

/** A rule step that was done counts as its exercise. `keys` has the exercise of each step. */
export function carryFromSteps(keys: ReadonlyMap<string, string>): void {
  if (!workNow().steps.some((step) => keys.has(step))) return;
  const done = { ...UNTRIED, solved: true, lacksMoves: true };
  changeWork(({ steps, scores: own }) => ({
    steps: steps.filter((step) => !keys.has(step)),
    scores: joinScores(
      Object.fromEntries(
        steps.flatMap((step) => (keys.has(step) ? [[keys.get(step)!, done] as const] : [])),
      ),
      own,
    ),
  }));
}
