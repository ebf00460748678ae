import { parentPort } from 'node:worker_threads';
import type { Codes } from '../core/endings/code';
import { Workshop, type Order } from '../core/endings/together';

const workshop = new Workshop();

/** Messages copy what is not in shared memory, and each table is sent on several times. */
function shared(codes: Codes): Codes {
  const buffer = new SharedArrayBuffer(codes.byteLength);
  const copy = codes instanceof Uint8Array ? new Uint8Array(buffer) : new Uint16Array(buffer);
  copy.set(codes);
  return copy;
}

parentPort?.on('message', (order: Order) =>
  parentPort?.postMessage(workshop.fill(order).map(shared)),
);
