import { parentPort } from 'node:worker_threads';
import { Workshop, type Order } from '../core/endings/together';

const workshop = new Workshop();

parentPort?.on('message', (order: Order) => parentPort?.postMessage(workshop.fill(order)));
