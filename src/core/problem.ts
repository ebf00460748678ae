export type ProblemKind =
  | 'nothing'
  | 'too-large'
  | 'no-game'
  | 'too-many-games'
  | 'collection-full'
  | 'known-file'
  | 'changed-meanwhile'
  | 'no-room'
  | 'unrecognised'
  | 'expected'
  | 'ends-early'
  | 'size'
  | 'range'
  | 'unknown-rules'
  | 'needs-rules'
  | 'bad-turn'
  | 'bad-field'
  | 'side-twice'
  | 'bad-square'
  | 'bad-range'
  | 'off-board'
  | 'no-such-number'
  | 'square-twice'
  | 'mid-capture'
  | 'bad-tag'
  | 'too-many-moves'
  | 'too-deep'
  | 'bad-link'
  | 'not-kept'
  | 'no-position-link'
  | 'not-text'
  | 'unreadable-file'
  | 'no-such-file'
  | 'bad-picture'
  | 'large-picture'
  | 'no-board'
  | 'bad-pdf'
  | 'locked-pdf'
  | 'too-many-pages'
  | 'bad-pages'
  | 'not-ours'
  | 'bad-json'
  | 'in-damaged-json'
  | 'bad-file'
  | 'one-side'
  | 'illegal-move'
  | 'not-a-move'
  | 'too-many-routes'
  | 'unproved-move'
  | 'unclosed'
  | 'unopened'
  | 'setup'
  | 'too-long'
  | 'no-such-move'
  | 'unknown-goal'
  | 'no-queries'
  | 'too-many-tests'
  | 'uncounted'
  | 'shortened'
  | 'repeated'
  // The rest are only noted: what they speak of is still read.
  | 'unknown-turn'
  | 'uncrowned'
  | 'odd-game-type'
  | 'other-variant'
  | 'unknown-variant'
  | 'ambiguous-move'
  | 'passed-over'
  | 'no-such-set'
  | 'newer-version'
  | 'queens-clash'
  | 'not-a-jump'
  | 'unknown-strategy'
  | 'unknown-theme'
  | 'bad-hand-in'
  | 'large-hand-in'
  | 'foreign-hand-in'
  | 'long-name'
  | 'too-many-classes'
  | 'bad-class'
  | 'bad-record'
  | 'newer-record'
  | 'erased-work'
  | 'deleted-work'
  | 'not-a-list'
  | 'too-many-pupils';

/** What is wrong with some input, as data. The catalogues have the words. */
export interface Problem {
  readonly kind: ProblemKind;
  /** The offending input. */
  readonly text: string;
  /** What was wanted, or what the input clashes with. */
  readonly other: string;
  readonly min: number;
  readonly max: number;
  /** Where it starts in the text that was read. */
  readonly offset: number;
  /** The same as a line and a column, where whoever shows it no longer has the text. */
  readonly place?: { readonly line: number; readonly column: number };
  /** The set, by name or number, and the number of the position in it that is at fault. */
  readonly within?: { readonly set: string; readonly entry?: number };
}

const LONGEST_QUOTE = 60;

/** Control characters could steer a terminal, and overrides could reverse the text around them. */
export const printable = (text: string): string =>
  text.replace(/[\t\r\n]+/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');

export function problem(kind: ProblemKind, details: Partial<Problem> = {}): Problem {
  const { text = '' } = details;
  const quote = printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
  return { other: '', min: 0, max: 0, offset: 0, ...details, kind, text: quote };
}

export class Refusal extends Error {
  readonly problem: Problem;

  constructor(kind: ProblemKind, details?: Partial<Problem>) {
    super(kind);
    this.problem = problem(kind, details);
  }
}

export type Result<Value> = { value: Value; problem?: never } | { value?: never; problem: Problem };

/** Turns a refusal into a value. Any other error is a bug, and passes through. */
export function catching<Value>(read: () => Value): Result<Value> {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    throw error;
  }
}

/** A whole number within its range. `name` says which, unless it is a board's size. */
export function parseWhole(
  input: string | number,
  min: number,
  max: number,
  name?: string,
  offset = 0,
): number {
  const text = String(input).trim();
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= min && value <= max) return value;
  throw new Refusal(name ? 'range' : 'size', { text, other: name ?? '', min, max, offset });
}

/** Goes on with the refusal that a problem came from. */
export function refuse(cause: Problem): never {
  throw new Refusal(cause.kind, cause);
}
