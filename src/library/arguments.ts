import { parseWhole, printable } from '../core/problem';
import { isFields } from '../core/sets/migrate';
import { checked } from './checked';
import { DamaError } from './error';

/** The types do not hold a JavaScript caller back, so every argument is looked at. */

function refuseArgument(name: string, wanted: string, value: unknown): never {
  const shown =
    typeof value === 'string'
      ? `"${value.slice(0, 60)}"`
      : typeof value === 'object' && value
        ? Array.isArray(value)
          ? 'that array'
          : 'an object'
        : String(value);
  throw new DamaError('bad-argument', `${name} must be ${wanted}, not ${printable(shown)}.`);
}

export const checkedText = (value: string, name: string): string =>
  typeof value === 'string' ? value : refuseArgument(name, 'a string', value);

export const checkedObject = <Value extends object>(value: Value, name: string): Value =>
  isFields(value) ? value : refuseArgument(name, 'an object', value);

export function checkedSquares(value: readonly string[], name: string): string {
  if (!Array.isArray(value)) refuseArgument(name, "an array of squares, such as ['a1']", value);
  return value.map((square: string) => checkedText(square, `Each square of ${name}`)).join();
}

export function checkedPair(
  value: readonly [number, number],
  name: string,
): { column: number; row: number } {
  if (!Array.isArray(value) || !value.every((part) => typeof part === 'number'))
    refuseArgument(name, 'a pair of numbers, such as [3, 3]', value);
  return { column: value[0], row: value[1] };
}

export const checkedList = <Item>(value: readonly Item[], name: string): readonly Item[] =>
  Array.isArray(value) ? value : refuseArgument(name, 'an array', value);

/** A limit or a time, which may be `Infinity`. */
export const checkedAmount = (value: number, name: string): number =>
  ['number', 'bigint', 'string'].includes(typeof value) && value >= 0
    ? Number(String(value))
    : refuseArgument(name, 'a number from 0 up', value);

export function checkedOffset(value: number | bigint): bigint {
  checked(() => parseWhole(String(value), 0, Infinity, 'offset'));
  return BigInt(value);
}
