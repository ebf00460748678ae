import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect } from './fixtures';

export const PAPERS = ['A4', 'Letter'];

/** A printer cannot reach the last few millimetres. In points. */
const MARGIN = 14;

/** The text of each printed page. It fails if any of it lies outside its page. */
export async function printed(page, format) {
  const data = new Uint8Array(await page.pdf({ format, preferCSSPageSize: true }));
  const pdf = await getDocument({ data, verbosity: 0 }).promise;
  const texts = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const [, , right, top] = sheet.view;
    const items = (await sheet.getTextContent()).items.filter(({ str }) => str.trim());
    const outside = items.filter(
      ({ transform: [, , , , x, y], width }) => Math.min(x, y, right - x - width, top - y) < MARGIN,
    );
    expect(
      outside.map(({ str }) => str),
      `outside page ${number} on ${format}`,
    ).toEqual([]);
    texts.push(tight(items.map(({ str }) => str).join('')));
  }
  await pdf.destroy();
  return texts;
}

/** A PDF keeps no reliable spaces. */
const tight = (text) => text.normalize('NFKC').replaceAll(/\s/g, '');

export function expectAll(text, wanted) {
  expect(wanted.filter((own) => !text.includes(tight(own)))).toEqual([]);
}
