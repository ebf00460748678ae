import { checkLength } from '../../core/notation/text';
import { catching, problem, type Result } from '../../core/problem';
import { textOfSheet } from '../../core/school/class-list';
import { textOf } from '../../sharing/upload';

export interface Sheet {
  readonly name: string;
  readonly text: string;
}

async function sheetsOfWorkbook(file: File): Promise<Sheet[]> {
  const { default: readWorkbook } = await import('read-excel-file/universal');
  const sheets = await readWorkbook(file).catch(() => []);
  return sheets.map(({ sheet, data }) => ({ name: sheet, text: textOfSheet(data) }));
}

/** The sheets of an Excel workbook that hold anything, or a text file as one sheet. */
export async function sheetsOf(file: File): Promise<Result<Sheet[]>> {
  const { problem: tooLarge } = catching(() => checkLength(file.size));
  if (tooLarge) return { problem: tooLarge };
  const { value, problem: cause } = await textOf(file);
  if (cause && cause.kind !== 'not-text') return { problem: cause };
  const sheets = value ? [{ name: file.name, text: value.text }] : await sheetsOfWorkbook(file);
  const filled = sheets.filter(({ text }) => text.trim());
  return filled.length > 0
    ? { value: filled }
    : { problem: problem('not-a-list', { text: file.name }) };
}
