import { makeCsv } from '../core/notation/csv';
import { useLanguage } from '../i18n/language';
import { download } from './download';

/** A spreadsheet expects semicolons wherever a comma is the decimal sign, and a mark to take UTF-8. */
export function downloadCsv(title: string, lines: Parameters<typeof makeCsv>[0]): void {
  const separator = (0.5).toLocaleString(useLanguage.getState().language).includes(',') ? ';' : ',';
  download(`\ufeff${makeCsv(lines, separator)}`, title, 'csv');
}
