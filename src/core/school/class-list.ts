import Papa from 'papaparse';
import {
  beginsWithSurname,
  joined,
  listedIn,
  looksLikeName,
  nameIn,
  NUMBERING,
  type Listed,
} from './class-list-cells';
import {
  headingOf,
  isFooter,
  isParticle,
  isTitle,
  isWordForPupil,
  surnamesBefore,
  type Heading,
} from './class-list-headings';
import { tidyName } from './names';

/**
 * Finds the names in a class list, as a teacher types it or a school's system exports it.
 *
 *     const list = readClassList('Surname;First name;Born\nSilva;Ana;3.4.2017');
 *     namesIn(list, list.choice); // [{ name: 'Ana Silva', given: 'Ana' }]
 */

export interface Column {
  readonly heading: string;
  readonly sample: string;
}

/** The columns that hold names, in the order in which their words are joined. */
export interface Choice {
  readonly columns: readonly number[];
  /** Each cell is a whole pupil, as in "Ana, Ben, Eva". */
  readonly isCellEach: boolean;
  /** A whole name in one cell begins with the surname, as in "De Luca Emma". */
  readonly isSurnameFirst?: boolean;
}

export interface ClassList {
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly string[])[];
  /** Dama's guess. */
  readonly choice: Choice;
}

const DELIMITERS = ['\t', ';', ',', '|'] as const;

function rowsIn(text: string, delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  // In `"Bo" O'Neil` the quotes belong to the name.
  const rows = errors.length > 0 ? text.split('\n').map((line) => line.split(delimiter)) : data;
  return rows.map((row) => row.map(tidyName)).filter((row) => row.some(Boolean));
}

const filled = (row: readonly string[]): number => row.filter(Boolean).length;

/** A header is looked for under this many lines of title. */
const MOST_TITLE_ROWS = 12;

/** "Name" is the family name beside "Vorname", the given name beside "Cognome", and spare beside both. */
function columnsUnder(header: readonly string[], body: readonly string[][]): number[] {
  const headings = header.map(headingOf);
  const all = (wanted: Heading): number[] =>
    headings.flatMap((own, i) => (own === wanted ? i : []));
  // Under "Pupil" there may be numbers.
  const named = all('name').filter((i) => body.some((row) => /\p{L}/u.test(nameIn(row[i] ?? ''))));
  const [given, name] = [all('given').slice(0, 1), named.slice(0, 1)];
  // A Spanish list may head both surnames alike.
  const family = all('family').filter(
    (i, _, [first]) => i === first || (i === first! + 1 && header[i] === header[first!]),
  );
  const surnames = [...family, ...all('second').slice(0, 1)];
  if (given.length === 0 && surnames.length === 0) return name;
  return [
    ...(given.length > 0 ? given : name),
    ...all('particle').slice(0, 1),
    ...(surnames.length > 0 ? surnames : name),
  ];
}

function columnsOf(rows: readonly string[][], header: readonly string[]): Column[] {
  const width = rows.reduce((most, row) => Math.max(most, row.length), header.length);
  return Array.from({ length: width }, (_, i) => ({
    heading: header[i] ?? '',
    sample: rows.find((row) => row[i])?.[i] ?? '',
  }));
}

function underHeader(rows: string[][]): ClassList | undefined {
  const count = (row: string[]): number => row.filter((cell) => headingOf(cell)).length;
  // A pupil called Child, in a row like those above it, is no header.
  const standsOut = (row: string[], at: number): boolean =>
    count(row) > 1 ||
    rows
      .slice(0, at)
      .every(
        (above) =>
          isTitle(above) ||
          filled(above) < filled(row) ||
          (filled(above) === 1 && above.join('').includes(' ') && !row.some(isWordForPupil)),
      );
  const candidates = rows
    .slice(0, MOST_TITLE_ROWS)
    .filter((row, at) => count(row) > 0 && standsOut(row, at));
  const [header] = candidates.sort((a, b) => count(b) - count(a));
  if (!header) return undefined;
  const body = rows
    .slice(rows.indexOf(header) + 1)
    .filter((row) => row.join() !== header.join() && !isFooter(row));
  const choice = { columns: columnsUnder(header, body), isCellEach: false };
  return { columns: columnsOf(body, header), rows: body, choice };
}

/** A first row is a header if it has words where the rows below have numbers, dates or addresses. */
function isHeader([first, ...rest]: string[][]): boolean {
  const isData = (cell = ''): boolean => /\d|@/.test(cell) && !looksLikeName(cell);
  return (
    rest.length > 0 &&
    !first!.some(isData) &&
    first!.some((cell, i) => looksLikeName(cell) && rest.every((row) => isData(row[i])))
  );
}

/** Without the lines that are no pupils: titles, a header in words that Dama does not know, a total. */
function bodyOf(all: string[][]): { header: string[]; rows: string[][] } {
  const isTable =
    all.length > 2 && all.slice(1).every((row) => filled(row) > 1 && row.length === all[1]!.length);
  const listed = all.filter(
    (row, i) => !isFooter(row) && !isTitle(row) && !(i === 0 && isTable && filled(row) === 1),
  );
  return isHeader(listed)
    ? { header: listed[0]!, rows: listed.slice(1) }
    : { header: [], rows: listed };
}

/** A column of few different words is a town, a sex or a teacher. */
function holdsNames(cells: readonly string[]): boolean {
  const different = new Set(cells).size;
  const isRepetitive = different <= cells.length / 4 + 1 && cells.length > different + 1;
  return !isRepetitive && 2 * cells.filter(looksLikeName).length > cells.length;
}

/** Whether names that are set apart by commas or semicolons run on, as in "Ana, Ben, Eva". */
const runsOn = (rows: readonly string[][]): boolean =>
  rows.length === 1 || rows.some((row) => row.length > 2 || row.some((cell) => cell.includes(',')));

function withoutHeader(text: string, delimiter: string): ClassList {
  const { header, rows } = bodyOf(rowsIn(text, delimiter));
  const columns = columnsOf(rows, header);
  const cellsAt = (i: number): string[] => rows.flatMap((row) => row[i] || []);
  const used = columns.flatMap(({ sample }, i) => (sample ? i : []));
  const isCapital = (i: number): boolean => cellsAt(i).some((cell) => /\p{Lu}/u.test(cell));
  const particles = used.filter((i) => cellsAt(i).every(isParticle));
  // Beside names with capitals, a column without any holds remarks.
  const named =
    used.length === 1
      ? used
      : used.filter((i) => holdsNames(cellsAt(i)) && (isCapital(i) || !used.some(isCapital)));
  const listWith = (chosen: number[], isCellEach = false): ClassList => ({
    columns,
    rows,
    choice: { columns: chosen, isCellEach },
  });
  if (delimiter !== '\t' && named.length === used.length && header.length === 0) {
    const commas = rows
      .flat()
      .filter(Boolean)
      .map((cell) => cell.split(',').length - 1);
    // Commas part a surname from its given name only if every pupil has just one.
    if (delimiter === ';' && commas.some(Boolean) && commas.some((count) => count !== 1))
      return withoutHeader(text.replaceAll(';', ','), ',');
    if (runsOn(rows)) return listWith(named, true);
    // One "Silva, Ana" a line.
    if (delimiter === ',' && text.includes(', ')) return listWith(named.toReversed());
  }
  // A second column is a surname only if the first holds single words. Otherwise it may be a parent.
  const [first = 0, second] = named;
  if (particles.includes(first + 1) && second === first + 2)
    return listWith([first, first + 1, second]);
  const wholeNames = cellsAt(first).filter((cell) => nameIn(cell).includes(' '));
  const isSplit = second === first + 1 && 2 * wholeNames.length <= rows.length;
  return listWith(named.slice(0, isSplit ? 2 : 1));
}

const RECIPIENT_END = /(@[^\s<>,;]+>?) *[,;] +(?=(?:"[^"]*")?[^,;\t@]*@)/g;

/** Under a lone heading, the comma of "García López, Ana" does not begin a column. */
const cutsNames = ({ columns, rows }: ClassList): boolean =>
  columns.length === 2 && !columns[1]!.heading && holdsNames(rows.flatMap((row) => row[1] || []));

function tableIn(input: string): ClassList {
  const text = input.replace(/\r\n?|[\u2028\u2029\v]/g, '\n').replace(/^\ufeff?(?:sep=.\n)?/, '');
  const [headed] = [...DELIMITERS.filter((own) => text.includes(own)), '\t']
    .flatMap((delimiter) => {
      const list = underHeader(rowsIn(text, delimiter));
      return !list || (delimiter === ',' && cutsNames(list)) ? [] : list;
    })
    .sort((a, b) => b.columns.length - a.columns.length);
  if (headed) return headed;
  // The recipients of an e-mail, as in `"Reis, Ana" <ana@example.org>, …`.
  const bare = text
    .replace(/^\p{L}{1,5}: (?=.*<\S+@)/gmu, '')
    .replace(/^.*<\S+@.*$/gm, (line) => line.replace(RECIPIENT_END, '$1\n'))
    .replace(/(?<=") *<[^\s<>]+@[^\s<>]+>/g, '')
    .split('\n')
    .map((line) => line.replace(NUMBERING, ''))
    .join('\n');
  return withoutHeader(bare, DELIMITERS.find((own) => bare.includes(own)) ?? '\t');
}

/** Without a heading to say so, surnames come first where two names look so. */
export function readClassList(input: string): ClassList {
  const list = tableIn(input);
  const [first = 0] = list.choice.columns;
  const reversed = list.rows.filter((row) => beginsWithSurname(nameIn(row[first] ?? '')));
  const isSurnameFirst =
    surnamesBefore(list.columns[first]?.heading ?? '') > 0 || reversed.length > 1;
  return { ...list, choice: { ...list.choice, isSurnameFirst } };
}

export function namesIn(
  list: ClassList,
  { columns, isCellEach, isSurnameFirst }: Choice,
): Listed[] {
  const said = surnamesBefore(list.columns[columns[0]!]?.heading ?? '');
  const surnames = isSurnameFirst ? said || 1 : 0;
  const names = list.rows.flatMap((row) => {
    const cells = columns.map((i) => row[i] ?? '');
    if (isCellEach || cells.length === 1) return cells.map((cell) => listedIn(cell, surnames));
    const [given = '', ...rest] = cells.map(nameIn);
    return joined(given, ...rest);
  });
  return names.filter(({ name }) => /[^\d\s.,;`_*|-]/.test(name));
}

/** A spreadsheet's cells as the text that pasting them would give. */
export const textOfSheet = (rows: readonly (readonly unknown[])[]): string =>
  Papa.unparse(
    rows.map((row) =>
      row.map((cell) => (cell instanceof Date ? cell.toISOString().slice(0, 10) : cell)),
    ),
    { delimiter: '\t', newline: '\n' },
  );
