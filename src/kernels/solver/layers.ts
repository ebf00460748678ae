import { allocate, keepUpTo, top } from '../shared/arena';
import { Flight } from './hops';
import { areSame, isWide, wideBytes } from './keys';
import { Record, recordAt, recordBytes } from './records';
import { targetCount } from './terrain';

/**
 * A layer is every moment that follows the same number of hops. A moment, or node, is a key and a
 * flight. Those with one key form a group, and the groups lie in the order of their labels.
 *
 *   a group: | label | size | a wide key | a flight for each node |
 *
 * A flight names its victim, so all the ways into a node come from one group, which needs no pointer.
 */

const HEAD_BYTES = 6;

@unmanaged
export class Group {
  label: u32 = 0;
  size: u16 = 0;

  @inline get key(): usize {
    return changetype<usize>(this) + (isWide ? HEAD_BYTES : 0);
  }

  /** Where its flights begin. */
  @inline get nodes(): usize {
    return changetype<usize>(this) + HEAD_BYTES + wideBytes;
  }

  @inline get next(): Group {
    return changetype<Group>(this.nodes + 2 * usize(this.size));
  }
}

@unmanaged
export class Layer {
  first: Group = changetype<Group>(0);
  /** Where a further group would be. */
  end: Group = changetype<Group>(0);

  @inline static at(depth: i32): Layer {
    return changetype<Layer>(layers + offsetof<Layer>() * depth);
  }
}

let layers: usize = 0;
export let layerCount = 0;
/** The group that is being packed, or 0. */
let last: usize = 0;

export function makeLayers(): void {
  layers = allocate(offsetof<Layer>() * (targetCount + 1));
  layerCount = 0;
}

/** Packs sorted records into a new layer. It lies where they may, and never overtakes them. */
export function pack(from: u32, to: u32): void {
  if (from === 0) last = 0;
  const head = HEAD_BYTES + wideBytes;
  const bytes = recordBytes;
  let group = last;
  let end = group ? changetype<usize>(changetype<Group>(group).next) : top;
  let label = group ? changetype<Group>(group).label : ~recordAt(0).label;
  let size = group ? u32(changetype<Group>(group).size) : 0;
  const stop = changetype<usize>(recordAt(to));
  for (let at = changetype<usize>(recordAt(from)); at < stop; at += bytes) {
    const record = changetype<Record>(at);
    const flight = record.flight;
    let isNew = record.label !== label;
    label = record.label;
    if (isWide) {
      isNew = isNew || !areSame(record.wideKey, group + HEAD_BYTES);
      if (isNew) memory.copy(end + HEAD_BYTES, record.wideKey, wideBytes);
    }
    // Without branches, since the processor cannot foresee where a group ends.
    const ifNew = 0 - u32(isNew);
    group += (end - group) & ifNew;
    end += head & ifNew;
    size = (size & ~ifNew) + 1;
    changetype<Group>(group).label = label;
    changetype<Group>(group).size = u16(size);
    store<u16>(end, flight);
    end += 2;
    Flight.at(flight).isMet = true;
  }
  last = group;
}

/** Gives up the memory of all that is deeper. */
export function dropAfter(depth: i32): void {
  keepUpTo(changetype<usize>(Layer.at(depth + 1).first));
}

export function closeLayer(): void {
  const layer = Layer.at(layerCount++);
  layer.first = changetype<Group>(top);
  layer.end = changetype<Group>(last).next;
  keepUpTo(changetype<usize>(layer.end));
}
