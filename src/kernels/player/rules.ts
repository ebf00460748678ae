/** One rule set, as the host has compiled it. A cell is a square's number, and a set has a bit for each. */

export type Cells = u64;

export const CELL_COUNT = 64;

export function only(cell: i32): Cells {
  return u64(1) << u64(cell);
}

export function firstOf(cells: Cells): i32 {
  return i32(ctz(cells));
}

/** A direction. */
@unmanaged
export class Way {
  /** The cells that have a neighbour this way. */
  inner: Cells = 0;
  /** What a step adds to a cell. */
  step: i32 = 0;
  /** The ways in which a capture may go on after a hop this way, with a bit for each. */
  turns: u32 = 0;
  // A ray for each cell follows: all that lies this way from it.

  @inline static at(way: u32): Way {
    return changetype<Way>(WAYS + way * WAY_BYTES);
  }

  @inline ray(cell: i32): Cells {
    return load<Cells>(changetype<usize>(this) + 8 * cell, offsetof<Way>());
  }

  /** Where these cells are after a step. */
  @inline after(cells: Cells): Cells {
    return rotl(cells & this.inner, u64(this.step));
  }

  /** The cells from which a step leads to these. */
  @inline before(cells: Cells): Cells {
    return rotr(cells, u64(this.step)) & this.inner;
  }

  /** The first cell this way that is not free, if there is one. */
  @inline obstacle(cell: i32, free: Cells): Cells {
    const held = this.ray(cell) & ~free;
    return held & (this.step > 0 ? 0 - held : only(63) >> clz(held));
  }

  /** The free cells up to that. */
  @inline slide(cell: i32, free: Cells): Cells {
    const obstacle = this.obstacle(cell, free);
    return this.ray(cell) & ~(obstacle ? obstacle | this.ray(firstOf(obstacle)) : 0);
  }
}

/** How one kind of piece moves. */
@unmanaged
export class Gait {
  crownedAtEnd: Cells = 0;
  /** From these it goes on capturing as a king. */
  crownedInPassing: Cells = 0;
  // A bit for each way.
  steps: u32 = 0;
  hops: u32 = 0;
  flies: bool = false;
  landsAnywhere: bool = false;
  takesKings: bool = false;

  /** `side` is 0 for White and 1 for Black. */
  @inline static of(side: i32, isKing: bool): Gait {
    return changetype<Gait>(GAITS + (2 * side + i32(isKing)) * offsetof<Gait>());
  }
}

const WAY_BYTES = 16 + 8 * CELL_COUNT;
const WAYS = memory.data(8 * WAY_BYTES, 16);
const GAITS = memory.data(4 * offsetof<Gait>(), 16);

export let board: Cells = 0;
/** Everything where victims leave the board at once, and otherwise nothing. */
export let lifted: Cells = 0;
/** Where men step sideways, their moves can be undone too. */
export let menReturn = false;

export function setBoard(cells: Cells, liftsAtOnce: bool, stepsSideways: bool): void {
  board = cells;
  lifted = liftsAtOnce ? cells : 0;
  menReturn = stepsSideways;
}

export function setWay(number: u32, step: i32, inner: Cells, turns: u32): void {
  const way = Way.at(number);
  way.step = step;
  way.inner = inner;
  way.turns = turns;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    let ray: Cells = 0;
    for (let next = way.after(only(cell)); next; next = way.after(next)) ray |= next;
    store<Cells>(changetype<usize>(way) + 8 * cell, ray, offsetof<Way>());
  }
}

export function setGait(
  side: i32,
  isKing: bool,
  steps: u32,
  hops: u32,
  flies: bool,
  landsAnywhere: bool,
  takesKings: bool,
  crownedAtEnd: Cells,
  crownedInPassing: Cells,
): void {
  const gait = Gait.of(side, isKing);
  gait.steps = steps;
  gait.hops = hops;
  gait.flies = flies;
  gait.landsAnywhere = landsAnywhere;
  gait.takesKings = takesKings;
  gait.crownedAtEnd = crownedAtEnd;
  gait.crownedInPassing = crownedInPassing;
}
