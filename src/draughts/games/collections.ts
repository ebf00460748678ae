import { create } from 'zustand';
import type { RulesId } from '../../core/board/rule-sets';
import { COLLECTION_LIMITS } from '../../core/collection/limits';
import { boardsOf } from '../../core/collection/volume';
import { problem, type Problem } from '../../core/problem';
import { newId } from '../../state/ids';
import { reportFailure } from '../../state/messages/failures';
import {
  changeCollection,
  listCollections,
  sweepCollections,
  type Collection,
} from '../../state/storage/collections';
import type { Added } from '../../workers/collection-jobs';
import { JobFailed, Lane } from '../../workers/lane';

/** The collections on this device, and the file that is on its way into one. */

interface Adding {
  readonly file: string;
  readonly done: number;
  readonly stop: () => void;
}

/** How the last file went. */
export interface FileReport {
  readonly file: File;
  readonly into: string | undefined;
  readonly result: Added | Problem;
}

interface Collections {
  /** Nothing until they have been read. */
  readonly all?: readonly Collection[];
  readonly adding?: Adding | undefined;
  readonly outcomes: readonly FileReport[];
}

export const useCollections = create<Collections>(() => ({ outcomes: [] }));

const otherWindows = new BroadcastChannel('dama-games');

const refresh = (): Promise<void> =>
  listCollections()
    .catch(() => [])
    .then((all) =>
      useCollections.setState({ all: all.sort((a, b) => a.name.localeCompare(b.name)) }),
    );

otherWindows.addEventListener('message', () => void refresh());
void refresh();
addEventListener(
  'beforeunload',
  (event) => useCollections.getState().adding && event.preventDefault(),
);

async function stored(change: Promise<unknown>): Promise<void> {
  await change.catch(() => reportFailure('unsaved'));
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel has none.
  otherWindows.postMessage('changed');
  await refresh();
}

export const renameCollection = (id: string, name: string): Promise<void> =>
  stored(changeCollection(id, (own) => own && { ...own, name }));

export const deleteCollection = (id: string): Promise<void> => stored(sweepCollections({ id }));

interface Wishes {
  /** Without it, the files make a new collection. */
  readonly into: string | undefined;
  /** For games that name none, where their moves do not tell them. */
  readonly rules?: RulesId;
  readonly usualRules: RulesId;
}

const MEGABYTE = 2 ** 20;

/** A worker of its own leaves the board quick, and gives its memory back when it ends. */
async function indexed(
  file: File,
  before: Collection | undefined,
  prefix: string,
  { rules, usualRules }: Wishes,
): Promise<Added | Problem | undefined> {
  const { megabytes } = COLLECTION_LIMITS;
  if (file.size + (before?.bytes ?? 0) > megabytes * MEGABYTE)
    return problem(before ? 'collection-full' : 'too-large', { max: megabytes });
  const [lane, controller] = [new Lane(), new AbortController()];
  const show = (done = 0): void =>
    useCollections.setState({ adding: { file: file.name, done, stop: () => controller.abort() } });
  const known = before?.files.map(({ digest }) => digest) ?? [];
  show();
  try {
    const request = { prefix, first: before?.games ?? 0, rules, usualRules, known };
    return await lane.run('indexGames', [file, request], {
      signal: controller.signal,
      onSlice: (done) => (done === undefined ? undefined : show(done)),
    });
  } catch (error) {
    if (error instanceof JobFailed || controller.signal.aborted) return undefined;
    throw error;
  } finally {
    lane.close();
  }
}

/** A file is added whole or not at all. It gives the collection that the file went into. */
async function addFile(file: File, wishes: Wishes): Promise<string | undefined> {
  const before = (await listCollections()).find(({ id }) => id === wishes.into);
  const [id, prefix] = [before?.id ?? newId(), `${Date.now()} ${newId()}`];
  let result = await indexed(file, before, prefix, wishes);
  const added = result && 'parts' in result && !(result.told && !result.told.chosen) && result;
  if (added && added.parts.length > 0)
    await stored(
      changeCollection(id, (own) => {
        // Another window has added to it meanwhile, so these games' numbers are taken.
        if (own?.games !== before?.games) return void (result = problem('changed-meanwhile'));
        const name = file.name.replace(/(?<=.)\.\w+$/, '');
        const old = own ?? { id, name, boards: [], games: 0, bytes: 0, files: [] };
        const files = [...old.files, { digest: added.digest, parts: added.parts }];
        return {
          ...old,
          boards: boardsOf([...old.boards, ...added.boards]),
          files,
          games: old.games + added.counts.games,
          bytes: old.bytes + file.size,
        };
      }),
    );
  await sweepCollections({ prefix });
  if (!result) return undefined;
  const outcome = { file, into: before?.id, result };
  useCollections.setState(({ outcomes }) => ({ outcomes: [...outcomes, outcome] }));
  return useCollections.getState().all?.find((own) => own.id === id)?.id ?? '';
}

/** It gives the collection that they went into, if any did. */
export async function addFiles(
  files: readonly File[],
  wishes: Wishes,
): Promise<string | undefined> {
  if (useCollections.getState().adding) return undefined;
  // An answer to one file's question leaves the questions about the others.
  useCollections.setState(({ outcomes }) => ({
    outcomes: wishes.rules ? outcomes.filter(({ file }) => !files.includes(file)) : [],
    adding: { file: '', done: 0, stop: () => undefined },
  }));
  let { into } = wishes;
  try {
    for (const file of files) {
      const id = await addFile(file, { ...wishes, into });
      if (id === undefined) break;
      into = id || into;
    }
  } catch (error) {
    reportFailure('unsaved', error);
  }
  useCollections.setState(({ outcomes }) => ({
    adding: undefined,
    outcomes: outcomes.map((own) => ({ ...own, into })),
  }));
  return into;
}
