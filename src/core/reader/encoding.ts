import { strFromU8 } from 'fflate';
import { Refusal } from '../problem';

/** What files were saved in before UTF-8. Their bytes do not say which, so it is a guess or a choice. */
export const LEGACY_ENCODINGS = ['windows-1252', 'windows-1250', 'windows-1251'] as const;
export type LegacyEncoding = (typeof LEGACY_ENCODINGS)[number];

export interface Decoded {
  readonly text: string;
  /** Missing for Unicode, which is certain. */
  readonly encoding?: LegacyEncoding;
}

const SAMPLE = 16_000;
/** The sample is drawn from so many bytes, since a collection of games has a hundred million. */
const SEARCHED = 4_000_000;

/** The library judges by the start of what it is given, so it gets the words and not the moves. */
async function likeliestEncoding(bytes: Uint8Array): Promise<LegacyEncoding> {
  const { detect } = await import('jschardet');
  const first = bytes.findIndex((byte) => byte >= 0x80);
  const texts = strFromU8(
    bytes.subarray(Math.max(0, first - LOOKED_AT), first + SEARCHED),
    true,
  ).split(/["{}\r\n]/);
  const sample = texts.filter((text) => /[\x80-\xff]/.test(text)).join(' ');
  const { encoding } = detect(sample.slice(0, SAMPLE), { detectEncodings: [...LEGACY_ENCODINGS] });
  return LEGACY_ENCODINGS.find((name) => name === encoding?.toLowerCase()) ?? LEGACY_ENCODINGS[0];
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
const LOOKED_AT = 4096;

/** Refuses pictures, archives and the like. A PDF may well begin as plain text. */
export function checkIsText(text: string): void {
  const head = text.slice(0, LOOKED_AT);
  const strays = head.match(BINARY)?.length ?? 0;
  if (/^(?:%PDF-|GIF8|.PNG|PK\cC)/.test(head) || strays > Math.max(2, head.length / 100))
    throw new Refusal('not-text');
}

function unicodeOf(bytes: Uint8Array, form: string): string | undefined {
  try {
    return new TextDecoder(form, { fatal: form === 'utf-8' }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Reads UTF-8 and UTF-16, with or without a byte-order mark. `chosen` is for any other file. */
export async function decodeText(bytes: Uint8Array, chosen?: LegacyEncoding): Promise<Decoded> {
  const form = utf16Of(bytes) ?? 'utf-8';
  checkIsText(new TextDecoder(form).decode(bytes.subarray(0, LOOKED_AT)));
  const text = unicodeOf(bytes, form);
  if (text !== undefined) return { text };
  const encoding = chosen ?? (await likeliestEncoding(bytes));
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1 and loses its quotes.
  return { text: new TextDecoder(encoding).decode(bytes, { stream: true }), encoding };
}
