import { Refusal } from '../problem';

const MOST_MEGABYTES = 10;
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;

export function checkLength(bytes: number): void {
  if (bytes > MOST_BYTES) throw new Refusal('too-large', { max: MOST_MEGABYTES });
}

/** Codes 128 to 159. Some versions of Node decode them as control characters. */
const WINDOWS_1252 = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';

function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zero = bytes.subarray(0, 64).indexOf(0);
  return zero < 0 ? undefined : zero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}

/** Reads UTF-8, UTF-16 with or without a byte-order mark, and Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (code) => WINDOWS_1252.charAt(code.charCodeAt(0) - 0x80));
  }
}

/** Undoes a word processor's typography, one character for one, so that offsets still hold. */
export const plain = (text: string): string =>
  text
    .replace(/[“”„‟«»″]/g, '"')
    .replace(/[‘’‚′]/g, "'")
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    // oxlint-disable-next-line no-control-regex -- DOS programs end a file with code 26.
    .replace(/[\u001a\u00a0\u00ad\u2000-\u200f\u2028\u2029\u202f\u2060\u3000\ufeff]/g, ' ');

export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Turns offsets into lines and columns. It is quick while the offsets ascend. */
export function placeFinder(text: string): (offset: number) => Place {
  let [at, line, lineStart] = [0, 1, 0];
  return (offset) => {
    for (; at < offset; at++) {
      if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n'))
        [line, lineStart] = [line + 1, at + 1];
    }
    return { line, column: Math.max(1, offset - lineStart + 1) };
  };
}
