import { useMemo, useState, type DragEvent, type JSX } from 'react';
import { problem as problemOf, type Problem } from '../../core/problem';
import { namesIn, readClassList, type Choice } from '../../core/school/class-list';
import type { Listed } from '../../core/school/class-list-cells';
import { distinctName, nameKey } from '../../core/school/names';
import { MOST_PUPILS } from '../../core/school/records';
import { useLanguage, useT } from '../../i18n/language';
import { Checkbox, Field, Select } from '../../ui/controls/fields';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { FileButton } from '../../ui/controls/FileButton';
import { sheetsOf, usualEncoding, type Sheet } from './list-file';
import { LEGACY_ENCODINGS } from '../../core/reader/encoding';
import styles from './names.module.css';

/** Five hundred pupils with forty columns each fit. */
const LONGEST_LIST = 400_000;
/** A school's export may have a hundred, and names are among the first. */
const MOST_COLUMNS = 30;

export interface NameList {
  readonly text: string;
  /** The teacher's, in place of Dama's guess. */
  readonly choice?: Choice | undefined;
  /** The places in the preview that the teacher has unticked. */
  readonly dropped?: readonly number[];
}

/** The names that a list gives, which are all that is kept of it. */
export function useNames({ text, choice, dropped = [] }: NameList): {
  list: ReturnType<typeof readClassList>;
  found: Listed[];
  names: Listed[];
} {
  const list = useMemo(() => readClassList(text), [text]);
  const found = useMemo(() => namesIn(list, choice ?? list.choice), [list, choice]);
  return { list, found, names: found.filter((_, i) => !dropped.includes(i)) };
}

interface NamesFieldProps {
  readonly label: string;
  readonly rows: number;
  readonly value: NameList;
  readonly read: ReturnType<typeof useNames>;
  /** The names that the class has already. */
  readonly taken?: readonly string[];
  readonly onChange: (value: NameList) => void;
}

function Columns({ value, read: { list }, onChange }: NamesFieldProps): JSX.Element | false {
  const t = useT();
  const choice = value.choice ?? list.choice;
  const choose = (change: Partial<Choice>): void =>
    onChange({ text: value.text, choice: { ...choice, ...change } });
  const columns = list.columns
    .slice(0, MOST_COLUMNS)
    .flatMap((own, i) => (own.sample ? { ...own, i } : []));
  if (columns.length < 2) return false;
  const tick = (i: number, isOn: boolean): void =>
    choose({
      columns: isOn ? [...choice.columns, i] : choice.columns.filter((other) => other !== i),
    });
  return (
    <div role="group" aria-label={t('list.columns')}>
      <h3>{t('list.columns')}</h3>
      {!choice.isCellEach && (
        <div className={styles.choices}>
          {columns.map(({ heading, sample, i }) => (
            <Checkbox
              key={i}
              label={heading || t('list.column', { number: i + 1, sample })}
              checked={choice.columns.includes(i)}
              onChange={(isOn) => tick(i, isOn)}
            />
          ))}
        </div>
      )}
      {columns.every(({ heading }) => !heading) && (
        <Checkbox
          label={t('list.cellEach')}
          checked={choice.isCellEach}
          onChange={(isCellEach) =>
            choose({ isCellEach, ...(isCellEach && { columns: columns.map(({ i }) => i) }) })
          }
        />
      )}
    </div>
  );
}

function Preview({
  value,
  read: { list, found, names },
  taken = [],
  onChange,
}: NamesFieldProps): JSX.Element {
  const t = useT();
  const { dropped = [] } = value;
  const choice = value.choice ?? list.choice;
  const mayBeReversed =
    choice.isSurnameFirst || found.some(({ name, given }) => !given && name.includes(' '));
  const known = new Set(taken.map(nameKey));
  const namesakes = names.map(({ name }) => name).filter((name) => known.has(nameKey(name)));
  const labels = [...taken];
  const shown = found.slice(0, MOST_PUPILS).map(({ name }, i) => {
    if (dropped.includes(i)) return name;
    labels.push(distinctName(name, labels));
    return labels.at(-1)!;
  });
  return (
    <div>
      {mayBeReversed && (
        <Checkbox
          label={t('list.surnameFirst')}
          checked={!!choice.isSurnameFirst}
          onChange={(isSurnameFirst) =>
            onChange({ ...value, choice: { ...choice, isSurnameFirst } })
          }
        />
      )}
      <h3 aria-live="polite">{t('list.found', { count: names.length })}</h3>
      <ul
        className={`plain-list user-text ${styles.choices} ${styles.names}`}
        aria-label={t('list.names')}
      >
        {shown.map((name, i) => (
          <li key={i}>
            <Checkbox
              label={name}
              checked={!dropped.includes(i)}
              onChange={(isOn) =>
                onChange({
                  ...value,
                  dropped: isOn ? dropped.filter((other) => other !== i) : [...dropped, i],
                })
              }
            />
          </li>
        ))}
      </ul>
      {namesakes.length > 0 && (
        <p className="note">{t('list.namesakes', { names: namesakes.join(', ') })}</p>
      )}
      <p className="muted">{t('list.kept')}</p>
    </div>
  );
}

/** A class list that is typed, pasted, dropped or chosen as a file, with the names that it gives. */
export function NamesField(props: NamesFieldProps): JSX.Element {
  const { label, rows, value, onChange } = props;
  const t = useT();
  const { language } = useLanguage();
  const [{ file: opened, sheets }, setSource] = useState<{ file?: File; sheets: readonly Sheet[] }>(
    { sheets: [] },
  );
  const encoding = sheets.find(({ text }) => text === value.text)?.encoding;
  const [problem, setProblem] = useState<Problem>();

  function take(text: string): void {
    const isTooLong = text.length > LONGEST_LIST;
    setProblem(isTooLong ? problemOf('too-long', { max: LONGEST_LIST }) : undefined);
    if (!isTooLong) onChange({ text });
  }
  async function open(file: File | undefined, chosen = usualEncoding(language)): Promise<void> {
    if (!file) return;
    const { value: read, problem: cause } = await sheetsOf(file, chosen);
    setSource({ file, sheets: read ?? [] });
    // A workbook may begin with a cover, or a hidden note of its export.
    if (read) take((read.find(({ text }) => text.trim().split('\n').length > 2) ?? read[0]!).text);
    else setProblem(cause);
  }
  function onDrop(event: DragEvent): void {
    // Anywhere else, what is dropped goes to Import.
    event.stopPropagation();
    if (event.dataTransfer.files.length > 0) event.preventDefault();
    void open(event.dataTransfer.files[0]);
  }
  return (
    <div className="stack" onDrop={onDrop}>
      <Field label={label}>
        {(id) => (
          <textarea
            id={id}
            rows={rows}
            wrap="off"
            autoComplete="off"
            spellCheck={false}
            placeholder={t('list.how')}
            value={value.text}
            onChange={({ target }) => take(target.value)}
            // A spreadsheet puts a picture of its cells on the clipboard too, which Import would take.
            onPaste={(event) => event.stopPropagation()}
          />
        )}
      </Field>
      <div className="row">
        <FileButton label={t('list.file')} onFiles={([file]) => void open(file)} />
        {encoding && (
          <Select
            label={t('import.encoding')}
            value={encoding}
            options={LEGACY_ENCODINGS.map((id) => [id, t(`import.${id}`)])}
            onChange={(chosen) => void open(opened, chosen)}
          />
        )}
        {sheets.length > 1 && (
          <Select
            label={t('list.sheet')}
            value={sheets.findIndex(({ text }) => text === value.text)}
            options={sheets.map(({ name }, i) => [i, name])}
            onChange={(i) => take(sheets[i]!.text)}
          />
        )}
      </div>
      <ProblemAlert problem={problem} />
      <Columns {...props} />
      {value.text.trim() && <Preview {...props} />}
    </div>
  );
}
