import { Refusal } from '../../core/problem';

/** The kinds of value that several screens have in their address. */

export const parseFlag = (params: URLSearchParams, name: string): boolean =>
  params.has(name) && params.get(name) !== '0';

export const makeFlag = (isOn: boolean): 1 | undefined => (isOn ? 1 : undefined);

/** The first of the choices if the address names none. */
export function parseChoice<const Choice extends string>(
  params: URLSearchParams,
  name: string,
  choices: readonly Choice[],
): Choice {
  const text = params.get(name) ?? choices[0]!;
  const choice = choices.find((own) => own.toLowerCase() === text.toLowerCase());
  return choice ?? choices[0]!;
}

/** A count of hops or the like, which is left out when it is 0. */
export function parseCount(params: URLSearchParams, name: string): number {
  const text = params.get(name) ?? '0';
  if (!/^\d+$/.test(text)) throw new Refusal('bad-link');
  return Number(text);
}

/** An item of a list. Addresses count from 1, as people do, and the code from 0. */
export function parseOrdinal(params: URLSearchParams, name: string): bigint | undefined {
  const text = params.get(name);
  if (text !== null && !/^0*[1-9]\d*$/.test(text)) throw new Refusal('bad-link');
  return text === null ? undefined : BigInt(text) - 1n;
}

export const makeOrdinal = (index: bigint | number | undefined): bigint | undefined =>
  index === undefined ? undefined : BigInt(index) + 1n;

/** The first item of a page of a list, written as the page's number. */
export const parsePageStart = (params: URLSearchParams, pageSize: number): bigint =>
  (parseOrdinal(params, 'page') ?? 0n) * BigInt(pageSize);

export const makePageStart = (offset: bigint, pageSize: number): bigint | undefined =>
  offset < pageSize ? undefined : offset / BigInt(pageSize) + 1n;
