import { useState, type JSX } from 'react';
import { distinctName, LONGEST_NAME, tidyName } from '../../core/class/names';
import type { SavedRegister, Sheet } from '../../core/class/register';
import { keyOfName, type Row } from '../../core/class/rows';
import { memberNamed, type SchoolClass } from '../../core/class/school-class';
import { useDates, useT } from '../../i18n/language';
import { offerUndo } from '../../saving/save-notices';
import { changeMember } from '../../state/shelf/classes';
import { deleteSheets, giveSheets } from '../../state/shelf/results';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Select } from '../../ui/controls/fields';
import { Form } from '../../ui/controls/Form';
import { TextField } from '../../ui/controls/TextField';
import { nameOfTable } from './report';

interface RowDialogProps {
  readonly table: SavedRegister;
  readonly own: SchoolClass | undefined;
  readonly row: Row;
  readonly rows: readonly Row[];
  readonly onClose: () => void;
}

/** Renames a row, joins it to another, or splits it by the devices that it came from. */
export function RowDialog({ table, own, row, rows, onClose }: RowDialogProps): JSX.Element {
  const t = useT();
  const dateOf = useDates();
  const [name, setName] = useState(row.name);
  const member = own?.members.find(({ id }) => id === row.key);
  const all = row.sheets.map(({ id }) => id);
  const others = [
    ...(own?.members ?? []).map(({ id, name: theirs }) => ({ key: id, name: theirs })),
    ...rows.filter(({ key }) => key.startsWith('@')),
  ].filter(({ key }) => key !== row.key);

  function give(sheets: readonly string[], owner: Parameters<typeof giveSheets>[2]): void {
    giveSheets(table.id, sheets, owner);
    onClose();
  }
  function rename(): void {
    if (!tidyName(name)) return;
    if (!member) return give(all, { row: tidyName(name) });
    changeMember(own!.id, member.id, {
      name: distinctName(
        tidyName(name),
        others.map((other) => other.name),
      ),
    });
    onClose();
  }
  function join(key: string): void {
    const other = others.find((each) => each.key === key);
    if (other) give(all, key.startsWith('@') ? { row: other.name } : { pupil: key });
  }
  function remove(): void {
    offerUndo(
      t,
      t('class.deleted', { name: row.name }),
      deleteSheets(table.id, all, `${row.name}, ${nameOfTable(t, table)}`),
    );
    onClose();
  }
  // Rows are told apart without their accents, so a sheet that is split off needs a name that differs by more.
  const apart = (sheet: Sheet): string =>
    rows.some(({ key }) => key === keyOfName(sheet.name)) || (own && memberNamed(own, sheet.name))
      ? distinctName(sheet.name, [sheet.name, ...rows.map((other) => other.name)])
      : sheet.name;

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
      {others.length > 0 && (
        <Select
          labelled
          label={t('row.join')}
          value=""
          options={[['', '—'], ...others.map((other) => [other.key, other.name] as const)]}
          onChange={join}
        />
      )}
      {row.sheets.length > 1 && (
        <ul className="plain-list stack" aria-label={t('row.parts')}>
          {row.sheets.map((sheet) => (
            <li key={sheet.id} className="spread">
              <span className="user-text">
                {t('row.part', { name: sheet.name, date: dateOf(sheet.at) })}
              </span>
              <Button onClick={() => give([sheet.id], { row: apart(sheet) })}>
                {t('row.split')}
              </Button>
            </li>
          ))}
        </ul>
      )}
      <div className="row">
        <Button onClick={remove}>{t('class.deletePupil', { name: row.name })}</Button>
      </div>
    </Dialog>
  );
}
