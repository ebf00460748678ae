import { diagramOf } from '../core/board/diagram';
import type { Study } from '../core/game/study';
import { SmallEndings } from '../core/puzzles/ending-positions';
import { isEndingTheme } from '../core/puzzles/ending-themes';
import { generatePuzzles, type PuzzleRequest, type Puzzles } from '../core/puzzles/generate';
import { generateThemed, type ThemeRequest } from '../core/puzzles/themes';
import { makeEntry, type Entry } from '../core/sets/entry';
import { makeStudyEntry } from '../core/sets/study-entry';
import { deviceStore } from './device-store';
import { reporting, unreported, type Job } from './job';

export interface Batch {
  readonly entries: readonly Entry[];
  /** How many have been found. Those of a lone king are counted before they are shown. */
  readonly count: number;
  readonly shortfall?: Puzzles['shortfall'];
}

export function* puzzles(request: PuzzleRequest & ThemeRequest): Job<Batch, Batch | undefined> {
  if (request.theme === 'king-captures') {
    const { positions, shortfall } = yield* reporting(generatePuzzles(request), (count) => ({
      entries: [],
      count,
    }));
    const entries = positions.map((position) => makeEntry(diagramOf(position)));
    return { entries, count: entries.length, shortfall };
  }
  const endings = isEndingTheme(request.theme) && SmallEndings.on(request.rules, request.size);
  if (endings) {
    // They are kept on the device, where the next batch finds them.
    yield* deviceStore.load(endings.plan);
    yield* unreported(deviceStore.build(endings.plan));
  }
  const batchOf = (studies: readonly Study[]): Batch => ({
    entries: studies.map(makeStudyEntry),
    count: studies.length,
  });
  const { puzzles: studies, shortfall } = yield* reporting(
    generateThemed(request, deviceStore),
    batchOf,
  );
  return { ...batchOf(studies), shortfall };
}
