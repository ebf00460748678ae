import { reserve, top } from '../shared/arena';
import {
  addObstacle,
  addPiece,
  Cell,
  flightAtRest,
  FLIGHTS_PER_PIECE,
  landingOf,
  landingsOf,
  listed,
  listFlightsAfter,
  pieceCount,
  squareOf,
  stepOf,
  targetCount,
  unnumber,
} from './terrain';

/** Each pass can only shrink the targets, and any pass gives a safe bound. */
const MOST_PASSES = 4;

/** Turns the targets that no route can reach into obstacles, which may shut off more. */
export function survey(): void {
  for (let pass = 0, before = 0; pass < MOST_PASSES && targetCount !== before; pass++) {
    before = targetCount;
    // A byte for each flight that says whether it was reached, and then a queue of those.
    const flights = FLIGHTS_PER_PIECE * pieceCount;
    reserve(top, 3 * flights);
    memory.fill(top, 0, flights);
    reachAll(top, top + flights);
    keepReached(top);
  }
}

function reachAll(reached: usize, queue: usize): void {
  let length = 0;
  for (let capturer = targetCount; capturer < pieceCount; capturer++)
    store<u16>(queue + 2 * length++, flightAtRest(capturer));
  for (let done = 0; done < length; done++) {
    const flight = i32(load<u16>(queue + 2 * done));
    const kind = stepOf(flight) === 0 ? u16(0) : u16(1) << u16(flight % FLIGHTS_PER_PIECE);
    for (let number = 1, last = landingsOf(flight); number <= last; number++) {
      const landing = landingOf(flight, number);
      if (Cell.at(landing).landed & kind) break;
      Cell.at(landing).landed |= kind;
      for (let i = 0, count = listFlightsAfter(flight, landing); i < count; i++) {
        if (load<bool>(reached + listed(i))) continue;
        store<bool>(reached + listed(i), true);
        store<u16>(queue + 2 * length++, listed(i));
      }
    }
  }
  for (let i = 0; i < length; i++) {
    const flight = i32(load<u16>(queue + 2 * i));
    for (let number = landingsOf(flight); number > 0; number--)
      Cell.at(landingOf(flight, number)).landed = 0;
  }
}

function keepReached(reached: usize): void {
  const count = pieceCount;
  unnumber();
  for (let piece = 0; piece < count; piece++) {
    const square = squareOf(piece);
    const cell = Cell.at(square);
    if (cell.isTarget && !v128.any_true(v128.load(reached + FLIGHTS_PER_PIECE * piece)))
      addObstacle(square);
    else addPiece(square, cell.isKing, cell.isTarget);
  }
}
