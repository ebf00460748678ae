import type { Stream, Trail } from '../school/records';

/** How More follows a pupil, and notes what they miss. */

export const HARDEST = 9;
/** So many new puzzles in a row, each solved at once, earn the lesson's sticker. */
export const STICKER_RUN = 5;
/** Whoever comes here has met the lesson's exercises. */
const FRESH: Stream = { level: 4, turn: 0, solved: 0, run: 0, hasSlipped: false };
/** One puzzle in this many is one that was missed, while there are any. */
const AGAIN_EVERY = 3;
const MOST_MISSED = 60;
/** A trail must stay well under the 64 kB that a pupil may send at once. */
const MOST_REVIEWS = 90;

const MINUTE = 60_000;

/** Days since 1970, by the device's own calendar. */
export const dayOf = (date: Date): number =>
  Math.floor((date.getTime() - date.getTimezoneOffset() * MINUTE) / (24 * 60 * MINUTE));

export const streamOf = ({ streams }: Trail, lesson: number): Stream => streams[lesson] ?? FRESH;

function withReview(
  reviews: Trail['reviews'],
  row: string,
  today: number,
  days: number,
): Trail['reviews'] {
  const others = Object.entries(reviews).filter(([own]) => own !== row);
  return Object.fromEntries([
    ...others.slice(1 - MOST_REVIEWS),
    [row, { seen: today, due: today + days }],
  ]);
}

/** It comes back in More soon, and in Five a day from tomorrow. */
export const withMiss = (
  { missed, reviews }: Trail,
  row: string,
  today: number,
): Partial<Trail> => ({
  missed: [...missed.filter((own) => own !== row), row].slice(-MOST_MISSED),
  reviews: withReview(reviews, row, today, 1),
});

/** A line that was known at once first comes back after so many days. */
const KNOWN_FOR = 3;

/** Every line of a drill comes back in Five a day, and one that was missed comes back tomorrow. */
export function withLine(
  { reviews }: Trail,
  row: string,
  today: number,
  isMissed: boolean,
): Partial<Trail> {
  if (reviews[row] && !isMissed) return {};
  return { reviews: withReview(reviews, row, today, isMissed ? 1 : KNOWN_FOR) };
}

export function withSlip(trail: Trail, lesson: number, row: string, today: number): Partial<Trail> {
  const stream = streamOf(trail, lesson);
  const run = stream.again ? stream.run : 0;
  return {
    ...withMiss(trail, row, today),
    streams: { ...trail.streams, [lesson]: { ...stream, run, hasSlipped: true } },
  };
}

/** The run once the present puzzle is solved. One that was met before neither adds to it nor ends it. */
export const runAfter = ({ run, hasSlipped, again }: Stream): number =>
  run + Number(!hasSlipped && !again);

export const withSolve = (trail: Trail, lesson: number): Partial<Trail> =>
  runAfter(streamOf(trail, lesson)) >= STICKER_RUN
    ? { stickers: [...new Set([...trail.stickers, lesson])] }
    : {};

/** A new puzzle that is solved at once makes the next harder, and any other makes it easier. */
export const levelAfter = (level: number, isClean: boolean): number =>
  Math.max(0, Math.min(HARDEST, level + (isClean ? 1 : -1)));

export function afterPuzzle(
  trail: Trail,
  lesson: number,
  row: string,
  isSolved: boolean,
  today: number,
): Partial<Trail> {
  const stream = streamOf(trail, lesson);
  const { level, turn, solved, hasSlipped, again } = stream;
  const isClean = isSolved && !hasSlipped;
  const others = trail.missed.filter((own) => own !== row);
  const next: Stream = {
    level: again ? level : levelAfter(level, isClean),
    turn: turn + 1,
    solved: solved + Number(isSolved),
    run: isSolved || again ? runAfter(stream) : 0,
    hasSlipped: false,
    again: (turn + 2) % AGAIN_EVERY === 0 ? others[0] : undefined,
  };
  return {
    ...(isClean ? { missed: others } : withMiss(trail, row, today)),
    streams: { ...trail.streams, [lesson]: next },
  };
}

export const A_DAY = 5;

/** How many of today's five are done. */
export const doneOn = ({ daily }: Trail, today: number): number =>
  daily?.day === today ? daily.done : 0;
