import { expose, transfer } from 'comlink';
import { Workshop, type Order } from '../core/endings/together';

const workshop = new Workshop();

expose((order: Order) => {
  const tables = workshop.fill(order);
  return transfer(
    tables,
    tables.map(({ buffer }) => buffer),
  );
});
