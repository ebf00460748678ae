import { areEqual, joinRecords, joinSittings, later, withWritingOf } from '../school/join';
import { NO_TRAIL } from '../school/progress';
import type { RecordOf, SavedItem, SchoolRecord, Trail } from '../school/records';
import { isKind, isLive, revised } from '../school/school';
import { digest } from '../tasks/random';

/**
 * Two copies have changed one record, starting from `base`. Each change is kept, field by field: one
 * teacher's new name for a pupil and another's nickname both hold. Where both changed a field, the later wins.
 */

function mergedFields<Fields extends object>(base: Fields, first: Fields, last: Fields): Fields {
  const result = { ...base, ...first, ...last };
  for (const name in result)
    result[name] = areEqual(last[name], base[name]) ? first[name] : last[name];
  return result;
}

/** What either added is there, and what either removed is not. The order is that of the side that changed it. */
function mergedList<Item>(base: Item[], first: Item[], last: Item[]): Item[] {
  const isKept = (item: Item): boolean =>
    !base.includes(item) || (first.includes(item) && last.includes(item));
  const orderIn = (list: Item[]): Item[] =>
    list.filter((item) => base.includes(item) && isKept(item));
  const lists = areEqual(orderIn(last), orderIn(base)) ? [first, last] : [last, first];
  return [...new Set(lists.flat())].filter(isKept);
}

/** An edit outlasts the other side's deletion. Two edits of one position are kept side by side. */
function mergedEntries(base: SavedItem[], first: SavedItem[], last: SavedItem[]): SavedItem[] {
  const idsOf = (list: SavedItem[]): string[] => list.map(({ id }) => id);
  const [before, ...sides] = [base, first, last].map(
    (list) => new Map(list.map((entry) => [entry.id, entry])),
  );
  const editsOf = (id: string): SavedItem[] =>
    sides.flatMap((side) => side.get(id) ?? []).filter((own) => !areEqual(own, before!.get(id)));
  const ids = mergedList(idsOf(base), idsOf(first), idsOf(last));
  return [...new Set([...ids, ...idsOf(base).filter((id) => editsOf(id).length > 0)])].flatMap(
    (id) => {
      const [one = before!.get(id)!, other = one] = editsOf(id);
      return areEqual(one, other) ? [one] : [other, { ...one, id: digest(JSON.stringify(one)) }];
    },
  );
}

const mergedTrails = (base: Trail, first: Trail, last: Trail): Trail => ({
  ...mergedFields(base, first, last),
  stories: mergedList(base.stories, first.stories, last.stories),
  stickers: mergedList(base.stickers, first.stickers, last.stickers),
  beaten: mergedList(base.beaten, first.beaten, last.beaten),
  days: Math.max(first.days, last.days),
  // One that either side has learnt is left without a value.
  reviews: Object.fromEntries(
    Object.entries(mergedFields(base.reviews, first.reviews, last.reviews)).filter(
      ([, review]) => review,
    ),
  ),
  missed: mergedList(base.missed, first.missed, last.missed),
  streams: mergedFields(base.streams, first.streams, last.streams),
  tests: mergedFields(base.tests, first.tests, last.tests),
});

function mergedContent(base: SchoolRecord, first: SchoolRecord, last: SchoolRecord): SchoolRecord {
  const all = mergedFields(base, first, last);
  if (all.kind === 'set' && isKind(base, 'set') && isKind(first, 'set') && isKind(last, 'set'))
    return { ...all, entries: mergedEntries(base.entries, first.entries, last.entries) };
  if ('trail' in all && 'trail' in base && 'trail' in first && 'trail' in last)
    return { ...all, trail: mergedTrails(base.trail, first.trail, last.trail) };
  if (all.kind === 'sitting' && isKind(first, 'sitting') && isKind(last, 'sitting'))
    return joinSittings(first, last, all);
  const joined = [first, last].reduce(withWritingOf, all);
  if (!('absent' in joined && 'absent' in base && 'absent' in first && 'absent' in last))
    return joined;
  const lists = {
    absent: mergedList(base.absent, first.absent, last.absent),
    ...((first.apart ?? last.apart) && {
      apart: mergedList(base.apart ?? [], first.apart ?? [], last.apart ?? []),
    }),
  };
  // A list that neither side had is later than both, so a backup of either leaves it alone.
  return revised(joined, lists, 0);
}

/** An erasure wins over a change that did not know of it. Only what was saved into a set is never lost. */
function survivor(
  base: SchoolRecord | undefined,
  erased: RecordOf<'tombstone'>,
  other: SchoolRecord,
): SchoolRecord {
  if (base?.kind === 'tombstone' && base.revision > 0) return other;
  if (erased.isSwept || erased.of === 'class' || erased.of === 'pupil') return erased;
  if (!base || base.kind === 'tombstone') return later(erased, other);
  return other.kind === 'set' && isLive(other) && !areEqual(base, other) ? other : erased;
}

/** Two copies may have no version in common, as after a restore. Whatever only one of them has then counts as added. */
function supposedBase(first: SchoolRecord, last: SchoolRecord): SchoolRecord | undefined {
  if (first.kind === 'trail') return { ...first, trail: NO_TRAIL };
  if (first.kind !== 'set' || last.kind !== 'set') return undefined;
  return {
    ...first,
    entries: first.entries.filter(({ id }) => last.entries.some((own) => own.id === id)),
  };
}

function combined(
  base: SchoolRecord | undefined,
  theirs: SchoolRecord,
  mine: SchoolRecord,
): SchoolRecord {
  if (theirs.kind === 'tombstone')
    return mine.kind === 'tombstone' ? theirs : survivor(base, theirs, mine);
  // Whoever deletes their own import of a colleague's class, before it is shared, has not deleted the colleague's.
  if (!base && !isLive(mine))
    return mine.kind === 'tombstone'
      ? theirs
      : combined(base, theirs, { ...mine, deletedAt: undefined });
  if (mine.kind === 'tombstone') return survivor(base, mine, theirs);
  const last = later(theirs, mine);
  const first = last === mine ? theirs : mine;
  const origin = base ?? supposedBase(first, last);
  return origin?.kind === mine.kind
    ? mergedContent(origin, first, last)
    : joinRecords(theirs, mine);
}

/** It gives `theirs` itself where `mine` adds nothing, and otherwise a revision that follows theirs. */
export function merged(
  base: SchoolRecord | undefined,
  theirs: SchoolRecord,
  mine: SchoolRecord,
): SchoolRecord {
  const record = { ...combined(base, theirs, mine), revision: theirs.revision };
  if (areEqual(record, theirs)) return theirs;
  return { ...record, revision: Math.max(theirs.revision + 1, mine.revision) };
}
