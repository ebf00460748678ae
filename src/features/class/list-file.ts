import { checkLength } from '../../core/notation/text';
import { catching, problem, type Result } from '../../core/problem';
import { textOfSheet } from '../../core/school/class-list';
import { textOf } from '../../sharing/upload';
import type { LegacyEncoding } from '../../core/reader/encoding';

export interface Sheet {
  readonly name: string;
  readonly text: string;
  /** For a text file that is not Unicode. */
  readonly encoding?: LegacyEncoding | undefined;
}

/** A list of names is too short to tell its encoding by, and Excel saves it in that of its user's language. */
export const usualEncoding = (language: string): LegacyEncoding | undefined =>
  language === 'en'
    ? undefined
    : language === 'cs'
      ? 'windows-1250'
      : language === 'ru'
        ? 'windows-1251'
        : 'windows-1252';

async function sheetsOfWorkbook(file: File): Promise<Sheet[]> {
  const { default: readWorkbook } = await import('read-excel-file/universal');
  const sheets = await readWorkbook(file).catch(() => []);
  return sheets.map(({ sheet, data }) => ({ name: sheet, text: textOfSheet(data) }));
}

/** The sheets of an Excel workbook that hold anything, or a text file as one sheet. */
export async function sheetsOf(
  file: File,
  encoding: LegacyEncoding | undefined,
): Promise<Result<Sheet[]>> {
  const { problem: tooLarge } = catching(() => checkLength(file.size));
  if (tooLarge) return { problem: tooLarge };
  const { value, problem: cause } = await textOf(file, encoding);
  if (cause && cause.kind !== 'not-text') return { problem: cause };
  const sheets = value ? [{ name: file.name, ...value }] : await sheetsOfWorkbook(file);
  const filled = sheets.filter(({ text }) => text.trim());
  return filled.length > 0
    ? { value: filled }
    : { problem: problem('not-a-list', { text: file.name }) };
}
