import { seededRandom } from '../tasks/random';
import type { Task } from '../tasks/task';
import { Builder } from './builder';
import type { Codes } from './code';
import { MEGABYTE, type TablePlan } from './table-plan';
import { lengthOf, Tablebase } from './tablebase';

/** Raise it when the tables' layout or any value changes, so that kept ones are built again. */
const TABLES_VERSION = 1;

/** It also covers the table's name and version. Any one changed entry changes it. */
export function checksumOf(name: string, codes: Codes): number {
  let sum = seededRandom(`${TABLES_VERSION} ${name}`)() * 2 ** 32;
  for (let i = 0; i < codes.length; i++) sum = Math.imul(sum ^ codes[i]!, 0x01000193);
  return sum;
}

/** Keeps tables by name. It may lose any of them at any time. */
export interface TableStore {
  get(name: string): Codes | undefined;
  set(name: string, codes: Codes): void;
}

/** Drops the tables that were used longest ago. */
export class MemoryStore implements TableStore {
  private readonly tables = new Map<string, Codes>();
  private bytes = 0;

  constructor(private readonly megabytes: number) {}

  get(name: string): Codes | undefined {
    const codes = this.tables.get(name);
    if (codes && this.tables.delete(name)) this.tables.set(name, codes);
    return codes;
  }

  set(name: string, codes: Codes): void {
    this.delete(name);
    this.tables.set(name, codes);
    this.bytes += codes.byteLength;
    this.trim(this.megabytes);
  }

  /** Drops other tables until those of a plan can be built within this much. */
  makeRoom(plan: TablePlan, megabytes: number): void {
    const own = plan.balances.map((balance) => this.get(plan.nameOf(balance))?.byteLength ?? 0);
    const kept = own.reduce((total, bytes) => total + bytes, 0) / MEGABYTE;
    this.trim(kept + Math.max(0, megabytes - plan.cost.megabytes));
  }

  trim(megabytes: number): void {
    if (this.bytes <= megabytes * MEGABYTE) return;
    for (const name of this.tables.keys()) if (this.bytes > megabytes * MEGABYTE) this.delete(name);
  }

  private delete(name: string): void {
    this.bytes -= this.tables.get(name)?.byteLength ?? 0;
    this.tables.delete(name);
  }
}

/** The likely time of the tables that the store lacks. */
export function secondsLeft(plan: TablePlan, store: TableStore): number {
  return plan.balances
    .filter((balance) => !store.get(plan.nameOf(balance)))
    .reduce((seconds, balance) => seconds + plan.secondsOf(balance), 0);
}

/** Takes a plan's tables from the store, or builds them for it. Each pause gives the share done. */
export function* tablebaseFor(plan: TablePlan, store?: TableStore): Task<Tablebase, number> {
  const tablebase = new Tablebase(plan.armies);
  let builder: Builder | undefined;
  let done = 0;
  for (const balance of plan.balances) {
    const name = plan.nameOf(balance);
    const length = lengthOf(balance);
    let codes = store?.get(name);
    if (codes?.length !== length) {
      builder ??= new Builder(tablebase);
      const task = builder.build(balance);
      let step = task.next();
      for (; !step.done; step = task.next()) yield (done + builder.share * length) / plan.positions;
      codes = step.value;
      store?.set(name, codes);
      yield (done + length) / plan.positions;
    }
    tablebase.add(balance, codes);
    done += length;
  }
  return tablebase;
}
