import { expose } from 'comlink';
import { Workshop, type Order } from '../core/endings/together';

const workshop = new Workshop();

expose((order: Order) => workshop.fill(order));
