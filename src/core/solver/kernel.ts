import code from 'kernel:solver';
import type { Direction, Square } from '../board/square';
import { Kernel, type Variable } from '../tasks/kernel';
import type { Task } from '../tasks/task';
import { runOut } from './memory';

/** `src/kernels/solver/index.ts`. Whatever needs memory may throw `OutOfMemory`. */
export interface SolverKernel {
  readonly memory: WebAssembly.Memory;
  readonly targetCount: Variable;
  readonly flightCount: Variable;
  readonly keyBits: Variable;
  readonly layerCount: Variable;
  readonly nodeCount: Variable;
  readonly recordCount: Variable;
  readonly mostRoutes: Variable;

  clear(squares: number, liftsAtOnce: boolean): void;
  setWay(way: number, step: Direction, turns: number): void;
  setGait(
    isKing: boolean,
    ways: number,
    flies: boolean,
    landsAnywhere: boolean,
    takesKings: boolean,
  ): void;
  addColumn(first: Square, last: Square, crowning: Square): void;
  addObstacle(square: Square): void;
  addPiece(square: Square, isKing: boolean, isTarget: boolean): void;
  survey(): void;
  squareOf(piece: number): Square;

  beginSort(): number;
  tallyPiles(from: number, to: number): void;
  dealPiles(from: number, to: number): void;
  sortPiles(first: number, records: number): number;

  beginSweep(bytes: number): void;
  pack(from: number, to: number): void;
  closeLayer(): void;
  compileMet(first: number): number;
  expand(floor: number): number;

  markKingCodes(depth: number): number;
  beginCount(): void;
  keepEndings(depth: number, code: number, kingsOnly: boolean): void;
  keepParents(depth: number, from: number, kingsOnly: boolean): number;
  dropAfter(depth: number): void;
  takeKept(): void;
  unpack(): number;
  waysBetween(group: number, flight: number, next: number): number;
  charge(bytes: number): void;
}

const KERNEL = new Kernel<SolverKernel>(code);

/** A kernel's memory never shrinks, so one that has grown past this is not kept. */
const MOST_IDLE_BYTES = 8 * 2 ** 20;

/** Making puzzles takes thousands of searches, and an instance costs more than a small one. */
let idle: SolverKernel | undefined;

export function borrowKernel(): SolverKernel {
  const kernel = idle ?? KERNEL.instantiate({ arena: { runOut } });
  idle = undefined;
  return kernel;
}

export function giveBack(kernel: SolverKernel): void {
  if (kernel.memory.buffer.byteLength <= MOST_IDLE_BYTES) idle = kernel;
}

const recordsPerSlice = (kernel: SolverKernel): number =>
  Math.ceil(32_768 / Math.ceil(kernel.keyBits.value / 32));

/** Does a quick pass over the kernel's records, with pauses if they are many. */
export function* inSlices(
  kernel: SolverKernel,
  pass: 'tallyPiles' | 'dealPiles' | 'pack',
): Task<void> {
  const [count, step] = [kernel.recordCount.value, recordsPerSlice(kernel)];
  for (let from = 0; from < count; from += step) {
    if (from > 0) yield;
    kernel[pass](from, Math.min(count, from + step));
  }
}

export function* sortRecords(kernel: SolverKernel): Task<void> {
  const piles = kernel.beginSort();
  if (piles > 1) {
    yield* inSlices(kernel, 'tallyPiles');
    yield* inSlices(kernel, 'dealPiles');
  }
  for (let pile = 0; (pile = kernel.sortPiles(pile, recordsPerSlice(kernel))) < piles;) yield;
}
