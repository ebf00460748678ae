import { readTests } from '../core/marking/answers';
import { besideTests } from '../core/marking/batch';
import type { Marked } from '../core/marking/mark';
import { kindsIn, markFiles, rightIn, type NamedText, type Sheet } from '../core/marking/sheet';
import { makeCsv } from '../core/notation/csv';
import { catching, printable, Refusal } from '../core/problem';
import { finish } from '../core/tasks/task';
import { describeMark, markJson } from '../i18n/marking';
import { describeProblem } from '../i18n/problems';
import { ENGLISH } from '../i18n/english';
import { isFile, textOf } from './input';
import { parseFormat, parseOperands, parseTimeout, required, TEXT, UsageError } from './options';
import { BAD_INPUT, complain, print, UNFINISHED } from './output';

const NOT_ALL_RIGHT = 1;

/** A file that cannot be read is reported and keeps its row, and the rest of the class is still marked. */
async function readFiles(
  names: readonly string[],
  encoding: string | undefined,
): Promise<NamedText[]> {
  const files: NamedText[] = [];
  for (const name of names) {
    try {
      if (!isFile(name) && !name.includes('[')) throw new UsageError(`There is no file "${name}".`);
      files.push({ name, text: await textOf(name, encoding) });
    } catch (error) {
      if (error instanceof UsageError) await complain(error.message, BAD_INPUT);
      else if (error instanceof Refusal) {
        files.push({ name, text: '', problem: error.problem });
        await complain(`${name}: ${describeProblem(ENGLISH, error.problem)}`, BAD_INPUT);
      } else throw error;
    }
  }
  return files;
}

function makeTable(sheets: readonly Sheet[], tests: number): string {
  const rows = [
    ['file', 'right', ...Array.from({ length: tests }, (_, i) => String(i + 1))],
    ...sheets.map((sheet) => [
      printable(sheet.name),
      `${rightIn(sheet)}/${tests}`,
      ...sheet.marks.map(({ verdict }) => verdict),
    ]),
  ];
  const widths = rows[0]!.map((_, i) => Math.max(...rows.map((row) => row[i]!.length)));
  return rows
    .map(
      (row) =>
        `${row
          .map((cell, i) => cell.padEnd(widths[i]!))
          .join('  ')
          .trimEnd()}\n`,
    )
    .join('');
}

const linesOf = (mark: Marked): string[] =>
  describeMark(ENGLISH, mark).map(({ kind, text }) => (kind ? `${kind}: ${text}` : text));

const rowsOf = (sheets: readonly Sheet[]): (string | number)[][] => [
  ['file', 'test', 'verdict', 'faults', 'details'],
  ...sheets.flatMap(({ name, marks }) =>
    marks.map((mark, i) => [
      name,
      i + 1,
      mark.verdict,
      kindsIn(mark).join(' '),
      linesOf(mark).join(' '),
    ]),
  ),
];

async function printText(sheets: readonly Sheet[], tests: number): Promise<void> {
  await print(makeTable(sheets, tests));
  for (const { name, marks } of sheets)
    for (const [i, mark] of marks.entries()) {
      if (mark.verdict === 'right' || mark.verdict === 'absent') continue;
      await print(`\n${printable(name)}, test ${i + 1}: ${mark.verdict}\n`);
      for (const line of linesOf(mark)) await print(`  ${line}\n`);
    }
}

export async function check(args: string[]): Promise<void> {
  const { values, positionals } = parseOperands(args, {
    format: TEXT,
    encoding: TEXT,
    timeout: TEXT,
  });
  const format = parseFormat(values.format, ['text', 'json', 'csv']);
  const timeout = parseTimeout(values.timeout);
  const source = required(positionals[0], 'TESTS');
  required(positionals[1], 'ANSWERS');
  if (positionals.filter((name) => name === '-').length > 1)
    throw new UsageError('Standard input (-) can stand for only one file.');

  const queries = await textOf(source, values.encoding);
  const { value: tests, problem } = catching(() => readTests(queries));
  if (problem)
    throw new UsageError(
      `${isFile(source) ? source : 'TESTS'}: ${describeProblem(ENGLISH, problem)}`,
    );
  const given = await readFiles(positionals.slice(1), values.encoding);
  // `*.txt` may well bring the tests again.
  const others = besideTests(queries, given);
  const files = others.length > 0 ? others : given;
  if (files.every(({ problem: unread }) => unread)) return;
  const { value: sheets, problem: cause } = catching(() =>
    finish(markFiles(tests, files, timeout)),
  );
  if (cause) return complain(describeProblem(ENGLISH, cause), UNFINISHED);

  if (format === 'text') await printText(sheets, tests.length);
  else if (format === 'csv') await print(makeCsv(rowsOf(sheets)));
  else
    for (const { name, marks } of sheets)
      for (const [i, mark] of marks.entries())
        await print(`${JSON.stringify({ file: name, ...markJson(mark, i) })}\n`);
  for (const { name, strays } of sheets)
    if (strays > 0) await complain(ENGLISH('check.strays', { name, count: strays }));
  if (sheets.some((sheet) => rightIn(sheet) < tests.length)) process.exitCode ??= NOT_ALL_RIGHT;
}
