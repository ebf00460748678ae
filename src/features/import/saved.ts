import { makeHash } from '../../core/notation/link';
import type { SchoolRecord } from '../../core/school/records';
import { isLive } from '../../core/school/school';
import type { PositionSet } from '../../core/sets/entry';
import type { SetItem } from '../../core/sets/exhibit';
import type { Translate } from '../../i18n/translate';
import type { Imported } from '../../workers/import-job';
import { matching } from './GameList';
import type { Offer } from './offer';

/** A set for each file, unless each is a lone position: those are collected, under their files' names. */
export function setsFrom(
  offers: readonly Offer[],
  results: readonly (Imported | undefined)[],
  search: string,
  t: Translate,
): PositionSet<SetItem>[] {
  const usualName = t('import.setName');
  const loose = offers
    .map(({ name }, i) => ({
      name,
      entries: matching(t, results[i]?.listed ?? [], search).map(({ entry }) => entry),
    }))
    .filter(({ entries }) => entries.length > 0);
  const areLone = loose.length > 1 && loose.every(({ entries }) => entries.length === 1);
  const made = areLone
    ? [
        {
          name: usualName,
          entries: loose.map(({ name, entries: [entry] }) => ({
            ...entry!,
            title: entry!.title || name,
          })),
        },
      ]
    : loose.map(({ name, entries }) => ({ name: name || usualName, entries }));
  return [...results.flatMap((result) => result?.sets ?? []), ...made];
}

/** Where to look at what came: its last set, or else its first class or table. */
export function hashAfter(
  set: string | undefined,
  records: readonly SchoolRecord[],
  received: string | undefined,
): string {
  if (set) return makeHash('sets', { id: set });
  const live = records.filter(isLive);
  const own = live.find(({ kind }) => kind === 'class');
  const table = received ?? live.findLast((record) => record.kind === 'sitting')?.assignment;
  if (own) return makeHash('class', { class: own.id });
  const isProgress =
    !received && !live.some((record) => record.kind === 'sitting' && record.arrival);
  return isProgress && live.some((record) => 'pupil' in record)
    ? makeHash('learn')
    : makeHash('class', { id: table });
}
