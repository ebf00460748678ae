import { sortedBy } from '../tasks/random';
import type { Tally } from './grades';
import type { Note, PaperMark } from './records';
import { findLive, type School } from './school';

/** What a teacher writes in the grid by hand: marks from paper, absences and remarks. */

/** The column of a remark on the whole year, for the report. A lesson's column is its number. */
export const WHOLE_YEAR = 'year';

export const noteId = (pupil: string, column: string): string => `${pupil}.${column}`;

export const noteOn = (school: School, pupil: string, column: string | number): Note | undefined =>
  findLive(school, 'note', noteId(pupil, String(column)));

/** "17", or "5/6" for a part of a sheet. Nothing if it is no mark. */
export function parseMark(text: string, outOf: number): PaperMark | undefined {
  const [, solved, asked = outOf] =
    /^(\d{1,3})\s*(?:\/\s*(\d{1,3}))?$/.exec(text.normalize('NFKC').trim()) ?? [];
  const mark = { solved: Number(solved), asked: Number(asked) };
  return mark.asked > 0 && mark.solved <= mark.asked ? mark : undefined;
}

/** A pupil's result in one piece of work. */
export interface Attainment extends PaperMark {
  /** Paper does not tell how many were tried, or solved at once. */
  readonly tally: Tally | undefined;
  /** The larger count of solved exercises, where it was done in both ways. */
  readonly mostSolved: number;
}

/** A lesson in class has time for about this many exercises, so it is enough to have solved them. */
const ENOUGH = 6;
const MOST = 0.6;

/** On a device a hint ends in a solution, so there only what was solved at once shows that the pupil can do it. */
export function isLearnt(outcomes: readonly Attainment[]): boolean {
  const sum = (count: (outcome: Attainment) => number): number =>
    outcomes.reduce((all, own) => all + count(own), 0);
  const right = sum(({ solved, tally }) => tally?.atOnce ?? solved);
  const tried = sum(({ asked, tally }) => tally?.tried ?? asked);
  const offered = sum(({ asked }) => asked);
  return right >= MOST * Math.max(tried, Math.min(ENOUGH, offered));
}

/** Where a pupil did it both on a device and on paper, the one that shows it learnt counts, or else the larger share. */
export function outcomeOf(
  tally: Tally | undefined,
  mark: PaperMark | undefined,
): Attainment | undefined {
  const mostSolved = Math.max(tally?.solved ?? 0, mark?.solved ?? 0);
  const both = [
    tally && { solved: tally.solved, asked: tally.asked, tally, mostSolved },
    mark && { ...mark, tally: undefined, mostSolved },
  ].filter((own) => own !== undefined);
  return sortedBy(both, (own) => -2 * Number(isLearnt([own])) - own.solved / own.asked)[0];
}
