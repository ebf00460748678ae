import { reserve, top } from '../shared/arena';
import { blockBytes, firstHop, Flight, flightCount, openHops } from './hops';
import { copyToggled, isWide, toggleOf, wideBytes, words } from './keys';
import { Group, Layer, layerCount } from './layers';
import { Record, setRecords } from './records';
import { flightAtRest, pieceCount, pieceOf, targetCount } from './terrain';

/** Builds each layer from the one before, so that routes which meet share what follows. */

/** Little enough that a pause comes every fraction of a millisecond. */
const NODES_PER_SLICE = 2048;

/** All that have been expanded. */
export let nodeCount: f64 = 0;
/** The next group to expand, or 0 before a layer's first, and where its children go. */
let pending: usize = 0;
let written: usize = 0;

/** Makes the first records: each capturer at rest, with every other piece standing. */
export function addCapturers(): void {
  const bytes = offsetof<Record>() + wideBytes;
  let at = top;
  reserve(at, bytes * (pieceCount - targetCount));
  for (let capturer = targetCount; capturer < pieceCount; capturer++, at += bytes) {
    const record = changetype<Record>(at);
    record.label = ~toggleOf(capturer);
    record.flight = flightAtRest(capturer);
    memory.fill(record.wideKey, 255, wideBytes);
    if (isWide && toggleOf(capturer)) copyToggled(record.wideKey, record.wideKey, capturer);
  }
  setRecords(top, at, bytes);
  nodeCount = pending = 0;
}

/**
 * Makes records of the children of a slice of the last layer, and says whether that was all of it.
 * No route with fewer hops than `floor` can be among the best.
 */
export function expand(floor: i32): bool {
  const layer = Layer.at(layerCount - 1);
  let group = pending ? changetype<Group>(pending) : layer.first;
  let end = pending ? written : top;
  // A flight with no victim left in reach ends its route, and below the floor needs no node.
  const keepsAll = u32(isWide || layerCount >= floor);
  const bytes = offsetof<Record>() + wideBytes;
  let nodes = 0;
  // Wide keys mean large boards, where a node costs far more.
  for (; group !== layer.end && nodes * words * words < NODES_PER_SLICE; group = group.next) {
    inline.always(reserve(end, bytes * (flightCount + 1)));
    nodes += group.size;
    const first = end;
    end = addChildren(group, end, bytes, keepsAll);
    if (isWide) addKeys(group, first, end, bytes);
  }
  nodeCount += nodes;
  const isDone = group === layer.end;
  pending = isDone ? 0 : changetype<usize>(group);
  written = end;
  if (isDone) setRecords(top, end, bytes);
  return isDone;
}

function addChildren(group: Group, start: usize, bytes: usize, keepsAll: u32): usize {
  const label = group.label;
  const key = group.key;
  const last = changetype<usize>(group.next);
  let end = start;
  for (let node = group.nodes; node < last; node += 2) {
    const flight = Flight.at(load<u16>(node));
    for (let block = flight.start; block < flight.end; block += blockBytes) {
      for (let open = inline.always(openHops(block, key)); open; open &= open - 1) {
        const number = firstHop(block, open).next;
        const next = Flight.at(number);
        // Each is written and only some are kept, since the processor cannot foresee which.
        changetype<Record>(end).label = label ^ next.toggle;
        changetype<Record>(end).flight = number;
        const goesOn = keepsAll | u32((next.prey & label) !== 0);
        end += bytes * (goesOn & u32(next.openedIn !== changetype<usize>(group)));
        next.openedIn = changetype<usize>(group);
      }
    }
  }
  return end;
}

function addKeys(parent: Group, from: usize, to: usize, bytes: usize): void {
  for (let at = from; at < to; at += bytes) {
    const record = changetype<Record>(at);
    copyToggled(record.wideKey, parent.key, pieceOf(record.flight));
  }
}
