import { makeHash } from '../notation/link';
import { pack, unpack } from '../notation/packing';
import { catching, Refusal, type Result } from '../problem';
import { MOST_POSITIONS, parseArrival, type Arrival } from './register';

const LONGEST_WORD = 200_000;

export const hashOfHandIn = (handIn: Arrival): string => makeHash('class', { in: pack(handIn) });

export function unpackHandIn(word: string): Arrival {
  if (word.length > LONGEST_WORD) throw new Refusal('large-hand-in', { max: MOST_POSITIONS });
  const { value, problem: cause } = catching(() => parseArrival(unpack(word)));
  if (!cause) return value;
  const isTold = ['large-hand-in', 'too-many-pupils', 'newer-version'].includes(cause.kind);
  throw isTold ? new Refusal(cause.kind, cause) : new Refusal('bad-hand-in');
}

/** A mail filter may have encoded the address, and a mail program may have folded, quoted or escaped it. */
const START = /(?:#|%23)(?:\/|%2F)class(?:\?|%3F)in(?:=3D(?=[\w-]*=\r?\n)|=|%3D)([\w-]*)/gi;
const FOLDED = /=?\r?\n[> ]*([\w-]+)/y;
const MOST_FOLDS = 200;

export interface Found {
  readonly offset: number;
  readonly end: number;
  readonly handIn: Result<Arrival>;
}

export function* findHandIns(text: string): Generator<Found, void> {
  for (const { index: offset, 0: whole, 1: first = '' } of text.matchAll(START)) {
    let [word, end] = [first, offset + whole.length];
    const asWritten = { offset, end, handIn: catching(() => unpackHandIn(word)) };
    let { handIn } = asWritten;
    for (let folds = 0; handIn.problem?.kind === 'bad-hand-in' && folds < MOST_FOLDS; folds++) {
      FOLDED.lastIndex = end;
      const more = FOLDED.exec(text);
      if (!more) break;
      [word, end] = [word + more[1]!, FOLDED.lastIndex];
      handIn = catching(() => unpackHandIn(word));
    }
    yield handIn.problem ? asWritten : { offset, end, handIn };
  }
}
