import { createHash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { looseName } from '../../core/school/names';
import { Denial, SERVER_LIMITS } from '../../core/sync/api';

export const newKey = (): string => randomBytes(20).toString('hex');

/** For keys and cards, which are random. A password needs the slow hash below. */
export const hashOf = (key: string): string => createHash('sha256').update(key).digest('base64url');

/** One of OWASP's settings for scrypt: 16 MB and about a fifth of a second. */
const COST = { N: 2 ** 14, r: 8, p: 5 };

/** An accent may be typed as one sign or as two. */
const stretched = (password: string, salt: string, cost: typeof COST): Promise<Buffer> =>
  new Promise((resolve, reject) =>
    scrypt(password.normalize('NFKC'), salt, 32, cost, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );

/** The list of common passwords is mostly English. */
const WORD_FOR_IT =
  /^(?:password|heslo|contrasena|motdepasse|wachtwoord|palavrapasse|пароль|dama)+$/u;

/** The letters of a keyboard, row by row. */
const KEYBOARDS = [
  'qwertyuiopasdfghjklzxcvbnm',
  'qwertzuiopasdfghjklyxcvbnm',
  'azertyuiopqsdfghjklmwxcvbn',
  'йцукенгшщзхъфывапролджэячсмитьбю',
].map(looseName);

/** It refuses a password that a guesser would try early. */
export async function hashPassword(password: string, name: string): Promise<string> {
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  const plain = looseName(password);
  const letters = plain.replace(/\P{L}/gu, '');
  if (
    password.length < SERVER_LIMITS.shortestPassword ||
    new Set(plain).size < 5 ||
    plain === looseName(name) ||
    WORD_FOR_IT.test(letters) ||
    (letters.length > 4 && KEYBOARDS.some((keys) => keys.includes(letters))) ||
    dictionary['passwords-common'].includes(plain)
  )
    throw new Denial('weak-password');
  const salt = newKey();
  const key = await stretched(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('hex')].join('$');
}

export async function isPassword(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  return timingSafeEqual(await stretched(password, salt, cost), Buffer.from(key, 'hex'));
}
