import { joinSheets } from './merge';
import { looseName } from './names';
import type { Register, Sheet } from './register';
import { memberNamed, type SchoolClass } from './school-class';

/** One line of a table: a pupil, with the sheets that count as theirs. */
export interface Row {
  /** A pupil's id, or else a name in its loose form after `@`. */
  readonly key: string;
  readonly name: string;
  readonly sheets: readonly Sheet[];
  /** All of them as one. */
  readonly work: Sheet;
}

export const keyOfName = (name: string): string => `@${looseName(name)}`;

/** Sheets of one pupil of the class make one row. So do others that have one name. */
export function rowsOf({ pupils }: Register, own: SchoolClass | undefined): Row[] {
  const members = new Map(own?.members.map((member) => [member.id, member]));
  const rows = new Map<string, Row>();
  for (const sheet of pupils) {
    const member = members.get(sheet.pupil ?? '');
    const name = member?.name ?? sheet.row ?? sheet.name;
    const key = member?.id ?? keyOfName(name);
    const row = rows.get(key);
    rows.set(
      key,
      row
        ? { ...row, sheets: [...row.sheets, sheet], work: joinSheets(row.work, sheet) }
        : { key, name, sheets: [sheet], work: sheet },
    );
  }
  return [...rows.values()];
}

/** Gives the sheets that are nobody's to the pupils whose names they bear. Those that the teacher has named stay. */
export const claimedBy = <Table extends Register>(table: Table, own: SchoolClass): Table => ({
  ...table,
  classId: own.id,
  pupils: table.pupils.map((sheet) => {
    const isKnown = sheet.row !== undefined || own.members.some(({ id }) => id === sheet.pupil);
    const member = isKnown ? undefined : memberNamed(own, sheet.name);
    return member ? { ...sheet, pupil: member.id } : sheet;
  }),
});
