import type { RulesId } from '../board/rule-sets';
import type { Archive } from '../school/archive';
import type { SavedSet } from '../school/records';
import type { Study } from '../game/study';
import type { Place } from '../notation/text';
import type { Flaw } from '../pdn/legality';
import type { Repair } from '../pdn/slips';
import type { Problem } from '../problem';
import type { Entry, PositionSet } from '../sets/entry';
import type { SetItem } from '../sets/exhibit';
import { parseStudyEntry } from '../sets/study-entry';

/** A position, with its moves if it has any. */
export interface StudyRead {
  readonly kind: 'study';
  readonly study: Study;
  /** It is a game that gives no position, and so begins at the start. */
  readonly isFromStart?: boolean;
}

export interface Complaint extends Flaw {
  /** `skipped` cost a position, `cut` cost some of a game's moves, and a `note` cost nothing. */
  readonly kind: 'skipped' | 'cut' | 'note';
  readonly place?: Place;
  readonly title?: string;
  /** The number of the game in its text, from 1. */
  readonly game?: number;
  /** It stands for this many others that have one cause. */
  readonly repeats?: number;
  readonly repairs?: readonly Repair[];
}

/** What a stretch of text holds. */
export type Content =
  | StudyRead
  | { readonly kind: 'set'; readonly set: PositionSet<SetItem> | SavedSet }
  | { readonly kind: 'archive'; readonly archive: Archive }
  /** A link to one of Dama's screens. What it holds, if anything, comes next. */
  | { readonly kind: 'link'; readonly hash: string; readonly isEmpty: boolean }
  | Complaint;

/** How the rules were told for the games that name none. With several `rules`, it was a tie. */
export interface RulesTold {
  readonly kind: 'rules';
  readonly rules: readonly RulesId[];
  /** Missing where the user has to choose. The games are then not read. */
  readonly chosen: RulesId | undefined;
  /** The games whose main line is legal under the chosen rules, and all that name none. */
  readonly legal: number;
  readonly total: number;
  readonly hasMoves: boolean;
}

export type Reading = Content | RulesTold;

export const isComplaint = (reading: Reading): reading is Complaint => 'problem' in reading;

export const noteOf = (cause: Problem): Complaint => ({ kind: 'note', problem: cause });

export function complaintOf(flaw: Flaw): Complaint {
  const { kind } = flaw.problem;
  return {
    ...flaw,
    kind: kind === 'ambiguous-move' ? 'note' : kind === 'setup' ? 'skipped' : 'cut',
  };
}

export function contentsOfEntry(entry: Entry): (StudyRead | Complaint)[] {
  const { study, flaws } = parseStudyEntry(entry);
  return [{ kind: 'study', study }, ...flaws.map(complaintOf)];
}

/** Whether a caller that wants first positions alone can pass over it. */
export const concernsMoves = ({ kind, problem: cause }: Complaint): boolean =>
  kind === 'cut' || cause.kind === 'ambiguous-move';
