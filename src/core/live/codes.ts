import { sha256 } from '@noble/hashes/sha2.js';

/** No vowels, so no code spells a word, and none of the signs that children mistake for each other. */
const LETTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';
export const CODE_LENGTH = 6;

const digest = (secret: string): Uint8Array =>
  sha256(Uint8Array.from(secret, (letter) => letter.charCodeAt(0)));

/** What others know the holder of a secret by. It is the same after the server starts again, which so needs no memory. */
export const publicIdOf = (secret: string): string =>
  Array.from(digest(secret).subarray(0, 12), (byte) => byte.toString(16).padStart(2, '0')).join('');

export const lettersOf = (bytes: Uint8Array, count: number): string =>
  Array.from(bytes.subarray(-count), (byte) => LETTERS[byte % LETTERS.length]).join('');

/** Only the teacher's secret opens the room that has this code. */
export const codeOf = (secret: string): string => lettersOf(digest(secret), CODE_LENGTH);

const [CYRILLIC, TWINS] = ['ВСНКМРТХ', 'BCHKMPTX'];

/** A code as a child types it, perhaps with the Cyrillic letters that look the same. */
export const tidyCode = (text: string): string =>
  text.toUpperCase().replace(/[^A-Z0-9]/g, (sign) => TWINS[CYRILLIC.indexOf(sign)] ?? '');

export const isCode = (text: string, length = CODE_LENGTH): boolean =>
  new RegExp(`^[${LETTERS}]{${length}}$`).test(text);
