/**
 * The board, with every hop that some order of captures might open.
 *
 * Pieces are numbered: first the targets, which might be taken, and then the capturers. A flight is
 * a piece that has just jumped a target and will land somewhere behind it, or a capturer at rest.
 * Its number is 16 × the target or capturer + 2 × the direction + 1 for a king.
 */

export type Square = i32;

const MOST_PIECES = 4096;
export const FLIGHTS_PER_PIECE = 16;
/** A step can lead this far past the host's squares. */
const MARGIN = 512;
const MOST_SQUARES = 68 * 128;

@unmanaged
export class Cell {
  /** The number of the piece here plus one, or 0. */
  holder: u16 = 0;
  /** The kinds of flight that the survey has seen land here, with a bit for each. */
  landed: u16 = 0;
  mayBeFree: bool = false;
  isTarget: bool = false;
  isKing: bool = false;
  /** A man that lands here goes on as a king. */
  crowns: bool = false;

  @inline static at(square: Square): Cell {
    return changetype<Cell>(CELLS + offsetof<Cell>() * (MARGIN + square));
  }
}

/** How a man or a king captures. */
@unmanaged
export class Gait {
  /** A bit for each direction. */
  ways: u8 = 0;
  flies: bool = false;
  landsAnywhere: bool = false;
  takesKings: bool = false;

  @inline static of(isKing: bool): Gait {
    return changetype<Gait>(GAITS + offsetof<Gait>() * i32(isKing));
  }
}

const CELLS = memory.data(offsetof<Cell>() * (MOST_SQUARES + 2 * MARGIN), 16);
const GAITS = memory.data(2 * offsetof<Gait>());
const SQUARES = memory.data(4 * MOST_PIECES, 4);
/** For each direction: its step, and the directions that may follow it. */
const STEPS = memory.data(4 * 8, 4);
const TURNS = memory.data(8);
/** What `listFlightsAfter` found. */
const LISTED = memory.data(2 * 8 * 64, 2);

export let targetCount = 0;
export let pieceCount = 0;
let liftsAtOnce = false;

export function clearTerrain(squares: i32, lifts: bool): void {
  memory.fill(CELLS, 0, offsetof<Cell>() * (squares + 2 * MARGIN));
  targetCount = pieceCount = 0;
  liftsAtOnce = lifts;
}

export function setWay(way: i32, step: i32, turns: u8): void {
  store<i32>(STEPS + 4 * way, step);
  store<u8>(TURNS + way, turns);
}

export function setGait(
  isKing: bool,
  ways: u8,
  flies: bool,
  landsAnywhere: bool,
  takesKings: bool,
): void {
  const gait = Gait.of(isKing);
  gait.ways = ways;
  gait.flies = flies;
  gait.landsAnywhere = landsAnywhere;
  gait.takesKings = takesKings;
}

/** The squares from `first` to `last`. Men are crowned in passing on `crowning`, if it is one of them. */
export function addColumn(first: Square, last: Square, crowning: Square): void {
  for (let square = first; square <= last; square++) {
    Cell.at(square).mayBeFree = true;
    Cell.at(square).crowns = square === crowning;
  }
}

/** A piece that never moves or is taken. */
export function addObstacle(square: Square): void {
  const cell = Cell.at(square);
  cell.holder = 0;
  cell.mayBeFree = cell.isTarget = false;
}

/** Every target is added before the first capturer. */
export function addPiece(square: Square, isKing: bool, isTarget: bool): void {
  const cell = Cell.at(square);
  store<Square>(SQUARES + 4 * pieceCount, square);
  cell.holder = u16(++pieceCount);
  cell.mayBeFree = liftsAtOnce || !isTarget;
  cell.isTarget = isTarget;
  cell.isKing = isKing;
  targetCount += i32(isTarget);
}

/** Lets the pieces be added anew. */
export function unnumber(): void {
  targetCount = pieceCount = 0;
}

export function squareOf(piece: i32): Square {
  return load<Square>(SQUARES + 4 * piece);
}

export function pieceOf(flight: i32): i32 {
  return flight >> 4;
}

export function flightAtRest(capturer: i32): i32 {
  return FLIGHTS_PER_PIECE * capturer + i32(Cell.at(squareOf(capturer)).isKing);
}

/** 0 at rest. */
export function stepOf(flight: i32): i32 {
  return pieceOf(flight) < targetCount ? load<i32>(STEPS + 4 * ((flight >> 1) & 7)) : 0;
}

/** On how many squares a flight might end. Each needs all those before it to be free. */
export function landingsOf(flight: i32): i32 {
  const step = stepOf(flight);
  if (step === 0 || !Gait.of(bool(flight & 1)).landsAnywhere) return 1;
  let count = 1;
  while (Cell.at(squareOf(pieceOf(flight)) + (count + 1) * step).mayBeFree) count++;
  return count;
}

/** The first is number 1. */
export function landingOf(flight: i32, number: i32): Square {
  return squareOf(pieceOf(flight)) + number * stepOf(flight);
}

/** Finds the flights that might follow when one ends on a square, and counts them. */
export function listFlightsAfter(flight: i32, landing: Square): i32 {
  const isAtRest = stepOf(flight) === 0;
  const isKing = bool(flight & 1) || (!isAtRest && Cell.at(landing).crowns);
  const gait = Gait.of(isKing);
  const turns: u32 = isAtRest ? 255 : load<u8>(TURNS + ((flight >> 1) & 7));
  let count = 0;
  for (let ways = turns & gait.ways; ways; ways &= ways - 1) {
    const step = load<i32>(STEPS + 4 * ctz(ways));
    for (let over = landing + step; ; over += step) {
      const cell = Cell.at(over);
      if (cell.isTarget && (gait.takesKings || !cell.isKing) && Cell.at(over + step).mayBeFree) {
        const next = FLIGHTS_PER_PIECE * (cell.holder - 1) + 2 * ctz(ways) + i32(isKing);
        store<u16>(LISTED + 2 * count++, next);
      }
      if (!gait.flies || !cell.mayBeFree) break;
    }
  }
  return count;
}

export function listed(index: i32): i32 {
  return load<u16>(LISTED + 2 * index);
}
