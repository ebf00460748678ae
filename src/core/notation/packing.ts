import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { MOST_BYTES } from './text';
import { Refusal } from '../problem';

/** A record as one word for a link: its JSON, deflated, in URL-safe base 64. */
export function pack(record: unknown): string {
  const bytes = deflateSync(strToU8(JSON.stringify(record)), { level: 9 });
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Deflate shrinks by 1032 to 1 at most. */
const GREATEST_RATIO = 1032;

export function unpack(word: string): unknown {
  try {
    const bytes = strToU8(atob(word.replaceAll('-', '+').replaceAll('_', '/')), true);
    // A fixed buffer, so that a short link cannot swell without bound.
    const out = new Uint8Array(Math.min(MOST_BYTES, bytes.length * GREATEST_RATIO));
    return JSON.parse(strFromU8(inflateSync(bytes, { out })));
  } catch {
    throw new Refusal('bad-link');
  }
}
