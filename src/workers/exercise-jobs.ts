import type { Route } from '../core/board/position';
import type { Square } from '../core/board/square';
import { isOneSided, type Step } from '../core/class/steps';
import type { Study } from '../core/game/study';
import { planOf } from '../core/judge/find-plan';
import type { Marks } from '../core/judge/grades';
import { Judge, type Judgement } from '../core/judge/judge';
import { markTry, type MarkedTry } from '../core/judge/marks';
import { markOneSided } from '../core/judge/one-sided';
import type { Plan } from '../core/judge/plan';
import { firstMoves, verify, type Verification } from '../core/judge/verify';
import type { Move } from '../core/rules/moves';
import type { Entry } from '../core/sets/entry';
import { exerciseOf } from '../core/sets/exercise';
import { parseStudyEntry } from '../core/sets/study-entry';
import type { Task } from '../core/tasks/task';
import { answer, bestThrough, type Solved } from './draughts-jobs';
import { eachOf, reporting, type Job } from './job';

interface Planned {
  readonly study: Study;
  readonly plan: Plan;
  /** Each new hand-in asks for the whole class again, and pupils mostly try the same moves. */
  readonly marks: Map<Step, MarkedTry>;
}

/** A plan can take a second, and every move, hint and mark needs it again. */
const known = new Map<string, Planned>();
const MOST_KNOWN = 1000;

function* planned(entry: Entry): Task<Planned> {
  const exercise = exerciseOf(entry);
  const key = JSON.stringify(exercise);
  if (!known.has(key)) {
    const { study } = parseStudyEntry(exercise);
    const own = { study, plan: yield* planOf(study), marks: new Map() };
    if (known.size >= MOST_KNOWN) known.delete(known.keys().next().value!);
    known.set(key, own);
  }
  return known.get(key)!;
}

export function* planFor(entry: Entry): Task<Plan> {
  return (yield* planned(entry)).plan;
}

/** Whether each is an exercise. */
export const haveGoals = (entries: readonly Entry[]): Job<boolean[]> =>
  eachOf(entries, function* (entry) {
    return (yield* planFor(entry)).goal !== undefined;
  });

/** All that a slide or a key needs: the plan, and the longest captures with their first routes. */
export interface Prepared {
  readonly plan: Plan;
  readonly solved: Solved;
}

export function* prepare(entry: Entry, rowCount: number): Task<Prepared> {
  const { study, plan } = yield* planned(entry);
  return { plan, solved: yield* answer(study.position, rowCount) };
}

/** It reports how many are done. */
export const prepareAll = (entries: readonly Entry[], rowCount: number): Job<Prepared[], number> =>
  reporting(
    eachOf(entries, (entry) => prepare(entry, rowCount)),
    (done) => done().length,
  );

export function* judgeMove(
  entry: Entry,
  played: readonly Move[],
  path: readonly Square[],
): Task<Judgement> {
  const { study, plan } = yield* planned(entry);
  return yield* new Judge(study, plan, played).judgePath(path);
}

/** A whole move that keeps the goal, and that goes on from the move in hand if any does. */
export function* hintedMove(
  entry: Entry,
  played: readonly Move[],
  hand: readonly Square[],
): Task<Route | undefined> {
  const { study, plan } = yield* planned(entry);
  const through = plan.goal?.kind === 'most' && (yield* bestThrough(study.position, hand));
  return through || (yield* new Judge(study, plan, played).hint());
}

export function* acceptedMoves(entry: Entry): ReturnType<typeof firstMoves> {
  const { study, plan } = yield* planned(entry);
  return yield* firstMoves(study, plan);
}

export const verifyAll = (entries: readonly Entry[]): Job<Verification[]> =>
  eachOf(entries, (entry) => verify(parseStudyEntry(entry).study));

function* marksFor(entry: Entry, steps: readonly Step[]): Task<Marks> {
  const { study, plan, marks } = yield* planned(entry);
  if (!plan.goal) return undefined;
  for (const step of steps) {
    const mark = isOneSided(step) ? markOneSided : markTry;
    if (!marks.has(step)) marks.set(step, yield* mark(study, plan, step));
    yield;
  }
  return new Map(steps.map((step) => [step, marks.get(step)!]));
}

/** Judges the tries at each position. It reports how many positions are done. */
export const markTries = (
  entries: readonly Entry[],
  tries: readonly (readonly Step[])[],
): Job<Marks[], number> =>
  reporting(
    eachOf(entries, (entry, i) => marksFor(entry, tries[i]!)),
    (done) => done().length,
  );
