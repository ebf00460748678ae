import { useEffect, type JSX } from 'react';
import type { Batch } from '../../core/marking/batch';
import { isReadable, rightIn, type NamedText } from '../../core/marking/sheet';
import type { Problem } from '../../core/problem';
import { useT } from '../../i18n/language';
import { rowsOfSheets } from '../../i18n/marking';
import { useNameOrder } from '../../i18n/name-order';
import { describeProblem } from '../../i18n/problems';
import type { Translate } from '../../i18n/translate';
import { textOf } from '../../sharing/upload';
import { downloadCsv } from '../../sharing/csv';
import {
  addMarkingFiles,
  beginTable,
  chooseTests,
  removeMarkingFile,
  useMarkingTable,
  type MarkingTable,
} from '../../state/storage/marking';
import { notifyWithUndo } from '../../state/messages/notices';
import { Button } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { Alert, Working } from '../../ui/controls/messages';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { FileButton } from '../../ui/controls/FileButton';
import { useJob, useLatest } from '../../workers/use-job';
import { MarksTable } from './MarksTable';
import styles from './marking.module.css';
import pages from '../../ui/layout/pages.module.css';

async function readFile(file: File): Promise<NamedText> {
  const { value, problem } = await textOf(file);
  return { name: file.name, text: value?.text ?? '', problem };
}

function describeBatch(t: Translate, batch: Batch | undefined): string {
  if (!batch) return t('check.needsTests');
  const { source, tests, sheets, problem } = batch;
  if (problem) return '';
  if (sheets.length === 0) return t('check.needsAnswers', { name: source });
  const right = sheets.reduce((sum, sheet) => sum + rightIn(sheet), 0);
  return t('check.summary', { right, total: tests.length * sheets.length });
}

interface ClassMarksProps {
  readonly problem: Problem | undefined;
}

export function ClassMarks({ problem }: ClassMarksProps): JSX.Element | undefined {
  const table = useMarkingTable();
  return table && <Marks {...table} problem={problem} />;
}

function Marks({ files, tests, problem }: MarkingTable & ClassMarksProps): JSX.Element {
  const t = useT('papista');
  const job = useJob('markBatch', files.length > 0 ? [files, tests] : undefined);
  // The table stays while it is marked again, and with it the keyboard's place.
  const latest = useLatest(job.result, files.length > 0);
  const [unsorted, byName] = [job.status === 'done' ? job.result : latest, useNameOrder()];
  const batch = unsorted && { ...unsorted, sheets: unsorted.sheets.toSorted(byName) };
  const hasMarks = !!batch?.sheets.length;
  const refused = [
    ...files.filter((file) => !isReadable(file)),
    ...(batch?.problem ? [{ name: batch.source, problem: batch.problem }] : []),
  ];
  // Once a file of tests has marked someone, no later file takes its place unasked.
  const marked = job.result;
  useEffect(() => {
    if (!tests && marked?.sheets.length && marked.unanswered.includes(marked.source))
      chooseTests(marked.source);
  }, [tests, marked]);

  function remove(name: string): void {
    const file = files.find((own) => own.name === name);
    if (file) notifyWithUndo(t('check.removed', { name }), removeMarkingFile(file));
  }

  return (
    <div
      className={
        hasMarks
          ? `${pages.page} ${styles.markingClass}`
          : `${pages.page} ${styles.markingClass} ${styles.isEmpty}`
      }
    >
      <section className={`card stack ${styles.marking}`}>
        <h2>{t('check.title')}</h2>
        <ProblemAlert problem={problem} />
        {!hasMarks && <p className="muted">{t('check.intro')}</p>}
        <div className="spread wraps">
          <p role="status" className="user-text" aria-busy={job.status === 'running'}>
            {job.status === 'done' && describeBatch(t, batch)}
          </p>
          <div className="row">
            {batch && hasMarks && (
              <Button
                primary
                onClick={() => downloadCsv(t('screen.check'), rowsOfSheets(t, batch))}
              >
                {t('check.csv')}
              </Button>
            )}
            <FileButton
              multiple
              label={t(files.length > 0 ? 'check.add' : 'check.choose')}
              primary={!hasMarks}
              onFiles={(chosen) => void Promise.all(chosen.map(readFile)).then(addMarkingFiles)}
            />
            {files.length > 0 && (
              <Button onClick={() => beginTable([], t('check.cleared'))}>{t('check.clear')}</Button>
            )}
          </div>
        </div>
        {batch && (hasMarks || batch.sources.length > 1) && (
          <div className={`row is-bottom ${styles.markingTests}`}>
            <Select
              labelled
              label={t('check.source')}
              value={tests && batch.sources.includes(tests) ? tests : batch.source}
              options={batch.sources.map((name) => [name, name])}
              onChange={chooseTests}
            />
            {hasMarks && <p className="muted">{t('check.tests', { count: batch.tests.length })}</p>}
          </div>
        )}
        {refused.map(({ name, problem: cause }, i) => (
          <Alert key={i}>
            {t('word.labelled', { label: name, text: describeProblem(t, cause!) })}
          </Alert>
        ))}
        <Working job={job} />
        {batch && hasMarks && <MarksTable batch={batch} onRemove={remove} />}
        {batch?.unanswered.map(
          (name) =>
            name !== batch.source && (
              <p key={name} className="note user-text">
                {t('check.unanswered', { name })}
              </p>
            ),
        )}
        {batch?.sheets.map(
          ({ name, strays }, i) =>
            strays > 0 && (
              <p key={i} className="note">
                {t('check.strays', { name, count: strays })}
              </p>
            ),
        )}
        {files.length > 0 && <p className="muted">{t('check.kept')}</p>}
      </section>
    </div>
  );
}
