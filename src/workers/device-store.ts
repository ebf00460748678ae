import type { Codes } from '../core/endings/code';
import { MEGABYTE, type TablePlan } from '../core/endings/table-plan';
import { checksumOf, MemoryStore, tablebaseFor } from '../core/endings/store';
import type { Tablebase } from '../core/endings/tablebase';
import {
  keepTables,
  MOST_KEPT_MEGABYTES,
  readTables,
  type KeptTable,
} from '../state/storage/kept-tables';
import { awaited, type Job } from './job';
import { buildOnAllCores } from './table-helpers';

/** So a build that is stopped or closed loses little. */
const SAVE_EVERY = 4 * MEGABYTE;

/** The worker's tables, backed by those that are kept on the device. */
class DeviceStore extends MemoryStore {
  private unsaved: KeptTable[] = [];
  private unsavedBytes = 0;

  constructor() {
    super(MOST_KEPT_MEGABYTES);
  }

  override set(name: string, codes: Codes): void {
    super.set(name, codes);
    this.unsaved.push({ name, codes, checksum: checksumOf(name, codes) });
    this.unsavedBytes += codes.byteLength;
  }

  /** Reads what the device has of a plan. What is damaged or of another version is passed over. */
  *load(plan: TablePlan): Job<void, undefined> {
    const names = plan.balances.map((balance) => plan.nameOf(balance));
    const missing = names.filter((name) => !this.get(name));
    if (missing.length === 0) return;
    for (const { name = '', codes, checksum } of yield* awaited(readTables(missing))) {
      const isTable = codes instanceof Uint8Array || codes instanceof Uint16Array;
      if (isTable && checksum === checksumOf(name, codes)) super.set(name, codes);
      yield () => undefined;
    }
  }

  /** Builds the rest of a plan, and reports the share done. It gives up at the deadline. */
  *build(plan: TablePlan, deadline = Infinity): Job<Tablebase | undefined, number | undefined> {
    this.makeRoom(plan, MOST_KEPT_MEGABYTES);
    yield* buildOnAllCores(plan, this, deadline, () => this.save(SAVE_EVERY));
    const task = tablebaseFor(plan, this);
    let step = task.next();
    for (; !step.done && performance.now() < deadline; step = task.next()) {
      const share = step.value;
      yield* this.save(SAVE_EVERY);
      yield () => share;
    }
    yield* this.save(1);
    return step.done ? step.value : undefined;
  }

  private *save(leastBytes: number): Job<void, undefined> {
    if (this.unsavedBytes < leastBytes) return;
    const tables = this.unsaved;
    [this.unsaved, this.unsavedBytes] = [[], 0];
    yield* awaited(keepTables(tables));
  }
}

export const deviceStore = new DeviceStore();
