import code from 'kernel:endings';
import { RULE_SETS } from '../board/rule-sets';
import { FREE } from '../lookahead/move-tables';
import { compareCodes } from '../lookahead/ranking';
import { runOut } from '../solver/memory';
import { Kernel, waysAmong, type Variable } from '../tasks/kernel';
import type { Rank } from './army';
import type { Geometry, Place, RelativeRow, Spot } from './geometry';

/** Of an army or a half in the kernel's memory. */
export type Address = number;

/** `src/kernels/endings/index.ts` */
export interface EndingKernel {
  readonly memory: WebAssembly.Memory;
  readonly codes: Variable;
  readonly codesStart: Variable;

  begin(spots: number, rows: number, liftsAtOnce: boolean): void;
  setPlace(
    place: Place,
    row: RelativeRow,
    offset: number,
    width: number,
    atEnd: Place,
    crownsInPassing: number,
  ): void;
  setNeighbour(spot: Spot, way: number, next: Spot): void;
  setTurns(way: number, turns: number): void;
  setGait(
    kings: number,
    steps: number,
    hops: number,
    flies: boolean,
    landsAnywhere: boolean,
    takesKings: boolean,
  ): void;

  makeArmy(size: number, pieces: number): Address;
  setFirstPlace(army: Address, piece: number, place: Place): void;
  listArmy(army: Address, from: Rank): Rank;

  beginTable(first: Address, second: Address): void;
  makeHalf(movers: number, bytes: number, bytesEach: number): Address;
  enterRanks(half: number, from: Rank): Rank;
  spread(): number;
  closeTable(): number;
  dropTable(): void;
}

const KERNEL = new Kernel<EndingKernel>(code);

/** A new instance that knows a board. `fetchHalf` is declared in `src/kernels/endings/exits.ts`. */
export function kernelFor(
  geometry: Geometry,
  fetchHalf: (piece: number, row: RelativeRow, taken: number) => Address,
): EndingKernel {
  const { tables, spotCount, rows, rowStarts } = geometry;
  const { priority } = RULE_SETS[tables.rules];
  const kernel = KERNEL.instantiate({
    arena: { runOut },
    exits: { fetchHalf },
    hauls: { compareHauls: (a: number, b: number) => compareCodes(priority, a, b) },
  });
  const gaits = tables.gaits.slice(0, 2);
  const { hops: ways, prey } = gaits[1]!;

  kernel.begin(spotCount, geometry.kingRow + 1, tables.jumped === FREE);
  rows.forEach((row, place) => {
    const [cell, kings, start] = [geometry.cellAt(place), geometry.kingsAt(place), rowStarts[row]!];
    const { crownedAtEnd, crownedInPassing } = gaits[kings]!;
    const atEnd = geometry.placeOn(cell, kings + crownedAtEnd[cell]!);
    const width = rowStarts[row + 1]! - start;
    kernel.setPlace(place, row, place - start, width, atEnd, crownedInPassing[cell]!);
  });
  ways.forEach((step, way) => {
    kernel.setTurns(
      way,
      waysAmong(
        ways,
        ways.filter((next) => tables.turnsBack || next !== -step),
      ),
    );
    for (let spot = 0; spot < spotCount; spot++) {
      const cell = geometry.cellAt(spot) + step;
      kernel.setNeighbour(spot, way, tables.emptyBoard[cell] ? geometry.spots[cell]! : spotCount);
    }
  });
  gaits.forEach((gait, kings) => {
    const { steps, hops, flies, landsAnywhere } = gait;
    kernel.setGait(
      kings,
      waysAmong(ways, steps),
      waysAmong(ways, hops),
      flies,
      landsAnywhere,
      gait.prey === prey,
    );
  });
  return kernel;
}
