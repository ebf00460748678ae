import * as v from 'valibot';
import { create, type StoreApi, type UseBoundStore } from 'zustand';

export interface Remembered<Value> {
  readonly use: UseBoundStore<StoreApi<Value>>;
  readonly update: (change: (value: Value) => Partial<Value>) => void;
}

const VERSION = 1;

/**
 * A small record in local storage. Each update starts from what is stored, so tabs do not undo each
 * other. What cannot be read, or is from a newer version, is left alone: changes then last as long
 * as the page, as they do when storage is blocked.
 */
export function remembered<Value extends object>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
): Remembered<Value> {
  const record = v.object({ version: v.literal(VERSION), value: schema });
  const initial = v.parse(schema, {});
  let isWritable = true;

  function load(): Value | undefined {
    try {
      const text = localStorage.getItem(key);
      return text === null ? initial : v.parse(record, JSON.parse(text)).value;
    } catch {
      return undefined;
    }
  }

  const use = create<Value>(() => load() ?? initial);
  addEventListener('storage', (event) => event.key === key && use.setState(load() ?? {}));

  function update(change: (value: Value) => Partial<Value>): void {
    const stored = isWritable ? load() : undefined;
    const old = stored ?? use.getState();
    const value = { ...old, ...change(old) };
    use.setState(value);
    try {
      if (stored) localStorage.setItem(key, JSON.stringify({ version: VERSION, value }));
    } catch {
      isWritable = false;
    }
  }

  return { use, update };
}
