import { expect, test } from 'vitest';
import { decodeText } from './encoding';

const encode = (text, encoding) => {
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const all = new TextDecoder(encoding).decode(bytes, { stream: true });
  return Uint8Array.from(text, (letter) => all.indexOf(letter));
};

test('Unicode is read in each of its forms', async () => {
  const text = '[Event “Lição”]\n[FEN “W:WKc3:Be5,e7”]';
  const utf16 = Buffer.from(text, 'utf16le');
  for (const bytes of [
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    utf16,
    Buffer.from(utf16).swap16(),
  ])
    expect(await decodeText(bytes)).toEqual({ text });
});

test.each([
  ['windows-1252', '“Lição” do João'],
  ['windows-1252', 'Problème de la 3ème journée'],
  ['windows-1252', 'Campeonato de São Paulo'],
  ['windows-1252', 'Año de España'],
  ['windows-1252', 'Bjørn'],
  ['windows-1250', 'Přebor České republiky, Dvořák'],
  ['windows-1250', 'Úloha č. 3: bílý vyhraje'],
  ['windows-1250', 'Kovář'],
  ['windows-1250', 'Łódź, Wałęsa'],
  ['windows-1251', 'Чемпионат СССР'],
  ['windows-1251', 'Ход'],
])('%s: %s, however many moves stand before it', async (encoding, title) => {
  for (const games of [0, 30_000]) {
    const text = `${'1. 32-28 *\n'.repeat(games)}[Event "${title}"]`;
    const decoded = await decodeText(encode(text, encoding));
    expect([decoded.encoding, decoded.text === text]).toEqual([encoding, true]);
  }
});

test('a choice overrules the guess, but not Unicode', async () => {
  const legacy = await decodeText(encode('Petrovič', 'windows-1250'), 'windows-1252');
  expect(legacy.text).toBe('Petroviè');
  expect((await decodeText(Buffer.from('Petrovič'), 'windows-1251')).text).toBe('Petrovič');
});

test.each([
  ['a PNG', Buffer.from('89504e470d0a1a0a0000000d4948445200000010000000100806000000', 'hex')],
  ['a JPEG', Buffer.from('ffd8ffe000104a46494600010100000100010000ffdb004300080606070605', 'hex')],
  ['a PDF', Buffer.from('%PDF-1.7\n1 0 obj\n<< /Type /Catalog >>')],
  ['zeros', Buffer.alloc(500)],
])('%s is not text', (_, bytes) => expect(decodeText(bytes)).rejects.toThrow('not-text'));
