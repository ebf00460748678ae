import * as v from 'valibot';
import { create } from 'zustand';
import type { NamedText } from '../../core/marking/sheet';
import { MarkingFileSchema, type MarkedFile } from '../../core/school/archive';
import { reportFailure } from '../messages/failures';
import { dismissTopic, notifyWithUndo } from '../messages/notices';
import { MARKING, withDatabase } from './database';

/** What the table of marks is made from. It is too large for the address. No two files share a name. */
export interface MarkingTable {
  readonly files: readonly NamedText[];
  /** The file of tests, once that is settled. */
  readonly tests?: string | undefined;
}

type Change = (table: MarkingTable) => MarkingTable;

const ID = 'table';
const EMPTY: MarkingTable = { files: [], tests: undefined };
const TableSchema = v.fallback(
  v.object({
    files: v.array(MarkingFileSchema),
    tests: v.optional(v.string()),
  }),
  { files: [] },
);

/** Nothing until what is stored has been read. */
export const useMarkingTable = create<MarkingTable | undefined>(() => undefined);

export const markingLoaded = withDatabase((database) => database.get(MARKING, ID))
  .catch(() => undefined)
  .then((record: unknown) => useMarkingTable.setState(v.parse(TableSchema, record), true));

/** A change is made to the screen, and again to the record, which another tab may have added to. */
async function changeTable(change: Change): Promise<void> {
  if (!useMarkingTable.getState()) await markingLoaded;
  useMarkingTable.setState((table) => change(table!), true);
  await withDatabase(async (database) => {
    const { store, done } = database.transaction(MARKING, 'readwrite');
    const { files, tests } = change(v.parse(TableSchema, await store.get(ID)));
    await Promise.all([store.put({ id: ID, files, tests }), done]);
  }).catch(() => reportFailure('unsaved'));
}

/** Students often give their files one name, so a second of it is numbered. */
function withFiles(table: MarkingTable, added: readonly NamedText[]): MarkingTable {
  const names = new Set(table.files.map(({ name }) => name));
  const named = added.map((file) => {
    let { name } = file;
    for (let copy = 2; names.has(name); copy++) name = `${file.name} (${copy})`;
    names.add(name);
    return { ...file, name };
  });
  return { ...table, files: [...table.files, ...named] };
}

const BEGUN = 'marking-begun';

export function addMarkingFiles(added: readonly NamedText[]): void {
  // Going back to the table before would now lose these.
  dismissTopic(BEGUN);
  void changeTable((table) => withFiles(table, added));
}

export const chooseTests = (tests: string): void =>
  void changeTable((table) => ({ ...table, tests }));

/** It gives the way to undo it. */
export function removeMarkingFile(file: NamedText): () => void {
  void changeTable((table) => ({
    ...table,
    files: table.files.filter(({ name }) => name !== file.name),
  }));
  return () => addMarkingFiles([file]);
}

export function beginTable(files: readonly NamedText[], notice: string): void {
  const before = useMarkingTable.getState() ?? EMPTY;
  void changeTable(() => withFiles(EMPTY, files));
  notifyWithUndo(notice, () => void changeTable(() => before), { topic: BEGUN });
}

/** Adds the files of a backup that the table lacks. */
export function restoreMarking(files: readonly MarkedFile[]): void {
  if (files.length === 0) return;
  void changeTable((table) => {
    const isNew = ({ name, text }: NamedText): boolean =>
      !table.files.some((own) => own.name === name && own.text === text);
    const added = files.filter(isNew).map(({ name, text, problem }) => ({ name, text, problem }));
    const tests = table.tests ?? files.find(({ isTests }) => isTests)?.name;
    return { ...withFiles(table, added), tests };
  });
}
