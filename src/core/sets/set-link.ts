import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { MOST_BYTES } from '../notation/text';
import { Refusal } from '../problem';
import type { PositionSet } from './entry';
import { makeSet, parseSet } from './format';

/** A whole set as one word for a link: its record, deflated, in URL-safe base 64. */
export function packSet(set: PositionSet): string {
  const bytes = deflateSync(strToU8(JSON.stringify(makeSet(set))), { level: 9 });
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Deflate shrinks by 1032 to 1 at most. */
const GREATEST_RATIO = 1032;

function unpack(word: string): unknown {
  try {
    const bytes = strToU8(atob(word.replaceAll('-', '+').replaceAll('_', '/')), true);
    // A fixed buffer, so that a short link cannot swell without bound.
    const out = new Uint8Array(Math.min(MOST_BYTES, bytes.length * GREATEST_RATIO));
    return JSON.parse(strFromU8(inflateSync(bytes, { out })));
  } catch {
    throw new Refusal('bad-link');
  }
}

export const unpackSet = (word: string): PositionSet => parseSet(unpack(word));
