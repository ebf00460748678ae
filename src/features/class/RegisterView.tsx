import { useMemo, type JSX } from 'react';
import type { Marks } from '../../core/judge/grades';
import { makeHash } from '../../core/notation/link';
import { exerciseKey } from '../../core/sets/entry';
import { packSet } from '../../core/sets/set-link';
import { useLanguage, useT } from '../../i18n/language';
import { download } from '../../sharing/download';
import { announceDeleted } from '../../sharing/result-notices';
import { navigate } from '../../state/address';
import { makePageStart } from '../../state/params';
import type { SavedRegister } from '../../state/shelf/records';
import { deleteRegister, knownPositions } from '../../state/shelf/results';
import { Button } from '../../ui/controls/Button';
import { Pager } from '../../ui/controls/Pager';
import { classPage, ROWS } from './page';
import { atOnceIn, Positions } from './Positions';
import { csvOf, missingFrom, rowsOf } from './report';
import { Legend, ResultsTable } from './ResultsTable';
import styles from './class.module.css';

export function RegisterView({
  register,
  marks,
  offset,
}: {
  register: SavedRegister;
  marks: readonly Marks[];
  offset: bigint;
}): JSX.Element {
  const t = useT();
  const { language } = useLanguage();
  const { id, name, entries, pupils } = register;
  const rows = useMemo(() => rowsOf(pupils, marks, language), [pupils, marks, language]);
  const first = Number(offset) < rows.length ? Number(offset) : 0;
  const shown = useMemo(() => rows.slice(first, first + ROWS), [rows, first]);
  const missing = missingFrom(register);
  const missed = entries.filter((_, i) => marks[i] && 2 * atOnceIn(rows, i) < rows.length);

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
    announceDeleted(t, name, deleteRegister(register));
    classPage.step({ id: undefined, offset: 0n });
  }

  return (
    <>
      <p role="status" className="user-text">
        {t('class.count', { count: rows.length })}{' '}
        {missing.length > 0
          ? t('class.missing', { names: missing.join(', ') })
          : register.roll.trim() && t('class.noneMissing')}
      </p>
      <div className={`row ${styles.classActions}`}>
        {missed.length > 0 && (
          <Button primary onClick={presentMissed}>
            {t('class.presentMissed', { count: missed.length })}
          </Button>
        )}
        <Button onClick={() => download(csvOf(t, language, register, rows), name, 'csv')}>
          {t('class.csv')}
        </Button>
        <Button onClick={remove}>{t('class.delete')}</Button>
      </div>
      <Legend hasUnasked={marks.includes(undefined)} />
      <ResultsTable id={id} page={makePageStart(offset, ROWS)} entries={entries} rows={shown} />
      <Pager
        offset={BigInt(first)}
        pageSize={ROWS}
        total={BigInt(rows.length)}
        onGoTo={(number) => classPage.step({ offset: number - (number % BigInt(ROWS)) })}
      />
      <Positions entries={entries} rows={rows} marks={marks} />
    </>
  );
}
