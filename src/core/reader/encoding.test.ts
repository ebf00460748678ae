import { expect, test } from 'vitest';
import { decodeText } from './encoding';

const encode = (text, encoding) => {
  const all = Array.from(
    { length: 256 },
    (_, byte) => decodeText(Uint8Array.of(32, 32, 32, byte, 255), encoding).text[3],
  );
  return Uint8Array.from(text, (letter) => all.indexOf(letter));
};

test('Unicode is read in each of its forms', () => {
  const text = '[Event “Lição”]\n[FEN “W:WKc3:Be5,e7”]';
  const utf16 = Buffer.from(text, 'utf16le');
  for (const bytes of [
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    utf16,
    Buffer.from(utf16).swap16(),
  ])
    expect(decodeText(bytes)).toEqual({ text });
});

test.each([
  ['windows-1252', '“Lição” do João'],
  ['windows-1252', 'Problème de la 3ème journée'],
  ['windows-1252', 'Niccolò è in città'],
  ['windows-1252', 'Año de España'],
  ['windows-1252', 'Bjørn'],
  ['windows-1250', 'Přebor České republiky, Dvořák'],
  ['windows-1250', 'Úloha č. 3: bílý vyhraje'],
  ['windows-1250', 'Kovář'],
  ['windows-1250', 'Łódź, Wałęsa'],
  ['windows-1251', 'Чемпионат СССР'],
  ['windows-1251', 'Ход'],
])('%s: %s', (encoding, title) => {
  const text = `[Event "${title}"]`;
  expect(decodeText(encode(text, encoding))).toEqual({ text, encoding });
});

test('a choice overrules the guess, but not Unicode', () => {
  expect(decodeText(encode('Petrovič', 'windows-1250'), 'windows-1250').text).toBe('Petrovič');
  expect(decodeText(Buffer.from('Petrovič'), 'windows-1251').text).toBe('Petrovič');
});

test.each([
  ['a PNG', Buffer.from('89504e470d0a1a0a0000000d4948445200000010000000100806000000', 'hex')],
  ['a JPEG', Buffer.from('ffd8ffe000104a46494600010100000100010000ffdb004300080606070605', 'hex')],
  ['a PDF', Buffer.from('%PDF-1.7\n1 0 obj\n<< /Type /Catalog >>')],
  ['zeros', Buffer.alloc(500)],
])('%s is not text', (_, bytes) => expect(() => decodeText(bytes)).toThrow('not-text'));
