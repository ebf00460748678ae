import type { Task } from '../tasks/task';
import type { Army } from './army';
import type { Codes } from './code';
import type { RelativeRow } from './geometry';
import { kernelFor, type Address, type EndingKernel } from './kernel';
import { lengthOf, piecesIn, type Balance, type Tablebase } from './tablebase';

/** Builds one table at a time, from the smaller ones in a tablebase. */
export class Builder {
  /** How much of the present table is done, from 0 to 1. */
  share = 0;
  private readonly kernel: EndingKernel;
  private readonly listed = new Map<Army, Address>();
  /** Those of the present table's exits that the kernel has. */
  private readonly halves = new Map<Codes, Address>();
  /** The mover and the waiting army of the half in hand. */
  private sides: Balance | undefined;

  constructor(private readonly tablebase: Tablebase) {
    this.kernel = kernelFor(tablebase.armies.geometry, (...move) => this.fetchHalf(...move));
  }

  *build(balance: Balance): Task<Codes> {
    const { kernel } = this;
    const [a, b] = balance;
    const length = lengthOf(balance);
    const isAllDrawn = piecesIn(balance) === 2 && this.tablebase.armies.geometry.drawsOneEach;
    // On a small board, an army may have more men in a row than fit there.
    if (isAllDrawn || length === 0) return new Uint8Array(length);
    this.share = 0;
    kernel.beginTable(yield* this.list(a), yield* this.list(b));
    this.halves.clear();
    yield* this.enterHalf([a, b], 0, length);
    if (a !== b) yield* this.enterHalf([b, a], 1, length);
    while (!kernel.spread()) yield;
    const bytes = kernel.closeTable() * length;
    const start = kernel.codes.value >>> 0;
    const copy = kernel.memory.buffer.slice(start, start + bytes);
    kernel.dropTable();
    return bytes === length ? new Uint8Array(copy) : new Uint16Array(copy);
  }

  private *list(army: Army): Task<Address> {
    const { kernel, listed } = this;
    if (listed.has(army)) return listed.get(army)!;
    const { rowStarts } = this.tablebase.armies.geometry;
    const address = kernel.makeArmy(army.size, army.rows.length);
    army.rows.forEach((row, piece, rows) =>
      kernel.setFirstPlace(address, piece, rowStarts[row]! + piece - rows.indexOf(row)),
    );
    for (let rank = 0; (rank = kernel.listArmy(address, rank)) < army.size;) yield;
    listed.set(army, address);
    return address;
  }

  private *enterHalf(sides: Balance, half: number, length: number): Task<void> {
    const [mover, waiting] = (this.sides = sides);
    for (let rank = 0; (rank = this.kernel.enterRanks(half, rank)) < mover.size; yield)
      this.share = half / 2 + (rank * waiting.size) / length;
  }

  private fetchHalf(piece: number, row: RelativeRow, taken: number): Address {
    const { kernel, tablebase, halves } = this;
    const [mover, waiting] = this.sides!;
    const left = tablebase.armies.withRows(waiting.rows.filter((_, i) => !(taken & (1 << i))));
    const codes = tablebase.half(left, tablebase.armies.withRows(mover.rows.with(piece, row)))!;
    if (halves.has(codes)) return halves.get(codes)!;
    const address = kernel.makeHalf(left.size, codes.byteLength, codes.BYTES_PER_ELEMENT);
    const bytes = new Uint8Array(codes.buffer, codes.byteOffset, codes.byteLength);
    new Uint8Array(kernel.memory.buffer).set(bytes, (address >>> 0) + kernel.codesStart.value);
    halves.set(codes, address);
    return address;
  }
}
