import { useMemo, useState, type JSX } from 'react';
import type { SavedRegister } from '../../core/class/register';
import type { Row } from '../../core/class/rows';
import type { SchoolClass } from '../../core/class/school-class';
import { lessonOf } from '../../core/class/source';
import { makeHash } from '../../core/notation/link';
import { exerciseKey } from '../../core/sets/entry';
import { packSet } from '../../core/sets/set-link';
import { useLanguage, useT } from '../../i18n/language';
import { offerUndo } from '../../saving/save-notices';
import { navigate } from '../../state/routing/address';
import { makePageStart } from '../../state/routing/params';
import { knownPositions } from '../../state/shelf/positions';
import { deleteTable, putInClass } from '../../state/shelf/results';
import { useShelf } from '../../state/shelf/store';
import { Button } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { Pager } from '../../ui/controls/Pager';
import { pageOf } from '../../ui/controls/paging';
import { NewClassDialog } from './NamesForm';
import { classPage, ROWS } from './page';
import { Positions } from './Positions';
import {
  byName,
  downloadCsv,
  gradedRows,
  hardOnes,
  linesOfTable,
  missingFrom,
  nameOfTable,
} from './report';
import { Legend, ResultsTable } from './ResultsTable';
import { RowDialog } from './RowDialog';
import type { TableMarks } from './use-marks';
import styles from './class.module.css';

function IntoClass({ table, rows }: { table: SavedRegister; rows: readonly Row[] }): JSX.Element {
  const t = useT();
  const classes = useShelf((shelf) => shelf.classes);
  const [isNaming, setNaming] = useState(false);
  const put = (own: SchoolClass): void => classPage.step({ id: putInClass(table, own) });
  const names = [...rows.map(({ name }) => name), ...missingFrom(table, undefined, rows)];
  function choose(id: string): void {
    const own = classes.find((other) => other.id === id);
    if (own) put(own);
    else setNaming(id === '+');
  }
  return (
    <>
      <Select
        label={t('class.into')}
        face={t('class.into')}
        value=""
        options={[
          ['', '—'],
          ...classes.map(({ id, name }) => [id, name] as const),
          ['+', t('class.new')],
        ]}
        onChange={choose}
      />
      {isNaming && (
        <NewClassDialog
          names={`${names.join('\n')}\n`}
          onMade={put}
          onClose={() => setNaming(false)}
        />
      )}
    </>
  );
}

interface RegisterViewProps {
  readonly table: SavedRegister;
  readonly own: SchoolClass | undefined;
  readonly marks: TableMarks;
  readonly offset: bigint;
}

/** One assignment: who did what, and where the class went wrong. */
export function RegisterView({ table, own, marks, offset }: RegisterViewProps): JSX.Element {
  const t = useT(lessonOf(table.source)?.rules);
  const { language } = useLanguage();
  const { id, entries } = table;
  const name = nameOfTable(t, table);
  const rows = useMemo(
    () => byName(gradedRows(table, own, marks), language),
    [table, own, marks, language],
  );
  const { place, items } = useMemo(() => pageOf(rows, offset, ROWS), [rows, offset]);
  const [edited, edit] = useState<string>();
  const row = rows.find(({ key }) => key === edited);
  const missing = missingFrom(table, own, rows);
  const missed = hardOnes(table, rows);

  function presentMissed(): void {
    const known = knownPositions();
    navigate(
      makeHash('present', {
        set: packSet({
          name,
          entries: missed.map((entry) => known.get(exerciseKey(entry)) ?? entry),
        }),
      }),
    );
  }

  function remove(): void {
    offerUndo(t, t('class.deleted', { name }), deleteTable(id, name));
    classPage.step({ id: undefined, classId: own?.id, offset: 0n });
  }

  return (
    <>
      <p role="status" className="user-text">
        {t('class.count', { count: rows.length })}{' '}
        {missing.length > 0
          ? t('class.missing', { names: missing.join(', ') })
          : (own || table.roll.trim()) && t('class.noneMissing')}
      </p>
      <div className={`row ${styles.classActions}`}>
        {missed.length > 0 && (
          <Button primary onClick={presentMissed}>
            {t('class.presentMissed', { count: missed.length })}
          </Button>
        )}
        {!own && <IntoClass table={table} rows={rows} />}
        <Button onClick={() => downloadCsv(language, name, linesOfTable(t, table, rows, missing))}>
          {t('class.csv')}
        </Button>
        <Button onClick={remove}>{t('class.delete')}</Button>
      </div>
      <Legend hasUnasked={marks.includes(undefined)} />
      <ResultsTable
        id={id}
        page={makePageStart(offset, ROWS)}
        entries={entries}
        rows={items}
        onEdit={edit}
      />
      <Pager
        {...place}
        onGoTo={(number) => classPage.step({ offset: number - (number % BigInt(ROWS)) })}
      />
      <Positions entries={entries} rows={rows} marks={marks} />
      {row && (
        <RowDialog table={table} own={own} row={row} rows={rows} onClose={() => edit(undefined)} />
      )}
    </>
  );
}
