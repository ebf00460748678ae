import type { Stream, Trail } from '../../core/school/records';

/** How More follows a pupil. */

export const HARDEST = 9;
/** Whoever comes here has met the lesson's exercises. */
const FRESH: Stream = { level: 4, turn: 0, solved: 0, hasSlipped: false };
/** One puzzle in this many is one that was missed, while there are any. */
const AGAIN_EVERY = 3;
const MOST_MISSED = 60;

export const streamOf = ({ streams }: Trail, lesson: number): Stream => streams[lesson] ?? FRESH;

export const withMiss = ({ missed }: Trail, row: string): Partial<Trail> => ({
  missed: [...missed.filter((own) => own !== row), row].slice(-MOST_MISSED),
});

export const withSlip = (trail: Trail, lesson: number, row: string): Partial<Trail> => ({
  ...withMiss(trail, row),
  streams: { ...trail.streams, [lesson]: { ...streamOf(trail, lesson), hasSlipped: true } },
});

/** A new puzzle that is solved at once makes the next harder, and any other makes it easier. */
export function afterPuzzle(
  trail: Trail,
  lesson: number,
  row: string,
  isSolved: boolean,
): Partial<Trail> {
  const { level, turn, solved, hasSlipped, again } = streamOf(trail, lesson);
  const isClean = isSolved && !hasSlipped;
  const others = trail.missed.filter((own) => own !== row);
  const step = again ? 0 : isClean ? 1 : -1;
  const next: Stream = {
    level: Math.max(0, Math.min(HARDEST, level + step)),
    turn: turn + 1,
    solved: solved + Number(isSolved),
    hasSlipped: false,
    again: (turn + 2) % AGAIN_EVERY === 0 ? others[0] : undefined,
  };
  return {
    ...(isClean ? { missed: others } : withMiss(trail, row)),
    streams: { ...trail.streams, [lesson]: next },
  };
}
