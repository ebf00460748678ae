import { diagramOf } from '../core/board/diagram';
import { RULE_SETS } from '../core/board/rule-sets';
import type { Study } from '../core/game/study';
import type { Lesson } from '../core/lessons/course';
import { isClubKind } from '../core/lessons/kinds';
import { puzzleFor } from '../core/lessons/more';
import { SmallEndings } from '../core/puzzles/ending-positions';
import { isEndingTheme } from '../core/puzzles/ending-themes';
import { generatePuzzles, type PuzzleRequest, type Puzzles } from '../core/puzzles/generate';
import { generateThemed, type ThemeRequest } from '../core/puzzles/themes';
import { startingPosition } from '../core/rules/layout';
import { makeEntry, type Entry } from '../core/sets/entry';
import { makeStudyEntry } from '../core/sets/study-entry';
import { deviceStore } from './device-store';
import { reporting, unreported, type Job } from './job';
import { weightsFor } from './weights';

interface PuzzleBatch {
  readonly entries: readonly Entry[];
  /** How many have been found. Those of a lone king are counted before they are shown. */
  readonly count: number;
  readonly shortfall?: Puzzles['shortfall'];
}

/** They are kept on the device, where the next batch finds them. */
function* keptTables({ plan }: SmallEndings): Job<void, undefined> {
  yield* deviceStore.load(plan);
  yield* unreported(deviceStore.build(plan));
}

export function* puzzles(
  request: PuzzleRequest & ThemeRequest,
): Job<PuzzleBatch, PuzzleBatch | undefined> {
  if (request.theme === 'king-captures' && !request.also?.length) {
    const { positions, shortfall } = yield* reporting(generatePuzzles(request), (count) => ({
      entries: [],
      count,
    }));
    const entries = positions.map((position) => makeEntry(diagramOf(position)));
    return { entries, count: entries.length, shortfall };
  }
  const endings = isEndingTheme(request.theme) && SmallEndings.on(request.rules, request.size);
  if (endings) yield* keptTables(endings);
  const batchOf = (studies: readonly Study[]): PuzzleBatch => ({
    entries: studies.map(makeStudyEntry),
    count: studies.length,
  });
  const { puzzles: studies, shortfall } = yield* reporting(
    generateThemed(request, deviceStore),
    batchOf,
  );
  return { ...batchOf(studies), shortfall };
}

/** The lesson comes whole, so that the worker needs none of the course's files. */
export function* morePuzzle(lesson: Lesson, level: number, seed: string): Job<string, undefined> {
  const { rules, subject } = lesson;
  const endings =
    subject.sources.some(({ kind }) => isEndingTheme(kind)) &&
    SmallEndings.on(rules, RULE_SETS[rules].size);
  if (endings) yield* keptTables(endings);
  const isClubs = subject.sources.some(({ kind }) => isClubKind(kind));
  const weights = isClubs ? yield* weightsFor(startingPosition(rules)) : undefined;
  return yield* reporting(
    puzzleFor(lesson, level, seed, { tables: deviceStore, weights }),
    () => undefined,
  );
}
