import type { Assignment, Pupil, SavedSet } from './records';
import { allLive, find, type School } from './school';
import { setIdIn } from './source';

/** A set of one pupil's misses and its tables have that pupil's name in their own. */

export function namedFor(school: School, pupil: string): (SavedSet | Assignment)[] {
  const isTheirs = (set: SavedSet | undefined): boolean =>
    (set?.madeFor ?? set?.namedFor) === pupil;
  return [
    ...allLive(school, 'set').filter(isTheirs),
    ...allLive(school, 'assignment').filter(
      ({ pupils, source }) =>
        pupils?.join() === pupil || isTheirs(find(school, 'set', setIdIn(source))),
    ),
  ];
}

/** Whole words only, so that Ana is not taken out of "Analysis". */
export const withNameChanged = (title: string, from: string, to: string): string =>
  from
    ? title.replaceAll(from, (found, at: number) =>
        /\p{L}/u.test(title.charAt(at - 1) + title.charAt(at + from.length)) ? found : to,
      )
    : title;

export const withoutNameOf = (title: string, { name, nickname }: Pupil): string =>
  withNameChanged(withNameChanged(title, name, '…'), nickname, '…');

/** A saved set's name as others see it. Only the pupil whose misses it holds sees their name in it. */
export function nameFor(
  school: School,
  name: string,
  id: string | undefined,
  audience?: readonly string[],
): string {
  const set = find(school, 'set', id);
  const pupil = find(school, 'pupil', set?.madeFor ?? set?.namedFor);
  return pupil && audience?.join() !== pupil.id ? withoutNameOf(name, pupil) : name;
}
