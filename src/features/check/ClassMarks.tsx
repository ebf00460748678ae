import { useMemo, type JSX } from 'react';
import type { Batch } from '../../core/marking/batch';
import { rightIn } from '../../core/marking/sheet';
import { makeCsv } from '../../core/notation/csv';
import { catching, type Problem } from '../../core/problem';
import { decodeText } from '../../core/reader/encoding';
import { useT } from '../../i18n/language';
import { rowsOfSheets } from '../../i18n/marking';
import { describeProblem } from '../../i18n/problems';
import type { Translate } from '../../i18n/translate';
import { download } from '../../sharing/download';
import { bytesOf } from '../../sharing/upload';
import {
  addMarkingFiles,
  clearMarkingFiles,
  useMarkingFiles,
  type MarkingFile,
} from '../../state/marking';
import { Button } from '../../ui/controls/Button';
import { Alert, ProblemAlert, Working } from '../../ui/controls/messages';
import { useJob } from '../../workers/use-job';
import { MarksTable } from './MarksTable';

async function readFile(file: File): Promise<MarkingFile> {
  const bytes = await bytesOf(file);
  const { value: text = '', problem } = bytes.problem
    ? { value: '', problem: bytes.problem }
    : catching(() => decodeText(bytes.value).text);
  return { name: file.name, text, problem };
}

async function choose(input: HTMLInputElement): Promise<void> {
  addMarkingFiles(await Promise.all([...(input.files ?? [])].map(readFile)));
  // Or choosing a corrected file of the same name would do nothing.
  input.value = '';
}

/** A spreadsheet needs the mark to see UTF-8, and semicolons where commas belong to numbers. */
function downloadCsv(t: Translate, { sheets }: Batch): void {
  const separator = t('word.number', { number: 0.5 }).includes(',') ? ';' : ',';
  download(`\ufeff${makeCsv(rowsOfSheets(t, sheets), separator)}`, t('screen.check'), 'csv');
}

function describeBatch(t: Translate, batch: Batch | undefined): string {
  if (!batch) return t('check.needsTests');
  const { source, tests, sheets, problem } = batch;
  if (problem) return '';
  if (sheets.length === 0) return t('check.needsAnswers', { name: source });
  const right = sheets.reduce((sum, sheet) => sum + rightIn(sheet), 0);
  return t('check.summary', { right, total: tests.length * sheets.length });
}

export function ClassMarks({ problem }: { problem: Problem | undefined }): JSX.Element {
  const t = useT('papista');
  const files = useMarkingFiles((state) => state.files);
  // An empty file is a student who answered nothing, and keeps a row.
  const readable = useMemo(
    () => files.filter((file) => !file.problem || file.problem.kind === 'nothing'),
    [files],
  );
  const job = useJob('markBatch', files.length > 0 ? [readable] : undefined);
  const batch = job.result;
  const hasMarks = !!batch?.sheets.length;
  const refused = [
    ...files.filter((file) => !readable.includes(file)),
    ...(batch?.problem ? [{ name: batch.source, problem: batch.problem }] : []),
  ];

  return (
    <div className={hasMarks ? 'page marking-class' : 'page marking-class is-empty'}>
      <section className="card stack marking">
        <h2>{t('check.title')}</h2>
        <ProblemAlert problem={problem} />
        {!hasMarks && <p className="muted">{t('check.intro')}</p>}
        <div className="spread">
          <p role="status" className="user-text" aria-busy={job.status === 'running'}>
            {job.status === 'done' && describeBatch(t, batch)}
          </p>
          <div className="row">
            {batch && hasMarks && (
              <Button primary onClick={() => downloadCsv(t, batch)}>
                {t('check.csv')}
              </Button>
            )}
            <label className={hasMarks ? 'button file-button' : 'button file-button is-primary'}>
              {t(files.length > 0 ? 'check.add' : 'check.choose')}
              <input type="file" multiple onChange={({ target }) => void choose(target)} />
            </label>
            {files.length > 0 && <Button onClick={clearMarkingFiles}>{t('check.clear')}</Button>}
          </div>
        </div>
        {refused.map(({ name, problem: cause }, i) => (
          <Alert key={i}>
            {t('check.inFile', {
              name: name || t('check.pasted'),
              cause: describeProblem(t, cause!),
            })}
          </Alert>
        ))}
        <Working job={job} />
        {batch && hasMarks && <MarksTable batch={batch} />}
        {batch?.sheets.map(
          ({ name, strays }, i) =>
            strays > 0 && (
              <p key={i} className="note">
                {t('check.strays', { name: name || t('check.pasted'), count: strays })}
              </p>
            ),
        )}
      </section>
    </div>
  );
}
