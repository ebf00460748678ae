import { clearArena } from '../shared/arena';
import { makeFlights } from './hops';
import { sizeKeys } from './keys';
import { makeLayers } from './layers';
import { addCapturers } from './sweep';
import { clearTerrain } from './terrain';

/**
 * The capture solver's kernel, as `core/solver/kernel.ts` sees it. Each search begins at the bottom
 * of the arena, and a layer is followed by the hops of the flights that it is the first to meet.
 *
 *   | flights | layer 0 | hops | layer 1 | hops | … | top: records | the sort's other list |
 */

export { charge } from '../shared/arena';
export {
  beginCount,
  keepEndings,
  keepParents,
  markKingCodes,
  mostRoutes,
  takeKept,
  unpack,
  waysBetween,
} from './count';
export { compileMet, flightCount } from './hops';
export { keyBits } from './keys';
export { closeLayer, dropAfter, layerCount, pack } from './layers';
export { recordCount } from './records';
export { beginSort, dealPiles, sortPiles, tallyPiles } from './sort';
export { survey } from './survey';
export { expand, nodeCount } from './sweep';
export {
  addColumn,
  addObstacle,
  addPiece,
  setGait,
  setWay,
  squareOf,
  targetCount,
} from './terrain';

/** Forgets the last search. The survey is small, so it is not held to a limit. */
export function clear(squares: i32, liftsAtOnce: bool): void {
  clearArena(Infinity);
  clearTerrain(squares, liftsAtOnce);
}

/** Makes the first records, once the terrain is surveyed. */
export function beginSweep(bytes: f64): void {
  clearArena(bytes);
  sizeKeys();
  makeFlights();
  makeLayers();
  addCapturers();
}
