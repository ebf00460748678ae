import type { Moment } from '../tasks/walk';

/** A Prolog program with the query that runs one search. */
export interface Program {
  readonly source: string;
  readonly query: string;
  /** Where the program stands at a moment of that search. */
  readonly trace: (moment: Moment) => Trace;
}

export interface Trace {
  /** The text of a goal, which the program holds just once. */
  readonly goal: string;
  readonly hasFailed?: boolean;
  readonly values: Readonly<Record<string, string | number>>;
}

export const listOf = (items: readonly (string | number)[]): string => `[${items.join(', ')}]`;

/** Before the first choice and after the last, the query itself is the goal. */
export const programOf = (source: string, query: string, within: Program['trace']): Program => ({
  source: source.trim(),
  query,
  trace: (moment) =>
    moment.path.length > 0
      ? within(moment)
      : { goal: query, hasFailed: moment.event === 'end', values: {} },
});

/** The text to consult. */
export const makeProgram = ({ source, query }: Program): string => `% ?- ${query}.\n\n${source}\n`;
