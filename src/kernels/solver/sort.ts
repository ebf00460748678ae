import { reserve } from '../shared/arena';
import { areSame, isWide, keyBits } from './keys';
import { list, Record, recordBytes, recordCount, setRecords } from './records';

/**
 * Sorts the records by radix, which misses the cache far less than a hash table. A long list is
 * first dealt into piles by its highest digit, so that the other passes stay in the cache.
 */

const WIDEST_DIGIT = 12;
const NARROWEST_DIGIT = 4;
/** A list of up to 2^15 records is one pile. A longer one has about 2^12 in each. */
const ONE_PILE_BITS = 15;
const PILE_BITS = 12;

// Each has an entry for every digit: first how many bytes have it, and then where the next one goes.
const PILES = memory.data(4 << WIDEST_DIGIT, 16);
const THIS_PASS = memory.data(4 << WIDEST_DIGIT, 16);
const NEXT_PASS = memory.data(4 << WIDEST_DIGIT, 16);

/** The bits of a label that name its pile, and those below. */
let highBits = 0;
let lowBits = 0;
let unsorted: usize = 0;
let spare: usize = 0;

function bitsOf(count: usize): i32 {
  return 32 - i32(clz(count));
}

function add(at: usize, bytes: usize): usize {
  const before = load<usize>(at);
  store<usize>(at, before + bytes);
  return before;
}

function tally(from: usize, to: usize, tallies: usize, shift: i32, bits: i32): void {
  const bytes = recordBytes;
  const mask = (1 << bits) - 1;
  for (let at = from; at < to; at += bytes)
    add(tallies + 4 * ((load<u32>(at) >> shift) & mask), bytes);
}

function talliesToPlaces(tallies: usize, bits: i32, start: usize): void {
  for (let at = tallies, place = start; at < tallies + (4 << bits); at += 4) {
    const bytes = load<usize>(at);
    store<usize>(at, place);
    place += bytes;
  }
}

/** Moves records to the places of one digit, and tallies the next digit up, of `nextBits`. */
function deal(
  from: usize,
  to: usize,
  places: usize,
  shift: i32,
  bits: i32,
  tallies: usize,
  nextBits: i32,
): void {
  const bytes = recordBytes;
  const mask = (1 << bits) - 1;
  const nextMask = (1 << nextBits) - 1;
  for (let at = from; at < to; at += bytes) {
    const head = load<u64>(at);
    const digits = u32(head) >> shift;
    const place = add(places + 4 * (digits & mask), bytes);
    if (nextMask) add(tallies + 4 * ((digits >> bits) & nextMask), bytes);
    store<u64>(place, head);
    for (let rest: usize = 8; rest < bytes; rest += 4)
      store<u32>(place + rest, load<u32>(at + rest));
  }
}

/** It returns the number of piles. If that is more than one, `tallyPiles` and `dealPiles` come next. */
export function beginSort(): i32 {
  const bytes = recordCount * recordBytes;
  const countBits = bitsOf(recordCount - 1);
  const labelBits = min(keyBits, 32);
  reserve(list + bytes, bytes);
  highBits = countBits <= ONE_PILE_BITS ? 0 : min(WIDEST_DIGIT, countBits - PILE_BITS);
  highBits = min(highBits, labelBits - 1);
  lowBits = labelBits - highBits;
  unsorted = list;
  memory.fill(PILES, 0, 4 << highBits);
  if (highBits === 0) store<usize>(PILES, list + bytes);
  else setRecords(list + bytes, list + 2 * bytes, recordBytes);
  spare = highBits === 0 ? list + bytes : unsorted;
  return 1 << highBits;
}

export function tallyPiles(from: u32, to: u32): void {
  tally(unsorted + from * recordBytes, unsorted + to * recordBytes, PILES, lowBits, highBits);
  if (to === recordCount) talliesToPlaces(PILES, highBits, list);
}

export function dealPiles(from: u32, to: u32): void {
  const start = unsorted + from * recordBytes;
  deal(start, unsorted + to * recordBytes, PILES, lowBits, highBits, 0, 0);
}

/** Sorts piles from this one on until it has done so many records, and returns where it stopped. */
export function sortPiles(first: i32, records: u32): i32 {
  let start = first === 0 ? list : load<usize>(PILES + 4 * (first - 1));
  let pile = first;
  for (const stop = start + records * recordBytes; pile < 1 << highBits && start < stop; pile++) {
    const end = load<usize>(PILES + 4 * pile);
    if (end - start > recordBytes) sortPile(start, end - start);
    if (isWide) gather(start, end);
    start = end;
  }
  return pile;
}

function sortPile(start: usize, bytes: usize): void {
  // A short list would spend its time on digits that it does not have.
  const widest = min(WIDEST_DIGIT, max(NARROWEST_DIGIT, bitsOf(bytes / recordBytes)));
  const passes = (lowBits + widest - 1) / widest;
  const bits = (lowBits + passes - 1) / passes;
  let source = start;
  let places = THIS_PASS;
  memory.fill(places, 0, 4 << bits);
  tally(source, source + bytes, places, 0, bits);
  for (let pass = 0; pass < passes; pass++) {
    const out = source === start ? spare : start;
    const tallies = places === THIS_PASS ? NEXT_PASS : THIS_PASS;
    talliesToPlaces(places, bits, out);
    memory.fill(tallies, 0, 4 << bits);
    deal(source, source + bytes, places, pass * bits, bits, tallies, pass + 1 < passes ? bits : 0);
    source = out;
    places = tallies;
  }
  if (source !== start) memory.copy(start, source, bytes);
}

/** Wide keys may share a label. This brings the equal ones together. */
function gather(start: usize, end: usize): void {
  for (let at = start, next = at + recordBytes; next < end; at = next, next += recordBytes) {
    const record = changetype<Record>(at);
    for (let other = next; other < end && load<u32>(other) === record.label; other += recordBytes) {
      if (!areSame(changetype<Record>(other).wideKey, record.wideKey)) continue;
      if (other !== next) swap(next, other);
      break;
    }
  }
}

function swap(a: usize, b: usize): void {
  memory.copy(spare, a, recordBytes);
  memory.copy(a, b, recordBytes);
  memory.copy(b, spare, recordBytes);
}
