import type { Position } from '../board/position';
import { finish } from '../tasks/task';
import { Armies } from './army';
import { Builder } from './builder';
import type { Codes } from './code';
import { Geometry, type RelativeRow } from './geometry';
import { secondsLeft, type TableStore } from './store';
import { stageOf, type TablePlan } from './table-plan';
import { lengthOf, piecesIn, Tablebase, type Balance } from './tablebase';

/** A balance as it crosses between threads. */
type Rows = readonly [readonly RelativeRow[], readonly RelativeRow[]];
type Table = readonly [Rows, Codes];

/** A page has no shared memory, so a helper is sent copies, and holds no more than it needs. */
export interface Order {
  readonly origin: Position;
  /** The tables of fewer pieces that it does not have yet. Any capture may lead there. */
  readonly kept: readonly Table[];
  /** Those to which a man's step leads, for this order only. */
  readonly lent: readonly Table[];
  readonly wanted: readonly Rows[];
}

/** Another thread's `Workshop.fill`. */
export type Helper = (order: Order) => Promise<Codes[]>;

/** A helper's side of the work. It serves one plan. */
export class Workshop {
  private tools: { tablebase: Tablebase; builder: Builder } | undefined;

  fill({ origin, kept, lent, wanted }: Order): Codes[] {
    const tablebase = this.tools?.tablebase ?? new Tablebase(new Armies(new Geometry(origin)));
    const { builder } = (this.tools ??= { tablebase, builder: new Builder(tablebase) });
    const { armies } = tablebase;
    const balanceIn = ([a, b]: Rows): Balance => [armies.withRows(a), armies.withRows(b)];
    for (const [rows, codes] of [...kept, ...lent]) tablebase.add(balanceIn(rows), codes);
    const built = wanted.map((rows) => finish(builder.build(balanceIn(rows))));
    for (const [rows] of lent) tablebase.remove(balanceIn(rows));
    return built;
  }
}

/** Less work than this is done before threads have started. */
const LEAST_SECONDS = 1.5;
/** Small tables are handed out together, to save messages. */
const SECONDS_PER_ORDER = 0.05;
/** A thread's own heap and code. */
const THREAD_MEGABYTES = 30;

/** How many helpers pay and fit in so much memory. It is never just one. */
export function helpersFor(
  plan: TablePlan,
  store: TableStore,
  cores: number,
  megabytes: number,
): number {
  const room =
    (megabytes - plan.tableMegabytes) /
    (plan.cost.megabytes - plan.tableMegabytes + THREAD_MEGABYTES);
  const helpers = Math.min(cores, Math.floor(room));
  return helpers < 2 || secondsLeft(plan, store) < LEAST_SECONDS ? 0 : helpers;
}

const rowsOf = ([a, b]: Balance): Rows => [a.rows, b.rows];

/** The longest first, so that the helpers finish a stage together. */
function batchesIn(plan: TablePlan, stage: readonly Balance[]): Balance[][] {
  const batches: Balance[][] = [];
  let seconds = Infinity;
  for (const balance of stage.toSorted((a, b) => plan.secondsOf(b) - plan.secondsOf(a))) {
    if (seconds >= SECONDS_PER_ORDER) [batches[batches.length], seconds] = [[], 0];
    batches.at(-1)!.push(balance);
    seconds += plan.secondsOf(balance);
  }
  return batches;
}

/** Fills a store with a plan's tables, a stage at a time. */
export class Foreman {
  private readonly done = new Map<string, Codes>();
  private positions = 0;

  constructor(
    private readonly plan: TablePlan,
    private readonly store: TableStore,
  ) {}

  /** From 0 to 1. */
  get share(): number {
    return this.positions / this.plan.positions;
  }

  async run(helpers: readonly Helper[]): Promise<void> {
    const { plan } = this;
    const sent = helpers.map(() => 0);
    for (const stage of new Set(plan.balances.map(stageOf))) {
      const balances = plan.balances.filter((balance) => stageOf(balance) === stage);
      const smaller = plan.balances.filter((own) => piecesIn(own) < piecesIn(balances[0]!));
      const batches = batchesIn(plan, this.takeStored(balances));
      const work = async (helper: Helper, i: number): Promise<void> => {
        for (let wanted = batches.shift(); wanted; wanted = batches.shift()) {
          const kept = smaller.slice(sent[i]);
          sent[i] = smaller.length;
          const tables = await helper(this.orderFor(wanted, kept));
          for (const [n, balance] of wanted.entries()) {
            this.store.set(plan.nameOf(balance), tables[n]!);
            this.note(balance, tables[n]!);
          }
        }
      };
      // A second order waits at each helper, so that it is never idle between two.
      await Promise.all([...helpers.map(work), ...helpers.map(work)]);
    }
  }

  /** Returns those that the store lacks. */
  private takeStored(balances: readonly Balance[]): Balance[] {
    const missing: Balance[] = [];
    for (const balance of balances) {
      const codes = this.store.get(this.plan.nameOf(balance));
      if (codes?.length === lengthOf(balance)) this.note(balance, codes);
      else missing.push(balance);
    }
    return missing;
  }

  private note(balance: Balance, codes: Codes): void {
    this.done.set(this.plan.nameOf(balance), codes);
    this.positions += codes.length;
  }

  private orderFor(wanted: readonly Balance[], kept: readonly Balance[]): Order {
    const { plan, done } = this;
    const tableOf = (balance: Balance): Table => [rowsOf(balance), done.get(plan.nameOf(balance))!];
    const lent = new Set(wanted.flatMap((balance) => plan.oneStepOn(balance)));
    return {
      origin: plan.position,
      kept: kept.map(tableOf),
      lent: [...lent].map(tableOf),
      wanted: wanted.map(rowsOf),
    };
  }
}
