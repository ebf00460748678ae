import { RULE_SETS, type RulesId } from '../board/rule-sets';
import type { Entry } from '../sets/entry';
import { KINDS, type Kind } from './kinds';
import type { RuleStep } from './rule-steps';
import { termOf, type Subject } from './syllabus';

/** The title and note are empty, since they depend on the language. */
export interface CourseEntry extends Entry {
  /** A rule step is written by hand, and any other is found by `npm run course`. */
  readonly kind: Kind | { readonly step: RuleStep };
}

export const PARTS = ['story', 'exercises', 'homework', 'test', 'game'] as const;
export type Part = (typeof PARTS)[number];

/** Exercises and homework begin with the easiest. `test` has one for each form of the term's test. */
export type Parts<Item> = Readonly<Record<Part, readonly Item[]>>;

export interface Lesson extends Parts<CourseEntry> {
  readonly rules: RulesId;
  /** From 1. */
  readonly number: number;
  readonly subject: Subject;
}

export const mapParts = <To>(make: (part: Part) => readonly To[]): Parts<To> => ({
  story: make('story'),
  exercises: make('exercises'),
  homework: make('homework'),
  test: make('test'),
  game: make('game'),
});

const SEPARATOR = '|';

/** An entry as the files hold it. */
export const makeRow = (kind: Kind, { fen, goal, moves }: Entry, former?: string): string =>
  [kind, fen, goal, moves, ...(former ? [former] : [])].join(SEPARATOR);

/**
 * A line of a repertoire comes back in Five a day as a row too. In place of a kind it names its own
 * board, and it keeps a title, since two repertoires may begin at one position.
 */
export const rowOfLine = ({ rules, size, fen, goal, moves, title }: Entry): string =>
  [`${rules}:${size}`, fen, goal, moves, title].join(SEPARATOR);

const boardIn = (row: string): string[] | undefined => /^(\w+):(\d+)\|/.exec(row)?.slice(1);

export const isLine = (row: string): boolean => !!boardIn(row);

export function entryOfRow(row: string, usual: RulesId): Entry {
  const [, fen = '', goal, moves, ...rest] = row.split(SEPARATOR);
  const [rules = usual, size = RULE_SETS[usual].size] = boardIn(row) ?? [];
  const last = rest.length > 0 && { [isLine(row) ? 'title' : 'former']: rest.join(SEPARATOR) };
  return { title: '', note: '', rules, size: Number(size), fen, draw: '', goal, moves, ...last };
}

export const parseRow = (row: string, rules: RulesId): CourseEntry & { readonly kind: Kind } => ({
  kind: KINDS.find((own) => row.startsWith(own + SEPARATOR))!,
  ...entryOfRow(row, rules),
});

export const TEST_FORMS = 2;

/** One position from each lesson of a term. A second try gets the other form. */
export const testOf = (course: readonly Lesson[], term: number, form: number): CourseEntry[] =>
  course.flatMap(({ number, test }) => (termOf(number) === term ? [test[form % TEST_FORMS]!] : []));
