import { allocate } from '../shared/arena';
import { bitAt, toggleOf, words } from './keys';
import {
  FLIGHTS_PER_PIECE,
  landingOf,
  landingsOf,
  listed,
  listFlightsAfter,
  pieceCount,
  pieceOf,
  Square,
  squareOf,
  stepOf,
} from './terrain';

/**
 * The hops after each flight, compiled into tests on a key. A hop is open when its victim stands
 * and all else in its way is gone. A block tests 32 hops at once:
 *
 *   | 32 hops | for each four bits of a key, a table of 16: the hops that those bits allow |
 */

const HOPS_PER_BLOCK = 32;
const TABLES_START = 4 * HOPS_PER_BLOCK;
const TABLE_BYTES = 4 * 16;
const WORD_BYTES = 8 * TABLE_BYTES;

@unmanaged
export class Hop {
  /** The flight that it begins. */
  next: u16 = 0;
  /** From how many landings. */
  ways: u16 = 0;
}

@unmanaged
export class Flight {
  /** Its blocks lie between these, once it is compiled. */
  start: usize = 0;
  end: usize = 0;
  /** Of the victims that might follow, those in a key's first word. All, until it is compiled. */
  prey: u32 = 0;
  /** What its victim changes in a label. */
  toggle: u32 = 0;
  /** The last group in which the sweep opened it. */
  openedIn: usize = 0;
  isMet: bool = false;
  /** The best routes that begin with it from the group that is being counted. */
  routes: f64 = 0;

  @inline static at(number: i32): Flight {
    return changetype<Flight>(flights + offsetof<Flight>() * number);
  }
}

export let flightCount = 0;
export let blockBytes: usize = 0;
let flights: usize = 0;

// The block in the making: how many hops it has, and for each bit those that need it set or clear.
let block: usize = 0;
let hopCount = 0;
let needs: usize = 0;

export function makeFlights(): void {
  flightCount = FLIGHTS_PER_PIECE * pieceCount;
  blockBytes = TABLES_START + words * WORD_BYTES;
  flights = allocate(offsetof<Flight>() * flightCount);
  needs = allocate(8 * 32 * words);
  hopCount = 0;
  for (let number = 0; number < flightCount; number++) {
    Flight.at(number).prey = ~0;
    Flight.at(number).toggle = toggleOf(pieceOf(number));
  }
}

function allowedBy(tables: usize, word: u32): u32 {
  return (
    load<u32>(tables + ((word << 2) & 60), TABLES_START) &
    load<u32>(tables + ((word >> 2) & 60), TABLES_START + TABLE_BYTES) &
    load<u32>(tables + ((word >> 6) & 60), TABLES_START + 2 * TABLE_BYTES) &
    load<u32>(tables + ((word >> 10) & 60), TABLES_START + 3 * TABLE_BYTES) &
    load<u32>(tables + ((word >> 14) & 60), TABLES_START + 4 * TABLE_BYTES) &
    load<u32>(tables + ((word >> 18) & 60), TABLES_START + 5 * TABLE_BYTES) &
    load<u32>(tables + ((word >> 22) & 60), TABLES_START + 6 * TABLE_BYTES) &
    load<u32>(tables + ((word >> 26) & 60), TABLES_START + 7 * TABLE_BYTES)
  );
}

/** A bit for each hop of a block that a key leaves open. */
export function openHops(at: usize, key: usize): u32 {
  let open = ~0;
  let word = 0;
  do open &= inline.always(allowedBy(at + word * WORD_BYTES, load<u32>(key + 4 * word)));
  while (++word < words);
  return open;
}

export function firstHop(at: usize, open: u32): Hop {
  return changetype<Hop>(at + 4 * ctz(open));
}

/** Compiles some of the flights that have been met, from this number on, and returns where it stopped. */
export function compileMet(first: i32): i32 {
  let number = first;
  for (let bytes: usize = 0; number < flightCount && bytes < 1 << 20; number++) {
    const flight = Flight.at(number);
    if (!flight.isMet || flight.start) continue;
    compile(number);
    bytes += flight.end - flight.start;
  }
  return number;
}

function compile(number: i32): void {
  const flight = Flight.at(number);
  flight.start = allocate(0);
  flight.prey = 0;
  const landings = landingsOf(number);
  for (let landing = 1; landing <= landings; landing++) {
    for (let i = 0, count = listFlightsAfter(number, landingOf(number, landing)); i < count; i++) {
      const next = listed(i);
      const isStraight = stepOf(next) === stepOf(number);
      // Going straight on needs the same pieces gone from every landing, so one hop serves them all.
      if (pieceOf(next) === pieceOf(number) || (isStraight && landing > 1)) continue;
      const gap = isStraight ? (squareOf(pieceOf(next)) - landingOf(number, 1)) / stepOf(next) : 1;
      addHop(number, landing, next, min(gap, landings));
      if (pieceOf(next) < 32) flight.prey |= 1 << pieceOf(next);
    }
  }
  if (hopCount > 0) closeBlock();
  flight.end = allocate(0);
}

function addHop(flight: i32, landing: i32, next: i32, ways: i32): void {
  if (hopCount === 0) block = allocate(blockBytes);
  const hop = firstHop(block, 1 << hopCount);
  hop.next = u16(next);
  hop.ways = u16(ways);
  for (let crossed = 1; crossed <= landing; crossed++) need(landingOf(flight, crossed), false);
  const victim = squareOf(pieceOf(next));
  for (let square = landingOf(flight, landing); square !== victim; square += stepOf(next))
    need(square, false);
  need(victim, true);
  need(landingOf(next, 1), false);
  if (++hopCount === HOPS_PER_BLOCK) closeBlock();
}

function need(square: Square, stands: bool): void {
  const at = needs + 8 * bitAt(square) + 4 * i32(stands);
  if (bitAt(square) >= 0) store<u32>(at, load<u32>(at) | (1 << hopCount));
}

function closeBlock(): void {
  for (let table = 0; table < 8 * words; table++) {
    const entries = block + TABLES_START + table * TABLE_BYTES;
    store<u32>(entries, u32.MAX_VALUE >> (HOPS_PER_BLOCK - hopCount));
    // Each bit doubles the table: the entries in which it is set follow those in which it is clear.
    for (let bit = 0; bit < 4; bit++) {
      const needClear = load<u32>(needs + 8 * (4 * table + bit));
      const needSet = load<u32>(needs + 8 * (4 * table + bit), 4);
      for (let entry = entries; entry < entries + (4 << bit); entry += 4) {
        store<u32>(entry + (4 << bit), load<u32>(entry) & ~needClear);
        store<u32>(entry, load<u32>(entry) & ~needSet);
      }
    }
  }
  memory.fill(needs, 0, 8 * 32 * words);
  hopCount = 0;
}
