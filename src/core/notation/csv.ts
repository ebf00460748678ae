type Cell = string | number;

/** A spreadsheet would run text that begins like a formula. */
const inert = (text: string): string => (/^\s*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text);

function makeCell(cell: Cell): string {
  if (typeof cell === 'number') return String(cell);
  const text = inert(cell);
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const makeCsv = (rows: readonly (readonly Cell[])[], separator = ','): string =>
  rows.map((row) => `${row.map(makeCell).join(separator)}\r\n`).join('');
