import { diagramOf } from '../core/board/diagram';
import type { Route } from '../core/board/position';
import { markTry, type MarkedTry, type Marks } from '../core/judge/marks';
import type { Study } from '../core/game/study';
import { askOf, type Ask } from '../core/judge/ask';
import { decide } from '../core/judge/decide';
import { hintMove } from '../core/judge/judgement';
import { planOf, type Plan } from '../core/judge/plan';
import type { Decision, Footing } from '../core/judge/session';
import type { Step } from '../core/class/steps';
import { generatePuzzles, type PuzzleRequest, type Puzzles } from '../core/puzzles/generate';
import { generateThemed, type ThemeRequest } from '../core/puzzles/themes';
import { exerciseKey, makeEntry, parseEntry, type Entry } from '../core/sets/entry';
import { makeStudyEntry, parseStudyEntry } from '../core/sets/study-entry';
import type { Task } from '../core/tasks/task';
import { answer, bestThrough, type Solved } from './draughts-jobs';
import { reporting, type Job } from './job';

/** All that a screen needs to set an exercise. */
export interface Brief {
  readonly plan: Plan;
  readonly ask: Ask;
  /** The longest captures, with their first routes. */
  readonly solved: Solved;
}

/** The pupil's moves come one at a time, and each needs the same plan. */
let latest: { readonly key: string; readonly study: Study; readonly plan: Plan } | undefined;

function* planned(entry: Entry): Task<{ study: Study; plan: Plan }> {
  const { rules, size, fen, moves, goal } = entry;
  const key = JSON.stringify([rules, size, fen, moves, goal]);
  if (latest?.key === key) return latest;
  const { study } = parseStudyEntry(entry);
  const own = { key, study, plan: yield* planOf(study) };
  latest = own;
  return own;
}

export function* brief(entry: Entry, rowCount: number): Task<Brief> {
  const { study, plan } = yield* planned(entry);
  return { plan, ask: askOf(plan), solved: yield* answer(study.position, rowCount) };
}

/** It reports how many are done. */
export function* briefs(entries: readonly Entry[], rowCount: number): Job<Brief[], number> {
  const all: Brief[] = [];
  for (const entry of entries) {
    all.push(yield* reporting(brief(entry, rowCount), () => all.length));
    yield () => all.length;
  }
  return all;
}

export function* decideMove(entry: Entry, footing: Footing): Task<Decision> {
  const { study, plan } = yield* planned(entry);
  const best =
    askOf(plan).kind === 'most' ? (yield* answer(study.position, 0)).summary.best : undefined;
  return yield* decide(study, plan, best, footing);
}

/** A whole move that keeps the goal, and that goes on from the move in hand if any does. */
export function* hintedMove(entry: Entry, { played, hand }: Footing): Task<Route | undefined> {
  const { study, plan } = yield* planned(entry);
  if (askOf(plan).kind !== 'most') return yield* hintMove(study, plan, played);
  return (yield* bestThrough(study.position, hand)) ?? (yield* bestThrough(study.position, []));
}

export interface Batch {
  readonly entries: readonly Entry[];
  /** How many have been found. Those of a lone king are counted before they are shown. */
  readonly count: number;
  readonly shortfall?: Puzzles['shortfall'];
}

export function* puzzles(request: PuzzleRequest & ThemeRequest): Job<Batch> {
  if (request.theme === 'king-captures') {
    const { positions, shortfall } = yield* reporting(generatePuzzles(request), (count) => ({
      entries: [],
      count,
    }));
    const entries = positions.map((position) => makeEntry(diagramOf(position)));
    return { entries, count: entries.length, shortfall };
  }
  const batchOf = (studies: readonly Study[]): Batch => ({
    entries: studies.map(makeStudyEntry),
    count: studies.length,
  });
  const { puzzles: studies, shortfall } = yield* reporting(generateThemed(request), batchOf);
  return { ...batchOf(studies), shortfall };
}

/** Each new hand-in asks for the whole class again, and pupils mostly try the same moves. */
const marked = new Map<string, MarkedTry>();
const MOST_REMEMBERED = 100_000;

/** Judges the tries at each position. It reports how many positions are done. */
export function* markTries(
  entries: readonly Entry[],
  tries: readonly (readonly Step[])[],
): Job<Marks[], number> {
  const all: Marks[] = [];
  for (const [i, entry] of entries.entries()) {
    const marks = new Map<Step, MarkedTry>();
    const [{ position }, key] = [parseEntry(entry), exerciseKey(entry)];
    if (marked.size > MOST_REMEMBERED) marked.clear();
    for (const step of tries[i]!) {
      const marking = markTry(position, step, (footing) => decideMove(entry, footing));
      marks.set(step, marked.get(key + step) ?? (yield* reporting(marking, () => i)));
      marked.set(key + step, marks.get(step)!);
      yield () => i;
    }
    all.push(marks);
  }
  return all;
}
