import * as v from 'valibot';
import { makeHash } from '../notation/link';
import { pack, unpack } from '../notation/packing';
import { catching, Refusal, type Result } from '../problem';
import { exerciseKey } from '../sets/entry';
import { abridged } from './abridge';
import { MOST_POSITIONS, parseArrival, type Arrival, type Register } from './register';
import { lessonOf, testIn } from './source';

const LONGEST_WORD = 200_000;

/** Within one known assignment, this much of a key tells its positions apart. */
const SHORT_KEY = 4;

const [BETWEEN_POSITIONS, BETWEEN_STEPS] = ['|', ';'];

/** In a link a hand-in is a list, which saves the names of its fields. Released links hold the record itself. */
const PackedSchema = v.tuple([
  v.number(),
  v.string(),
  v.string(),
  v.string(),
  v.union([v.string(), v.array(v.unknown())]),
  v.array(v.tuple([v.string(), v.string(), v.string(), v.number(), v.string()])),
]);

/** Without `isWhole`, the teacher's device must have the positions. */
export function packHandIn(
  { version, source = '', classId = '', name, entries, pupils }: Register,
  isWhole: boolean,
): string {
  const keys = entries.map((entry) => exerciseKey(entry).slice(0, source ? SHORT_KEY : undefined));
  const packed: v.InferInput<typeof PackedSchema> = [
    version,
    source,
    classId,
    lessonOf(source) ? '' : name,
    isWhole ? [...entries] : keys.join(' '),
    pupils.map((sheet) => [
      sheet.id,
      sheet.pupil ?? '',
      sheet.name,
      Math.floor(sheet.at / 1000),
      sheet.steps
        .map((steps, i) => steps.map((step) => abridged(entries[i]!, step)).join(BETWEEN_STEPS))
        .join(BETWEEN_POSITIONS),
    ]),
  ];
  return pack(packed);
}

function recordOf(packed: unknown): unknown {
  if (!v.is(PackedSchema, packed)) return Array.isArray(packed) ? { version: packed[0] } : packed;
  const [version, source, classId, name, entries, sheets] = packed;
  return {
    version,
    source: source || undefined,
    classId: classId || undefined,
    name,
    entries: typeof entries === 'string' ? entries.split(' ') : entries,
    pupils: sheets.map(([id, pupil, own, seconds, steps]) => ({
      id,
      pupil: pupil || undefined,
      name: own,
      at: 1000 * seconds,
      steps: steps
        .split(BETWEEN_POSITIONS)
        .map((text) => text.split(BETWEEN_STEPS).filter(Boolean)),
    })),
    roll: '',
  };
}

/** Every device has the positions of a lesson or a test. */
export const hashOfHandIn = (
  handIn: Register,
  isWhole = !lessonOf(handIn.source) && !testIn(handIn.source ?? ''),
): string => makeHash('class', { in: packHandIn(handIn, isWhole) });

export function unpackHandIn(word: string): Arrival {
  if (word.length > LONGEST_WORD) throw new Refusal('large-hand-in', { max: MOST_POSITIONS });
  const { value, problem: cause } = catching(() => parseArrival(recordOf(unpack(word))));
  if (!cause) return value;
  const isTold = ['large-hand-in', 'too-many-pupils', 'newer-version'].includes(cause.kind);
  throw isTold ? new Refusal(cause.kind, cause) : new Refusal('bad-hand-in');
}

/** A mail filter may have encoded the address, and a mail program may have folded or quoted it. */
const START = /(?:#|%23)(?:\/|%2F)class(?:\?|%3F)in(?:=|%3D)([\w-]*)/gi;
const FOLDED = /\r?\n[> ]*([\w-]+)/y;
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
