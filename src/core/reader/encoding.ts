import { Refusal } from '../problem';

/** What files were saved in before UTF-8. Their bytes do not say which, so it is a guess or a choice. */
export const LEGACY_ENCODINGS = ['windows-1252', 'windows-1250', 'windows-1251'] as const;
export type LegacyEncoding = (typeof LEGACY_ENCODINGS)[number];

export interface Decoded {
  readonly text: string;
  /** Missing for Unicode, which is certain. */
  readonly encoding?: LegacyEncoding;
}

/** Codes 128 to 159. Some versions of Node decode them as control characters. */
const WINDOWS_1252 = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';

const decodeAs = (encoding: LegacyEncoding, bytes: Uint8Array): string =>
  new TextDecoder(encoding)
    .decode(bytes)
    .replace(/[\u0080-\u009f]/g, (code) => WINDOWS_1252.charAt(code.charCodeAt(0) - 0x80));

/** Each pattern finds the letters beyond ASCII that some language has, where it has them. */
const SPELLINGS: readonly (readonly [LegacyEncoding, RegExp])[] = [
  ['windows-1252', /[áàâãçéêíóôõúüºª]|[ñ](?=[aeiou])/giu],
  ['windows-1252', /[àéèìòù](?!\p{L})/giu],
  ['windows-1252', /[àâçéêëîôûüäöß]|(?<=[aeou])ï|è(?=[b-df-hj-np-tv-z]{1,2}e|s\b)/giu],
  ['windows-1252', /[æåé]|(?<=\b[b-df-hj-np-tv-z]{1,2})ø(?=[b-df-hj-np-tv-z])/giu],
  ['windows-1250', /[áäčďéěíĺľňóôřšťúůýž]/giu],
  ['windows-1250', /[ąćęłńóśźż]/giu],
  ['windows-1250', /[áéíóöőúüű]/giu],
  ['windows-1251', /(?<![a-z])[а-яёіїєґў]+(?![a-z])/giu],
];

const SAMPLE = 200_000;

/** The encoding under which most of the bytes beyond ASCII spell one language. The earlier wins a tie. */
function likeliestEncoding(bytes: Uint8Array): LegacyEncoding {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 20);
  const sample = bytes.subarray(start, start + SAMPLE);
  const fits = SPELLINGS.map(
    ([encoding, letters]) => decodeAs(encoding, sample).match(letters)?.join('').length ?? 0,
  );
  return SPELLINGS[fits.indexOf(Math.max(...fits))]![0];
}

function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 512);
  const [even = 0, odd = 0] = [0, 1].map(
    (parity) => head.filter((byte, i) => byte === 0 && i % 2 === parity).length,
  );
  if (Math.max(even, odd) <= Math.max(head.length / 16, 8 * Math.min(even, odd))) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

// oxlint-disable-next-line no-control-regex -- These codes are what no text has.
const BINARY = /[\u0000-\u0008\u000e-\u0019\u001c-\u001f]/g;

/** Refuses pictures, archives and the like. A PDF may well begin as plain text. */
export function checkIsText(text: string): void {
  const head = text.slice(0, 4096);
  const strays = head.match(BINARY)?.length ?? 0;
  if (/^(?:%PDF-|GIF8|.PNG|PK\cC)/.test(head) || strays > Math.max(2, head.length / 100))
    throw new Refusal('not-text');
}

function decode(bytes: Uint8Array, chosen: LegacyEncoding | undefined): Decoded {
  try {
    const utf16 = utf16Of(bytes);
    return { text: new TextDecoder(utf16 ?? 'utf-8', { fatal: !utf16 }).decode(bytes) };
  } catch {
    const encoding = chosen ?? likeliestEncoding(bytes);
    return { text: decodeAs(encoding, bytes), encoding };
  }
}

/** Reads UTF-8 and UTF-16, with or without a byte-order mark. `chosen` is for any other file. */
export function decodeText(bytes: Uint8Array, chosen?: LegacyEncoding): Decoded {
  const decoded = decode(bytes, chosen);
  checkIsText(decoded.text);
  return decoded;
}
