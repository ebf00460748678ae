import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { MOST_BYTES } from './text';
import { Refusal } from '../problem';

/** A record as one word for a link: its JSON, deflated, in URL-safe base 64. */
export function pack(record: unknown): string {
  const bytes = deflateSync(strToU8(JSON.stringify(record)), { level: 9 });
  const encode = (own: Uint8Array): string =>
    btoa(strFromU8(own, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const word = encode(bytes);
  // Some programs leave a last `_` or `-` out of a link. A byte after the stream's end is not read.
  return /[_-]$/.test(word) ? encode(Uint8Array.from([...bytes, 0])) : word;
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
