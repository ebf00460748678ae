import type { TermEntry, Week } from '../../core/lessons/term';
import type { Entry, PositionSet } from '../../core/sets/entry';
import type { Translate } from '../../i18n/translate';

export const PARTS = ['demonstration', 'exercises', 'playOut', 'homework'] as const;

export type Part = (typeof PARTS)[number];

export const nameOfWeek = (t: Translate, { id }: Week, number: number): string =>
  t('course.week', { number, name: t(`week.${id}`) });

/** Only a demonstration has its idea written under it. */
export function entriesOf(t: Translate, week: Week, part: Part): Entry[] {
  const worded = ({ kind, ...entry }: TermEntry): Entry => ({
    ...entry,
    title: t(`kind.${kind}`),
    note: part === 'demonstration' || part === 'playOut' ? t(`kind.${kind}.idea`) : '',
  });
  return [week[part]].flat().map(worded);
}

export const setOf = (t: Translate, week: Week, number: number, part: Part): PositionSet => ({
  name: `${t(`course.${part}`)}. ${nameOfWeek(t, week, number)}`,
  entries: entriesOf(t, week, part),
});
