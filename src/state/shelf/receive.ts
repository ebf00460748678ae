import { covers, idOfContent, merged } from '../../core/class/merge';
import {
  checkLimits,
  resolved,
  type Arrival,
  type Register,
  type SavedRegister,
} from '../../core/class/register';
import { claimedBy, rowsOf } from '../../core/class/rows';
import { catching, type Problem, type Result } from '../../core/problem';
import { exerciseKey, type Entry } from '../../core/sets/entry';
import { putIn } from './bin';
import { knownPositions, positionsOf } from './positions';
import { changeShelf, shelfLoaded, useShelf } from './store';

export interface Received {
  /** The table that the last of them went into. */
  readonly id: string | undefined;
  /** As the teacher knows them. */
  readonly names: readonly string[];
  readonly problems: readonly Problem[];
  /** Whether storage took them. */
  readonly isSaved: boolean;
}

/** Hand-ins with their positions, or why those cannot be had. */
export async function withPositions(
  arrivals: readonly Arrival[],
  more: readonly Entry[] = [],
): Promise<Result<Register>[]> {
  await shelfLoaded;
  const sources = [...new Set(arrivals.flatMap(({ source }) => source ?? []))];
  const own = new Map(
    await Promise.all(
      sources.map(async (source) => {
        const entries = await positionsOf(source);
        return [source, entries.map((entry) => [exerciseKey(entry), entry] as const)] as const;
      }),
    ),
  );
  // A class hands in the same positions, and reading them once is most of the work.
  const lists = new Map(arrivals.map(({ entries }) => [JSON.stringify(entries), entries]));
  const isKeyed = arrivals.some(({ source, entries }) => !source && typeof entries[0] === 'string');
  const known = isKeyed
    ? knownPositions([
        ...more,
        ...[...lists.values()].flat().filter((entry) => typeof entry !== 'string'),
      ])
    : undefined;
  return arrivals.map((arrival) =>
    catching(() =>
      resolved(arrival, (key) =>
        arrival.source
          ? own.get(arrival.source)!.find(([whole]) => key && whole.startsWith(key))?.[1]
          : known!.get(key),
      ),
    ),
  );
}

/** The same in every tab, so that two which take a first hand-in together make one table. */
export const tableIdOf = (source: string, classId: string | undefined): string =>
  classId ? `${classId}.${source}` : source;

/** A set that came without an id joins a table only if that has its name and all its positions. */
function homeOf(
  added: Register,
  classId: string | undefined,
  tables: Iterable<SavedRegister>,
): string {
  if (added.id !== undefined) return added.id;
  if (added.source) return tableIdOf(added.source, classId);
  const isSame = (own: SavedRegister): boolean =>
    !own.source &&
    own.name === added.name &&
    (own.classId === classId || !classId) &&
    covers(own, added);
  return [...tables].find(isSame)?.id ?? tableIdOf(idOfContent(added), classId);
}

/** The change is made before the first wait. One that cannot be taken does not hold up the rest. */
export async function file(handIns: readonly Result<Register>[]): Promise<Received> {
  const { results, classes } = useShelf.getState();
  const tables = new Map(results.map((table) => [table.id, table]));
  const [filed, names]: [SavedRegister[], string[]] = [[], []];

  function take(added: Register): void {
    const classId =
      added.id === undefined ? classes.find(({ id }) => id === added.classId)?.id : added.classId;
    const id = homeOf(added, classId, tables.values());
    const home = tables.get(id) ?? { ...added, id, classId, entries: [], pupils: [] };
    const own = classes.find((other) => other.id === home.classId);
    const placed = { ...(own ? claimedBy(added, own) : added), id, classId: home.classId };
    const grown = merged(home, placed);
    checkLimits(
      grown,
      grown.pupils.filter((sheet) => placed.pupils.some((other) => other.id === sheet.id)),
    );
    tables.set(id, grown);
    filed.push(placed);
    names.push(...rowsOf(placed, own).map(({ name }) => name));
  }

  const problems = handIns.flatMap(
    ({ value, problem }) => problem ?? catching(() => take(value)).problem ?? [],
  );
  const ids = [...new Set(filed.map(({ id }) => id))];
  const isSaved =
    filed.length === 0 ||
    (await changeShelf({
      touches: ids,
      apply: (contents) =>
        putIn(contents, { classes: [], results: ids.map((id) => tables.get(id)!) }),
    }));
  return { id: filed.at(-1)?.id, names, problems, isSaved };
}

/** Each goes into the table of its assignment. */
export const receive = async (arrivals: readonly Arrival[]): Promise<Received> =>
  file(await withPositions(arrivals));
