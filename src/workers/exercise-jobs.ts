import type { Route } from '../core/board/position';
import type { Square } from '../core/board/square';
import type { Judged, Verdict } from '../core/school/grades';
import type { Step } from '../core/school/steps';
import type { Study } from '../core/game/study';
import { planOf } from '../core/judge/find-plan';
import { Judge, type Judgement } from '../core/judge/judge';
import { verdictOn } from '../core/judge/verdict';
import type { Plan } from '../core/judge/plan';
import {
  plainFirstMoves,
  firstMoves,
  unsoundMove,
  verify,
  type Verification,
} from '../core/judge/verify';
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
}

/** A plan can take a second, and every move, hint and mark needs it again. */
const known = new Map<string, Planned>();
const MOST_KNOWN = 1000;

function* planned(entry: Entry): Task<Planned> {
  const exercise = exerciseOf(entry);
  const key = JSON.stringify(exercise);
  if (!known.has(key)) {
    const { study } = parseStudyEntry(exercise);
    const own = { study, plan: yield* planOf(study) };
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
  /** For a key: other right first moves. */
  readonly accepted?: readonly Move[];
}

export function* prepare(entry: Entry, rowCount: number): Task<Prepared> {
  const { study, plan } = yield* planned(entry);
  return { plan, solved: yield* answer(study.position, rowCount) };
}

/** It reports how many are done. */
export const prepareAll = (entries: readonly Entry[], rowCount: number): Job<Prepared[], number> =>
  reporting(
    eachOf(entries, function* (entry) {
      const prepared = yield* prepare(entry, rowCount);
      const { study, plan } = yield* planned(entry);
      // Longest captures come as routes.
      if (!plan.goal || plan.goal.kind === 'most') return prepared;
      return { ...prepared, accepted: yield* plainFirstMoves(study, plan) };
    }),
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

export function* unsoundIn(entry: Entry): ReturnType<typeof unsoundMove> {
  const { study, plan } = yield* planned(entry);
  return yield* unsoundMove(study, plan);
}

export const verifyAll = (entries: readonly Entry[]): Job<Verification[]> =>
  eachOf(entries, (entry) => verify(parseStudyEntry(entry).study));

export function* judgeTries(entry: Entry, steps: readonly Step[]): Task<Judged> {
  const { study, plan } = yield* planned(entry);
  const verdicts = new Map<Step, Verdict>();
  for (const step of plan.goal ? steps : []) {
    verdicts.set(step, yield* verdictOn(study, plan, step));
    yield;
  }
  return { isExercise: !!plan.goal, verdicts };
}
