import { reserve, top } from '../shared/arena';
import { blockBytes, firstHop, Flight, openHops } from './hops';
import { areSame, bitAt, copyToggled, isWide, keyBits, stands, wideBytes, words } from './keys';
import { Group, Layer } from './layers';
import { Record, recordAt, recordBytes, recordCount, setRecords } from './records';
import { Cell, landingOf, landingsOf, pieceOf, squareOf, targetCount } from './terrain';

/**
 * Works back from the best endings to the start, adding up the routes. A node on a best route is
 * kept as a record under its parent's key. Sorted, those with one parent form a family, and the
 * families come in the order of the layer above.
 */

const CHILDREN_PER_SLICE = 4096;

/** The end of a kept node's record. */
@unmanaged
class Tail {
  /** Rounded, above 2^53. */
  routes: f64 = 0;
  group: Group = changetype<Group>(0);
  /** The number of the first of its group's children. */
  family: u32 = 0;

  @inline static of(record: Record): Tail {
    return changetype<Tail>(record.wideKey + wideBytes);
  }
}

/** The newly kept nodes lie between these. */
let firstKept: usize = 0;
let endKept: usize = 0;
/** No parent of the families to come lies before this. */
let reached = changetype<Group>(0);

function keptBytes(): usize {
  return offsetof<Record>() + wideBytes + offsetof<Tail>();
}

function keep(group: Group, flight: i32, routes: f64, family: u32): void {
  reserve(endKept, keptBytes());
  const record = changetype<Record>(endKept);
  endKept += keptBytes();
  record.label = group.label ^ Flight.at(flight).toggle;
  record.flight = flight;
  if (isWide) copyToggled(record.wideKey, group.key, pieceOf(flight));
  Tail.of(record).routes = routes;
  Tail.of(record).group = group;
  Tail.of(record).family = family;
}

export function beginCount(): void {
  firstKept = endKept = top;
}

/** The newly kept nodes become the list of records. */
export function takeKept(): void {
  memory.copy(top, firstKept, endKept - firstKept);
  setRecords(top, top + (endKept - firstKept), keptBytes());
}

function takesKing(flight: i32): bool {
  return Cell.at(squareOf(pieceOf(flight))).isKing;
}

/** Twice the kings taken, plus one if the key shows that a king of several capturers moved. */
function kingCodeOf(key: usize): i32 {
  let code = 0;
  for (let word = 0; word < words; word++) {
    for (let gone = ~load<u32>(key + 4 * word); gone; gone &= gone - 1) {
      const piece = 32 * word + i32(ctz(gone));
      if (Cell.at(squareOf(piece)).isKing) code += piece < targetCount ? 2 : 1;
    }
  }
  return code;
}

/** Gives the address of a byte for each king code, which says whether a layer has it. */
export function markKingCodes(depth: i32): usize {
  reserve(top, 2 * keyBits + 2);
  memory.fill(top, 0, 2 * keyBits + 2);
  const layer = Layer.at(depth);
  for (let group = layer.first; group !== layer.end; group = group.next)
    store<bool>(top + kingCodeOf(group.key), true);
  return top;
}

/** Keeps the nodes of a layer that have a king code, as the ends of routes. */
export function keepEndings(depth: i32, code: i32, kingsOnly: bool): void {
  const layer = Layer.at(depth);
  for (let group = layer.first; group !== layer.end; group = group.next) {
    for (let i = kingCodeOf(group.key) === code ? i32(group.size) : 0; i > 0; i--) {
      const flight = load<u16>(group.nodes + 2 * (i - 1));
      if (!kingsOnly || takesKing(flight)) keep(group, flight, freeLandings(flight, group.key), 0);
    }
  }
}

function freeLandings(flight: i32, key: usize): i32 {
  const most = landingsOf(flight);
  let count = 0;
  while (count < most && !stands(key, bitAt(landingOf(flight, count + 1)))) count++;
  return count;
}

/** Where the family of a sorted record ends. */
function familyEnd(first: u32): u32 {
  const record = recordAt(first);
  let end = first + 1;
  for (; end < recordCount && recordAt(end).label === record.label; end++)
    if (!areSame(recordAt(end).wideKey, record.wideKey)) break;
  return end;
}

/** Keeps the nodes of a layer that lead to a slice of the records, and returns where it stopped. */
export function keepParents(depth: i32, from: u32, kingsOnly: bool): u32 {
  if (from === 0) {
    reached = Layer.at(depth).first;
    firstKept = endKept = changetype<usize>(recordAt(recordCount));
  }
  let family = from;
  while (family < min(recordCount, from + CHILDREN_PER_SLICE)) {
    const end = familyEnd(family);
    for (let child = family; child < end; child++)
      Flight.at(recordAt(child).flight).routes = Tail.of(recordAt(child)).routes;
    const group = parentOf(recordAt(family));
    for (let node = group.nodes; node < changetype<usize>(group.next); node += 2) {
      const flight = load<u16>(node);
      if (kingsOnly && !takesKing(flight)) continue;
      const routes = inline.always(routesAfter(group, Flight.at(flight)));
      if (routes > 0) keep(group, flight, routes, family);
    }
    for (; family < end; family++) Flight.at(recordAt(family).flight).routes = 0;
  }
  return family;
}

function parentOf(child: Record): Group {
  let group = reached;
  while (group.label !== child.label) group = group.next;
  reached = group;
  while (!areSame(group.key, child.wideKey)) group = group.next;
  return group;
}

function routesAfter(group: Group, flight: Flight): f64 {
  let routes: f64 = 0;
  for (let block = flight.start; block < flight.end; block += blockBytes) {
    for (let open = inline.always(openHops(block, group.key)); open; open &= open - 1) {
      const hop = firstHop(block, open);
      routes += f64(hop.ways) * Flight.at(hop.next).routes;
    }
  }
  return routes;
}

/** From how many landings one flight of a group leads to another. */
export function waysBetween(group: Group, flight: i32, next: i32): f64 {
  Flight.at(next).routes = 1;
  const ways = routesAfter(group, Flight.at(flight));
  Flight.at(next).routes = 0;
  return ways;
}

/** The most routes of any node that `unpack` last saw. */
export let mostRoutes: f64 = 0;

/**
 * Lays the sorted nodes out for the host, and gives the address.
 *
 *   | routes, f64 | families of their children, u32 | flights, u16 | ends a family, u8 | … | groups, u32 |
 */
export function unpack(): usize {
  const count = usize(recordCount);
  const start = (top + 2 * count * recordBytes + 7) & ~7;
  reserve(start, 20 * count);
  mostRoutes = 0;
  for (let node: u32 = 0, end: u32 = 0; node < recordCount; node++) {
    if (node === end) end = familyEnd(node);
    const tail = Tail.of(recordAt(node));
    mostRoutes = max(mostRoutes, tail.routes);
    store<f64>(start + 8 * node, tail.routes);
    store<u32>(start + 8 * count + 4 * node, tail.family);
    store<u16>(start + 12 * count + 2 * node, recordAt(node).flight);
    store<bool>(start + 14 * count + node, node + 1 === end);
    store<Group>(start + 16 * count + 4 * node, tail.group);
  }
  return start;
}
