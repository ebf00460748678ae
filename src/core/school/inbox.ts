import { unpack } from '../notation/packing';
import { catching, Refusal, type Result } from '../problem';
import type { Entry } from '../sets/entry';
import { isEntry } from '../sets/exhibit';
import { isFields } from '../sets/migrate';
import { HAND_IN_VERSION, openParcel, parseParcel, type HandIn, type Parcel } from './hand-in';
import { unpackParcel } from './hand-in-link';
import { MOST_POSITIONS, type SchoolRecord } from './records';
import { openReleased, parseReleased, unpackReleased, type Released } from './released/hand-ins';
import { find, findLive, type School } from './school';
import { setIdIn } from './source';
import { formerOf } from '../sets/former';

/** Where hand-ins of every version come in. */

/** One that is read, and may still need positions that the teacher's device has. */
export type Delivery = Parcel | Released;

const isParcel = (delivery: Delivery): delivery is Parcel => 'terms' in delivery;

export const sourceOf = (delivery: Delivery): string | undefined =>
  isParcel(delivery) ? delivery.terms.source : delivery.source;

/** A tablet may know a pupil only by their picture's number, and the class knows their name. */
export const namesIn = (school: School, delivery: Delivery): string[] => [
  ...new Set(
    isParcel(delivery)
      ? delivery.sittings.map(({ pupil, name }) => findLive(school, 'pupil', pupil)?.name ?? name)
      : delivery.pupils.map(({ name }) => name),
  ),
];

export const wholePositionsIn = (delivery: Delivery): Entry[] =>
  [...(isParcel(delivery) ? delivery.positions : delivery.entries)].filter(
    (own) => typeof own !== 'string',
  );

export function parseDelivery(record: unknown): Delivery {
  const isPacked = Array.isArray(record);
  const version = Number(isPacked ? record[0] : isFields(record) && record.version);
  if (version > HAND_IN_VERSION) throw new Refusal('newer-version');
  if (version === HAND_IN_VERSION) return isPacked ? unpackParcel(record) : parseParcel(record);
  return isPacked ? unpackReleased(record) : parseReleased(record);
}

function positionsIn(record: SchoolRecord, source: string | undefined): Entry[] {
  const isWanted = (set: string): boolean => !source || set === setIdIn(source);
  if (record.kind === 'assignment')
    return !source || record.source === source ? record.entries : [];
  if (record.kind === 'set') return isWanted(record.id) ? record.entries.filter(isEntry) : [];
  return record.kind === 'clipping' && isWanted(record.set) ? [record.entry].filter(isEntry) : [];
}

/** All that a set has had, or without a source all that there is. Saved ones come first, for their notes. */
export function positionsKnown(school: School, source?: string): Entry[] {
  const records = [...school.values()];
  return ['set', 'clipping', 'assignment'].flatMap((kind) =>
    records.flatMap((record) => (record.kind === kind ? positionsIn(record, source) : [])),
  );
}

export const openDelivery = (
  school: School,
  delivery: Delivery,
  positions: readonly Entry[],
): HandIn =>
  isParcel(delivery)
    ? openParcel(delivery, { assignment: find(school, 'assignment', delivery.id), positions })
    : openReleased(delivery, [...positions, ...positions.flatMap((own) => formerOf(own) ?? [])]);

const LONGEST_WORD = 200_000;

export function unpackDelivery(word: string): Delivery {
  if (word.length > LONGEST_WORD) throw new Refusal('large-hand-in', { max: MOST_POSITIONS });
  const { value, problem: cause } = catching(() => parseDelivery(unpack(word)));
  if (!cause) return value;
  const isTold = ['large-hand-in', 'too-many-pupils', 'newer-version'].includes(cause.kind);
  throw isTold ? new Refusal(cause.kind, cause) : new Refusal('bad-hand-in');
}

/** A mail filter may have encoded the address, and a mail program may have folded or quoted it. */
const START = /(?:#|%23)(?:\/|%2F)class(?:\?|%3F)in(?:=|%3D)([\w-]*)/gi;
const FOLDED = /\r?\n[> ]*([\w-]+)/y;
const MOST_FOLDS = 200;

export interface FoundHandIn {
  readonly offset: number;
  readonly end: number;
  readonly handIn: Result<Delivery>;
}

export function* findHandIns(text: string): Generator<FoundHandIn, void> {
  for (const { index: offset, 0: whole, 1: first = '' } of text.matchAll(START)) {
    let [word, end] = [first, offset + whole.length];
    const asWritten = { offset, end, handIn: catching(() => unpackDelivery(word)) };
    let { handIn } = asWritten;
    for (let folds = 0; handIn.problem?.kind === 'bad-hand-in' && folds < MOST_FOLDS; folds++) {
      FOLDED.lastIndex = end;
      const more = FOLDED.exec(text);
      if (!more) break;
      [word, end] = [word + more[1]!, FOLDED.lastIndex];
      handIn = catching(() => unpackDelivery(word));
    }
    yield handIn.problem ? asWritten : { offset, end, handIn };
  }
}
