import { allocate, keepUpTo, reserve, top } from '../shared/arena';
import { Army } from './army';
import { Place, rowCount } from './board';
import { Code } from './code';

/** The smaller tables that a move can lead to. The host copies each in when it is first needed. */

/** The half in which the opponent moves, once a piece has reached a row and taken some of theirs. */
declare function fetchHalf(piece: i32, row: i32, taken: u32): Half;

@unmanaged
export class Half {
  /** The placements of the side to move there. */
  movers: u32 = 0;
  /** 1 and 0xffff where a code takes two bytes, and otherwise 0 and 0xff. */
  shift: u32 = 0;
  mask: u32 = 0;
  // Its codes follow.

  @inline code(waiting: u32, mover: u32): Code {
    const at = (waiting * this.movers + mover) << this.shift;
    return load<u16>(changetype<usize>(this) + at, offsetof<Half>()) & this.mask;
  }
}

export const codesStart = offsetof<Half>();

export function makeHalf(movers: u32, bytes: usize, bytesEach: u32): Half {
  const half = changetype<Half>(top);
  reserve(top, codesStart + bytes + 1);
  keepUpTo(top + codesStart + bytes);
  half.movers = movers;
  half.shift = bytesEach - 1;
  half.mask = (1 << (8 * bytesEach)) - 1;
  return half;
}

/** By what `fetchHalf` is asked. */
let known: usize = 0;
let opponents = 0;

export function forgetExits(mover: Army, waiting: Army): void {
  opponents = waiting.pieces;
  known = allocate((4 * mover.pieces * rowCount) << opponents);
}

export function exitTo(piece: i32, place: i32, taken: u32): Half {
  const row = i32(Place.at(place).row);
  const at = known + 4 * (((piece * rowCount + row) << opponents) + taken);
  if (load<usize>(at) === 0) store<Half>(at, fetchHalf(piece, row, taken));
  return load<Half>(at);
}
