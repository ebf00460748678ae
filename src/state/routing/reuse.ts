import { shallow } from 'zustand/shallow';

/** An object of a class is a whole, and equal only to itself. */
const isPlain = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' &&
  value !== null &&
  [Object, Array].some((kind) => value.constructor === kind);

function reused(old: unknown, fresh: unknown): unknown {
  if (old instanceof Map && fresh instanceof Map) return shallow(old, fresh) ? old : fresh;
  if (!isPlain(old) || !isPlain(fresh)) return fresh;
  const parts = Object.entries(fresh).map(([key, part]) => [key, reused(old[key], part)] as const);
  const isSame =
    parts.length === Object.keys(old).length &&
    parts.every(([key, part]) => key in old && old[key] === part);
  if (isSame && Array.isArray(old) === Array.isArray(fresh)) return old;
  return Array.isArray(fresh) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}

/**
 * A value that was just parsed, with each part that equals the old one's being the old one's. Jobs
 * and players start afresh when an object changes, so reading the same text twice must not change it.
 */
export function reuse<Value>(old: Value | undefined, fresh: Value): Value {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Only equal parts are exchanged.
  return reused(old, fresh) as Value;
}
