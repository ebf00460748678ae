import { MemoryStore } from '../core/endings/store';

let last: WeakRef<MemoryStore> | undefined;

/** Lets a series of calls share their ending tables, until the garbage collector wants the room. */
export function sharedStore(): MemoryStore {
  const store = last?.deref() ?? new MemoryStore(Infinity);
  last = new WeakRef(store);
  return store;
}
