import * as v from 'valibot';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { Refusal } from '../../core/problem';
import { latestVersion, migrate, type Migration } from '../../core/sets/migrate';
import { reportFailure } from '../messages/failures';

interface LocalStore<Value> {
  readonly use: UseBoundStore<StoreApi<Value>>;
  readonly update: (change: Change<Value>) => void;
}

type Change<Value> = (value: Value) => Partial<Value>;

/**
 * A small record in local storage. Each update starts from what is stored, so tabs do not undo each
 * other. Updates that storage refuses last as long as the page, and are tried again with the next.
 */
export function localStore<Value extends object>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  migrations: readonly Migration[] = [],
): LocalStore<Value> {
  const initial = v.parse(schema, {});
  let unsaved: Change<Value>[] = [];

  function parse(text: string): Value | 'newer' | 'damaged' {
    try {
      return v.parse(schema, migrate(JSON.parse(text), migrations).value);
    } catch (error) {
      return error instanceof Refusal && error.problem.kind === 'newer-version'
        ? 'newer'
        : 'damaged';
    }
  }

  /** What is stored, or why it may not be written over. A damaged record is first set aside. */
  function load(): Value | 'newer' | 'unsaved' {
    try {
      const text = localStorage.getItem(key);
      const stored = text === null ? initial : parse(text);
      if (stored !== 'damaged') return stored;
      reportFailure('damaged');
      localStorage.setItem(`${key}.damaged`, text!);
      localStorage.removeItem(key);
      return initial;
    } catch {
      return 'unsaved';
    }
  }

  const withUnsaved = (stored: Value | string): Value =>
    unsaved.reduce(
      (value, change) => ({ ...value, ...change(value) }),
      typeof stored === 'string' ? initial : stored,
    );

  const use = create<Value>(() => withUnsaved(load()));
  addEventListener(
    'storage',
    (event) => (event.key ?? key) === key && use.setState(withUnsaved(load()), true),
  );

  function store(value: Value): 'unsaved' | undefined {
    try {
      localStorage.setItem(key, JSON.stringify({ version: latestVersion(migrations), value }));
      return undefined;
    } catch {
      return 'unsaved';
    }
  }

  function update(change: Change<Value>): void {
    const isFirstRefusal = unsaved.length === 0;
    unsaved.push(change);
    const stored = load();
    const value = withUnsaved(stored);
    use.setState(value, true);
    const failure = typeof stored === 'string' ? stored : store(value);
    if (!failure) unsaved = [];
    else if (isFirstRefusal) reportFailure(failure);
  }

  return { use, update };
}

/** Nothing where storage is blocked. */
export function readLocal(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}
