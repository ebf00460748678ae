export type ProblemKind =
  | 'nothing'
  | 'too-large'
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
  | 'no-fen'
  | 'too-many-moves'
  | 'too-deep'
  | 'bad-link'
  | 'bad-file'
  | 'no-such-set'
  | 'newer-version'
  | 'queens-clash'
  | 'not-a-jump'
  | 'unknown-strategy';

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
}

const LONGEST_QUOTE = 60;

export function problem(kind: ProblemKind, details: Partial<Problem> = {}): Problem {
  const { text = '' } = details;
  const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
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
