import { newId } from '../ids';
import type { Order } from './replica';
import { COPY } from '../sync/account';

/** IndexedDB may not answer before a page goes. What it has yet to take waits in local storage for the next page. */

const PREFIX = `${COPY}.unsaved.1.`;

export function keepOrders(orders: readonly Order[]): void {
  try {
    if (orders.length > 0) localStorage.setItem(PREFIX + newId(), JSON.stringify(orders));
  } catch {
    // The page has asked before leaving, where this could fail.
  }
}

/** The orders that earlier pages left, and the way to forget them once they are stored. */
export function leftOrders(): { orders: Order[]; forget: () => void } {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const orders = keys.flatMap((key): Order[] => JSON.parse(localStorage.getItem(key)!));
    return {
      orders: [...new Map(orders.map((own) => [own.id, own])).values()].sort((a, b) => a.at - b.at),
      forget: () => keys.forEach((key) => localStorage.removeItem(key)),
    };
  } catch {
    return { orders: [], forget: () => undefined };
  }
}
