import { endsOf, ENDS_BITS, type Packed } from '../lookahead/move-list';
import { NO_MOVE, type Keyed } from '../lookahead/score-table';

export const AT_LEAST = 1;
export const AT_MOST = 2;

/** An entry is the two halves of a key, a move with its bounds, and a value with its depth and age. */
const ENTRY = 4;
const BUCKET = 4 * ENTRY;
const AGES = 256;

/** The player's search results, kept from move to move. Old and shallow entries are replaced first. */
export class TranspositionTable {
  // What `probe` found.
  move = NO_MOVE;
  bounds = 0;
  depth = 0;
  value = 0;
  private readonly words: Int32Array;
  private age = 0;

  /** The size is a power of two. */
  constructor(kilobytes: number) {
    this.words = new Int32Array(256 * kilobytes);
  }

  newSearch(): void {
    this.age = (this.age + 1) % AGES;
  }

  probe({ keyLow, keyHigh }: Keyed): boolean {
    const { words } = this;
    const first = Math.imul(keyLow, BUCKET) & (words.length - 1);
    for (let at = first; at < first + BUCKET; at += ENTRY) {
      if (words[at] !== keyLow || words[at + 1] !== keyHigh) continue;
      this.move = endsOf(words[at + 2]!);
      this.bounds = words[at + 2]! >> ENDS_BITS;
      this.value = words[at + 3]! >> 16;
      this.depth = words[at + 3]! & 0xff;
      return true;
    }
    return false;
  }

  store(
    { keyLow, keyHigh }: Keyed,
    depth: number,
    value: number,
    bounds: number,
    move: Packed,
  ): void {
    const { words, age } = this;
    const first = Math.imul(keyLow, BUCKET) & (words.length - 1);
    let place = first;
    let least = Infinity;
    for (let at = first; at < first + BUCKET; at += ENTRY) {
      const known = words[at + 3]! & 0xff;
      const isFresh = ((words[at + 3]! >> 8) & 0xff) === age;
      if (words[at] === keyLow && words[at + 1] === keyHigh) {
        if (known > depth && isFresh) return;
        if (move === NO_MOVE) move = words[at + 2]!;
        place = at;
        break;
      }
      const worth = isFresh ? known + AGES : known;
      if (worth < least) {
        least = worth;
        place = at;
      }
    }
    words[place] = keyLow;
    words[place + 1] = keyHigh;
    words[place + 2] = (bounds << ENDS_BITS) | endsOf(move);
    words[place + 3] = (value << 16) | (age << 8) | depth;
  }
}
