import type { Position } from '../board/position';
import { Armies, type Army } from './army';
import { Geometry, type RelativeRow } from './geometry';
import { balanceOf, lengthOf, MOST_PIECES, piecesIn, type Balance } from './tablebase';

/** What tables take to build from nothing. It is reckoned, not measured, so all machines agree. */
export interface Cost {
  /** On one core of a tablet. The benchmark's machine takes a third of it or less. */
  readonly seconds: number;
  /** While they are built. */
  readonly megabytes: number;
}

export const MEGABYTE = 2 ** 20;

// They decide which tables a search uses, so a change would change its answers.
const SECONDS_PER_TABLE = 100e-6;
const SECONDS_PER_POSITION = 110e-9;
const SECONDS_PER_SHIFT = 3.3e-9;
const SECONDS_PER_PLACEMENT = 600e-9;
const SECONDS_PER_LISTED_SHIFT = 60e-9;

/** For each position of the table being built: its code, its open shifts, and the tables that it leads to. */
const SCRATCH_BYTES = 9;
const BYTES_PER_SHIFT = 7;
/** A kernel's memory ends at 4 GB. */
const MOST_SCRATCH = 3 * 2 ** 30;

/** A little over the mean number of an army's shifts, on an empty board. */
function likelyShifts({ tables, stepClimbs }: Geometry, { kings, rows }: Army): number {
  const { flies, steps } = tables.gaits[1]!;
  const isStraight = stepClimbs.includes(0);
  const ofKing = flies ? (isStraight ? 2 : 4 / 3) * tables.size : steps.length;
  return kings * ofKing + (isStraight ? 2 * (rows.length - kings) : 0);
}

/** A table needs only those of earlier stages: with fewer pieces, or with men further on. */
export const stageOf = (balance: Balance): number =>
  piecesIn(balance) * 1000 + balance[0].distance + balance[1].distance;

/** The tables to use for a position. The choice ignores what is cached, so answers are repeatable. */
export class TablePlan {
  readonly armies: Armies;
  /** In an order in which they can be built. */
  readonly balances: readonly Balance[];
  /** They hold the position itself. Otherwise they are the smaller endings that it can become. */
  readonly isWhole: boolean;
  private readonly chosen = new Map<number, Balance>();
  private readonly listed = new Set<Army>();
  private readonly successors = new Map<Army, Record<'stepped' | 'hopped' | 'reduced', Army[]>>();
  private spent = { seconds: 0, positions: 0, shifts: 0, longest: 0 };

  constructor(
    readonly position: Position,
    private readonly budget: Cost,
    { orSmaller = true } = {},
  ) {
    this.armies = new Armies(new Geometry(position));
    const white = this.armies.rowsIn(position, 'white');
    const black = this.armies.rowsIn(position, 'black');
    this.isWhole = white.length > 0 && black.length > 0 && this.include(white, black);
    if (!this.isWhole && orSmaller) this.includeSmaller(white, black);
    this.balances = [...this.chosen.values()].sort((a, b) => stageOf(a) - stageOf(b));
  }

  get cost(): Cost {
    const { seconds, positions } = this.spent;
    return { seconds, megabytes: (positions + this.scratchBytes) / MEGABYTE };
  }

  private get scratchBytes(): number {
    return SCRATCH_BYTES * this.spent.longest + BYTES_PER_SHIFT * this.spent.shifts;
  }

  /** The entries of all its tables. */
  get positions(): number {
    return this.spent.positions;
  }

  /** What is left once they are built. */
  get tableMegabytes(): number {
    return this.spent.positions / MEGABYTE;
  }

  /** What a store calls a table. */
  nameOf([a, b]: Balance): string {
    return `${this.armies.geometry.name} ${a.name}/${b.name}`;
  }

  /** The other tables to which a man's step leads from one of its own. */
  oneStepOn([a, b]: Balance): Balance[] {
    const after = (mover: Army, waiting: Army): Balance[] =>
      this.successorsOf(mover)
        .stepped.filter((army) => army !== mover)
        .map((army) => this.chosen.get(keyOf(army, waiting))!);
    return [...after(a, b), ...after(b, a)];
  }

  secondsOf(balance: Balance): number {
    const { geometry } = this.armies;
    const shifts = likelyShifts(geometry, balance[0]) + likelyShifts(geometry, balance[1]);
    const placements = balance[0].size + balance[1].size;
    return (
      SECONDS_PER_TABLE +
      SECONDS_PER_PLACEMENT * placements +
      lengthOf(balance) * (SECONDS_PER_POSITION + SECONDS_PER_SHIFT * shifts)
    );
  }

  /**
   * Fewest pieces first, and even sides before uneven ones, which a search settles more easily.
   * Where an ending is too dear, it is still taken with as many men uncrowned as can be afforded.
   */
  private includeSmaller(white: readonly RelativeRow[], black: readonly RelativeRow[]): void {
    const { kingRow } = this.armies.geometry;
    const rearmost = (
      rows: readonly RelativeRow[],
      count: number,
      least: RelativeRow,
    ): RelativeRow[] => rows.slice(0, count).map((row) => Math.max(row, least));
    for (let pieces = 2; pieces < Math.min(MOST_PIECES, white.length + black.length); pieces++) {
      const splits = Array.from({ length: pieces - 1 }, (_, i) => i + 1)
        .filter((whites) => whites <= white.length && pieces - whites <= black.length)
        .sort((a, b) => Math.abs(2 * a - pieces) - Math.abs(2 * b - pieces));
      for (const whites of splits) {
        for (let least = kingRow; least >= 0; least--)
          if (
            !this.include(rearmost(white, whites, least), rearmost(black, pieces - whites, least))
          )
            return;
      }
    }
  }

  /** Adds a table with all that it needs, if the budget allows. It says whether it did. */
  private include(white: readonly RelativeRow[], black: readonly RelativeRow[]): boolean {
    if (white.length + black.length > MOST_PIECES) return false;
    const { chosen, listed, armies, budget } = this;
    const before = { spent: { ...this.spent }, tables: chosen.size, armies: listed.size };
    const pending: Balance[] = [[armies.withRows(white), armies.withRows(black)]];
    const reach = (a: Army, b: Army): void => {
      if (!chosen.has(keyOf(a, b))) pending.push([a, b]);
    };
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [a, b] = next;
      if (chosen.has(keyOf(a, b))) continue;
      this.charge(balanceOf(a, b));
      const { seconds, megabytes } = this.cost;
      if (
        seconds > budget.seconds ||
        megabytes > budget.megabytes ||
        this.scratchBytes > MOST_SCRATCH
      ) {
        this.spent = before.spent;
        for (const key of [...chosen.keys()].slice(before.tables)) chosen.delete(key);
        for (const army of [...listed].slice(before.armies)) listed.delete(army);
        return false;
      }
      for (const [mover, waiting] of [next, [b, a] as const]) {
        const { stepped, hopped } = this.successorsOf(mover);
        for (const left of this.successorsOf(waiting).reduced)
          for (const after of hopped) reach(after, left);
        for (const after of stepped) reach(after, waiting);
      }
    }
    return true;
  }

  private charge(balance: Balance): void {
    const { spent, listed } = this;
    this.chosen.set(keyOf(...balance), balance);
    spent.seconds += this.secondsOf(balance);
    spent.positions += lengthOf(balance);
    spent.longest = Math.max(spent.longest, lengthOf(balance));
    for (const army of balance) {
      const shifts = listed.has(army) ? 0 : army.size * likelyShifts(this.armies.geometry, army);
      listed.add(army);
      spent.shifts += shifts;
      spent.seconds += SECONDS_PER_LISTED_SHIFT * shifts;
    }
  }

  /** What an army can become by a step, by a hop, and by losing a piece. Longer captures repeat those. */
  private successorsOf(army: Army): Record<'stepped' | 'hopped' | 'reduced', Army[]> {
    const { armies, successors } = this;
    const { kingRow, stepClimbs, hopClimbs } = armies.geometry;
    const { rows } = army;
    const climbing = (climbs: readonly number[]): Army[] =>
      rows.flatMap((row, i) =>
        climbs
          .map((climb) => row + climb)
          .filter((to) => row < kingRow && to >= 0 && to < kingRow)
          .map((to) => armies.withRows(rows.with(i, to === kingRow - 1 ? kingRow : to))),
      );
    if (!successors.has(army))
      successors.set(army, {
        stepped: climbing(stepClimbs),
        hopped: [army, ...climbing(hopClimbs)],
        reduced: rows.length > 1 ? rows.map((_, i) => armies.withRows(rows.toSpliced(i, 1))) : [],
      });
    return successors.get(army)!;
  }
}

/** The position's own tables, if the budget allows them. */
export function wholePlan(position: Position, budget: Cost): TablePlan | undefined {
  const plan = new TablePlan(position, budget, { orSmaller: false });
  return plan.isWhole ? plan : undefined;
}

/** The same for either order. */
function keyOf(a: Army, b: Army): number {
  const larger = Math.max(a.id, b.id);
  return (larger * (larger + 1)) / 2 + Math.min(a.id, b.id);
}
