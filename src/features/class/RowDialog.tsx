import { useState, type JSX } from 'react';
import type { Owner } from '../../core/school/commands/results';
import { distinctName, LONGEST_NAME, nameKey, tidyName } from '../../core/school/names';
import type { Sitting } from '../../core/school/records';
import { rowKeyOf, type Row } from '../../core/school/results';
import { keyOf } from '../../core/school/school';
import type { Table } from '../../core/school/table';
import { timeOf } from '../../core/school/timeline';
import { announceMove } from '../../draughts/classes/result-notices';
import { useDates, useT } from '../../i18n/language';
import { useNameOrder } from '../../i18n/name-order';
import { deleteWithUndo } from '../../saving/save-notices';
import { usePupils } from '../../state/school/classes';
import { dispatch } from '../../state/school/store';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Checkbox, Menu } from '../../ui/controls/fields';
import { Form } from '../../ui/controls/Form';
import { TextField } from '../../ui/controls/TextField';
import styles from './class.module.css';

/** Work from before Dama kept times has only that of its hand-in. */
function dateOf(sitting: Sitting): number {
  const [first] = sitting.attempts;
  return first && (first.after > 0 || sitting.startedAt > 1)
    ? timeOf(sitting, first)
    : sitting.arrival!.at;
}

/** Renames a row, or says whose its sittings are. All of them are meant, until the teacher unticks some. */
export function RowDialog({
  table,
  row,
  onClose,
}: {
  table: Table;
  row: Row;
  onClose: () => void;
}): JSX.Element {
  const t = useT();
  const byName = useNameOrder();
  const writeDate = useDates();
  const [name, setName] = useState(row.name);
  const [spared, spare] = useState<readonly string[]>([]);
  const pupils = usePupils(table.assignment.classId);
  const everyone = [
    ...pupils.toSorted(byName).map(({ id, name: own }) => ({ key: id, name: own })),
    ...table.rows.filter(({ isListed }) => !isListed),
  ];
  const others = everyone.filter(({ key }) => key !== row.key);
  const chosen = row.sittings.filter(({ id }) => !spared.includes(id));

  function move(sittings: readonly Sitting[], to: Owner): void {
    void dispatch({ kind: 'move-sittings', sittings: sittings.map(({ id }) => id), to });
    const owner = 'name' in to ? to : pupils.find(({ id }) => id === to.pupil)!;
    announceMove(t, owner.name, sittings);
    onClose();
  }
  function rename(): void {
    if (!tidyName(name)) return;
    const isAnother = others.some((other) => nameKey(other.name) === nameKey(name));
    if (!row.isListed || isAnother) return move(row.sittings, { name });
    void dispatch({ kind: 'edit-pupil', id: row.key, field: 'name', text: name });
    onClose();
  }
  function give(key: string): void {
    const other = others.find((each) => each.key === key);
    if (other) move(chosen, key.startsWith('@') ? { name: other.name } : { pupil: key });
  }
  function split(sitting: Sitting): void {
    // Rows are told apart without their accents, so the new one needs a name that differs by more.
    const names = everyone.map((other) => other.name);
    const isTaken = names.some((other) => rowKeyOf(other) === rowKeyOf(sitting.name));
    move([sitting], {
      name: isTaken ? distinctName(sitting.name, [sitting.name, ...names]) : sitting.name,
    });
  }
  function remove(): void {
    deleteWithUndo(t('class.deleted', { name: row.name }), row.sittings.map(keyOf));
    onClose();
  }

  return (
    <Dialog title={row.name} onClose={onClose}>
      <Form className="row is-bottom" onSubmit={rename}>
        <TextField
          label={t('worksheet.name')}
          value={name}
          limit={LONGEST_NAME}
          onChange={setName}
        />
        <Button type="submit">{t('row.rename')}</Button>
      </Form>
      {row.sittings.length > 1 && (
        <ul className="plain-list stack" aria-label={t('row.parts')}>
          {row.sittings.map((sitting) => (
            <li key={sitting.id} className="spread user-text">
              <Checkbox
                label={t('row.part', {
                  name: sitting.name,
                  date: writeDate(dateOf(sitting)),
                  count: new Set(sitting.attempts.map(({ position }) => position)).size,
                })}
                checked={!spared.includes(sitting.id)}
                onChange={(isOn) =>
                  spare(isOn ? spared.filter((id) => id !== sitting.id) : [...spared, sitting.id])
                }
              />
              <Button onClick={() => split(sitting)}>{t('row.split')}</Button>
            </li>
          ))}
        </ul>
      )}
      {others.length > 0 && chosen.length > 0 && (
        <>
          <Menu
            label={t('row.join')}
            face={`${t('row.join')}…`}
            options={others.map((other) => [other.key, other.name])}
            onChange={give}
          />
          <p className="muted">
            {t(row.sittings.length > 1 ? 'row.movesTicked' : 'row.movesPast')}
          </p>
        </>
      )}
      <div className="row">
        <Button className={`button ${styles.wrapping}`} onClick={remove}>
          {t('class.deletePupil', { name: row.name })}
        </Button>
      </div>
    </Dialog>
  );
}
