import { parentPort, workerData } from 'node:worker_threads';
import type { Position } from '../core/board/position';
import { Armies } from '../core/endings/army';
import { Builder } from '../core/endings/builder';
import type { Codes } from '../core/endings/code';
import { Geometry, type RelativeRow } from '../core/endings/geometry';
import { Tablebase, type Balance } from '../core/endings/tablebase';
import { finish } from '../core/tasks/task';

/** A balance as it crosses between threads. */
export type Rows = readonly [readonly RelativeRow[], readonly RelativeRow[]];

export interface Order {
  /** The tables that this thread has not been sent yet. */
  readonly finished: readonly (readonly [Rows, Codes])[];
  readonly wanted: readonly Rows[];
}

const origin: Position = workerData;
const armies = new Armies(new Geometry(origin));
const tablebase = new Tablebase(armies);
const builder = new Builder(tablebase, (bytes) => new SharedArrayBuffer(bytes));
const balanceIn = ([a, b]: Rows): Balance => [armies.withRows(a), armies.withRows(b)];

parentPort?.on('message', ({ finished, wanted }: Order) => {
  for (const [rows, codes] of finished) tablebase.add(balanceIn(rows), codes);
  parentPort?.postMessage(wanted.map((rows) => finish(builder.build(balanceIn(rows)))));
});
