import type { Criterion } from '../board/rule-sets';
import { compareHauls, haulFrom, type Haul } from '../rules/priority';

/** A haul in one number: a leading 1, then a bit for the capturer and each victim, set for a king. */
export type HaulCode = number;

/** As many as a code has room for. */
export const MOST_HOPS = 28;

export const codeAtStart = (kings: number): HaulCode => 2 + kings;
export const codeAfter = (code: HaulCode, kings: number): HaulCode => 2 * code + kings;

function haulIn(code: HaulCode): Haul {
  const [, byKing, ...victims] = Array.from(code.toString(2), (bit) => bit === '1');
  return haulFrom(byKing!, victims);
}

/** `compareHauls` for codes, which is how a kernel asks. */
export const compareCodes = (criteria: readonly Criterion[], a: HaulCode, b: HaulCode): number =>
  compareHauls(criteria, haulIn(a), haulIn(b));

/** Codes below this take five pieces at most. */
const COMMON = 128;
const UNKNOWN = 2;

const known = new WeakMap<readonly Criterion[], Int8Array>();

/** Remembers the answers of `compareCodes` for short captures. */
export class Ranking {
  private readonly answers: Int8Array;

  constructor(private readonly criteria: readonly Criterion[]) {
    if (!known.has(criteria)) known.set(criteria, new Int8Array(COMMON ** 2).fill(UNKNOWN));
    this.answers = known.get(criteria)!;
  }

  compare(a: HaulCode, b: HaulCode): number {
    if (a === b) return 0;
    if ((a | b) >= COMMON) return compareCodes(this.criteria, a, b);
    const at = a * COMMON + b;
    if (this.answers[at] === UNKNOWN) this.answers[at] = compareCodes(this.criteria, a, b);
    return this.answers[at]!;
  }
}
