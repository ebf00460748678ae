import { sortedBy } from '../tasks/random';
import type { Tally } from './grades';
import type { Note, PaperMark, Pupil } from './records';
import { keyFor, find, findLive, revised, type School } from './school';

/** What a teacher writes in the grid by hand: marks from paper, absences and remarks. */

/** The column of a remark on the whole year, and of the days of absence. A lesson's column is its number. */
export const WHOLE_YEAR = 'year';

const noteId = (pupil: string, column: string): string => `${pupil}.${column}`;

export const noteOn = (school: School, pupil: string, column: string | number): Note | undefined =>
  findLive(school, 'note', noteId(pupil, String(column)));

/** The next revision of a note, or its first. */
export function writtenNote(
  school: School,
  { id: about, classId }: Pick<Pupil, 'id' | 'classId'>,
  column: string,
  change: Partial<Note>,
  now: number,
): Note {
  const id = noteId(about, column);
  const revision = school.get(keyFor('note', id))?.revision ?? 0;
  const blank: Note = {
    kind: 'note',
    id,
    revision,
    classId,
    about,
    column,
    isAbsent: false,
    remark: '',
  };
  return revised(find(school, 'note', id) ?? blank, change, now);
}

/** "17", or "5/6" or "5 of 6" for a part of a sheet. Nothing if it is no mark. */
export function parseMark(text: string, outOf: number): PaperMark | undefined {
  const [, solved, asked = outOf] =
    /^(\d{1,3})\s*(?:(?:\/|\p{L}{1,3})\s*(\d{1,3}))?$/u.exec(text.normalize('NFKC').trim()) ?? [];
  const mark = { solved: Number(solved), asked: Number(asked) };
  return mark.asked > 0 && mark.solved <= mark.asked ? mark : undefined;
}

/** A pupil's result in one piece of work. */
export interface Attainment extends PaperMark {
  /** Paper does not tell how many were tried, or solved at once. */
  readonly tally: Tally | undefined;
  /** The smaller share, where it was done both on a device and on paper. */
  readonly lesser?: Attainment | undefined;
}

/** Where a pupil did it both on a device and on paper, the larger share counts. */
export function outcomeOf(
  tally: Tally | undefined,
  mark: PaperMark | undefined,
): Attainment | undefined {
  const [best, lesser] = sortedBy(
    [
      ...(tally ? [{ solved: tally.solved, asked: tally.asked, tally }] : []),
      ...(mark ? [{ ...mark, tally: undefined }] : []),
    ],
    ({ solved, asked }) => -solved / asked,
  );
  return best && { ...best, lesser };
}
