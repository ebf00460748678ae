import type { Task } from '../tasks/task';
import { DRAWN, isLoss, NO_MOVE, type Code, type Codes } from './code';
import type { Geometry } from './geometry';
import type { Placements } from './placements';

const POSITIONS_PER_PAUSE = 16_384;

/** A code, a count and room in a queue, for each position of the table being built. */
export const SCRATCH_BYTES = 9;

/** The positions that have one code, in the order found. */
class Queue {
  indices = new Int32Array(256);
  length = 0;

  push(index: number): void {
    if (this.length === this.indices.length) {
      const old = this.indices;
      this.indices = new Int32Array(2 * old.length);
      this.indices.set(old);
    }
    this.indices[this.length++] = index;
  }
}

/**
 * Works a table out backwards, shortest endings first. Whatever leads to a lost position is won,
 * and a position is lost once its last shift has turned out to lead to a won one.
 */
export class Retrograde {
  /** Until a position is settled, the best that it gets by leaving the table. */
  private codes = new Uint16Array(0);
  /** The shifts that may still save a position. It is 0 once that is settled. */
  private open = new Uint8Array(0);
  private length = 0;
  /** By code. */
  private readonly queues: Queue[] = [];
  /** 1 on each spot of the side to move. */
  private readonly occupied: Uint8Array;

  constructor(private readonly geometry: Geometry) {
    this.occupied = new Uint8Array(geometry.spotCount);
  }

  /** Begins a table. The arrays are used again, since most tables are small. */
  reset(length: number): void {
    this.length = length;
    if (length > this.codes.length) {
      this.codes = new Uint16Array(length);
      this.open = new Uint8Array(length);
    }
    this.codes.fill(DRAWN, 0, length);
    this.open.fill(0, 0, length);
    for (const queue of this.queues) queue.length = 0;
  }

  /** `code` is what the position would have without its shifts. */
  enter(index: number, code: Code, shifts: number): void {
    // A way out that does not lose counts as a shift that is never refuted.
    this.set(index, code, shifts === 0 || isLoss(code) ? shifts : shifts + 1);
  }

  /** Enters a position that is the mirror image of one already entered. */
  copy(from: number, to: number): void {
    this.set(to, this.codes[from]!, this.open[from]!);
  }

  *solve(first: Placements, second: Placements): Task<void> {
    for (let code = NO_MOVE; code < this.queues.length; code++) {
      const queue = this.queues[code]!;
      for (let done = 0; done < queue.length; done += POSITIONS_PER_PAUSE) {
        const end = Math.min(queue.length, done + POSITIONS_PER_PAUSE);
        this.spread(queue.indices.subarray(done, end), code, first, second);
        if (end - done === POSITIONS_PER_PAUSE) yield;
      }
    }
  }

  /** What is still open is drawn. */
  result(allocate: (bytes: number) => ArrayBufferLike): Codes {
    const { codes, open, length } = this;
    let bits = 0;
    for (let index = 0; index < length; index++) {
      if (open[index] === 0) bits |= codes[index]!;
      else codes[index] = DRAWN;
    }
    const table =
      bits <= 0xff ? new Uint8Array(allocate(length)) : new Uint16Array(allocate(2 * length));
    table.set(codes.subarray(0, length));
    return table;
  }

  private set(index: number, code: Code, open: number): void {
    this.codes[index] = code;
    this.open[index] = open;
    if (code !== DRAWN && (open === 0 || !isLoss(code))) this.queueOf(code).push(index);
  }

  private queueOf(code: Code): Queue {
    while (code >= this.queues.length) this.queues.push(new Queue());
    return this.queues[code]!;
  }

  /** Tells the positions one shift before these, which all have one code. */
  private spread(indices: Int32Array, code: Code, first: Placements, second: Placements): void {
    const { codes, open, occupied, geometry } = this;
    const half = first.army.size * second.army.size;
    const secondHalf = this.length - half;
    const isLost = isLoss(code);
    for (let i = 0; i < indices.length; i++) {
      const index = indices[i]!;
      // A quicker win has been found since it was queued.
      if (codes[index] !== code) continue;
      open[index] = 0;
      const isFirst = index < half;
      const { places, pieces, army } = isFirst ? first : second;
      const waiting = isFirst ? second : first;
      const { starts, targets, landings, shadows } = waiting;
      const inHalf = isFirst ? index : index - half;
      const against = (inHalf / army.size) | 0;
      const rank = inHalf - against * army.size;
      const row = (isFirst ? secondHalf : 0) + rank * waiting.army.size;

      for (let at = 0; at < pieces; at++)
        occupied[geometry.spotAt(places[rank * pieces + at]!)] = 1;
      for (let shift = starts[against]!, end = starts[against + 1]!; shift < end;) {
        if (occupied[landings[shift]!]) {
          shift += shadows[shift]!;
          continue;
        }
        const before = row + targets[shift++]!;
        const left = open[before]!;
        if (left === 0) continue;
        if (isLost) {
          open[before] = 0;
          if (codes[before] !== code + 1) this.set(before, code + 1, 0);
        } else if (left > 1) open[before] = left - 1;
        else this.set(before, Math.max(codes[before]!, code + 1), 0);
      }
      for (let at = 0; at < pieces; at++)
        occupied[geometry.spotAt(places[rank * pieces + at]!)] = 0;
    }
  }
}
