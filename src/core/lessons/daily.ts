import { fsrs, Rating } from 'ts-fsrs';
import { oneTo } from '../board/square';
import type { Daily, Review, Trail } from '../school/records';
import { pick, seededRandom, sortedBy } from '../tasks/random';
import { isLine } from './course';
import { A_DAY, levelAfter, streamOf, withMiss } from './stream';

/** Five a day: a pupil's misses at growing intervals, among new puzzles. What is overdue just waits its turn. */

const MOST_REVIEWS = 3;
/** New puzzles come from so many of the latest lessons. */
const RECENT = 5;
/** For a pupil who learns openings, and has had no lesson. */
const FIRST_SHOTS = 17;
/** A miss that would wait this many days is learnt. */
const LEARNT = 30;

const scheduler = fsrs({ enable_short_term: false });

/** The rows of all the exercises that are to come back. */
export const missesIn = ({ missed, reviews }: Trail): string[] => [
  ...new Set([...missed, ...Object.keys(reviews)]),
];

/** The longest overdue first. A day that is too far ahead was set by a wrong clock. */
function dueOn(trail: Trail, today: number): string[] {
  const dayFor = (row: string): number => trail.reviews[row]?.due ?? 0;
  return sortedBy(
    missesIn(trail).filter((row) => dayFor(row) <= today || dayFor(row) > today + LEARNT),
    dayFor,
  );
}

/** `lessons` are those in which the pupil has a star. The day begins with a new puzzle, if it has one. */
export function dailyOf(trail: Trail, today: number, lessons: readonly number[]): Daily {
  if (trail.daily?.day === today) return trail.daily;
  const random = seededRandom(String(today));
  const due = dueOn(trail, today);
  const first = Object.keys(trail.reviews).some(isLine) ? FIRST_SHOTS : 1;
  const recent = lessons.length > 0 ? lessons.slice(-RECENT) : [trail.lesson || first];
  // A repertoire has many lines, so they may also take the places of new puzzles.
  const again = [...due.slice(0, MOST_REVIEWS), ...due.slice(MOST_REVIEWS).filter(isLine)];
  const places = [4, 0, 2, 1, 3].map((rank) => again[rank]);
  const tasks = oneTo(A_DAY).map((number) => {
    const lesson = pick(random, recent);
    return places[number - 1] ?? { lesson, level: streamOf(trail, lesson).level };
  });
  return { day: today, tasks, done: 0, hasSlipped: false };
}

/** Nothing once it is learnt. */
function afterRecall(review: Review | undefined, today: number): Review | undefined {
  const days = Math.max(1, Math.min(LEARNT, today - (review?.seen ?? today)));
  const memory = scheduler.next_state(
    review?.memory ?? scheduler.next_state(null, 0, Rating.Again),
    days,
    Rating.Good,
  );
  const interval = scheduler.next_interval(memory.stability, days);
  return interval < LEARNT ? { seen: today, due: today + interval, memory } : undefined;
}

export const withDailySlip = (trail: Trail, daily: Daily, row: string): Partial<Trail> => ({
  ...withMiss(trail, row, daily.day),
  daily: { ...daily, hasSlipped: true },
});

function withRecall(
  { missed, reviews: { ...reviews } }: Trail,
  row: string,
  today: number,
): Partial<Trail> {
  const review = afterRecall(reviews[row], today);
  delete reviews[row];
  return {
    missed: missed.filter((own) => own !== row),
    reviews: { ...reviews, ...(review && { [row]: review }) },
  };
}

/** Once it is solved. A new puzzle moves the pupil's level in its lesson, as one in More does. */
export function afterTask(trail: Trail, daily: Daily, row: string): Partial<Trail> {
  const [task, isClean, done] = [daily.tasks[daily.done]!, !daily.hasSlipped, daily.done + 1];
  const change = {
    daily: { ...daily, done, hasSlipped: false },
    days: trail.days + Number(done === A_DAY),
  };
  if (typeof task === 'string')
    return { ...change, ...(isClean && withRecall(trail, row, daily.day)) };
  const stream = streamOf(trail, task.lesson);
  return {
    ...change,
    streams: {
      ...trail.streams,
      [task.lesson]: { ...stream, level: levelAfter(stream.level, isClean) },
    },
  };
}
