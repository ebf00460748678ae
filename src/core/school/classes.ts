import { sortedBy } from '../tasks/random';
import { looseName, nameKey } from './names';
import type { Pupil, RecordOf, SchoolClass } from './records';
import { roundsOf } from './round-copies';
import { allLive, indexBy, isLive, type School } from './school';
import type { Tournament } from './tournament';

/** Reading a class out of the record. */

export const classesIn = (school: School): SchoolClass[] =>
  allLive(school, 'class').sort((a, b) =>
    a.name.localeCompare(b.name, undefined, { numeric: true }),
  );

/** Those in the bin too. */
export const everyPupilOf = indexBy(
  (record) => record.kind === 'pupil' && [record.classId, record],
);

/** In the order in which they were added. */
export const pupilsOf = (school: School, classId: string | undefined): Pupil[] =>
  sortedBy(everyPupilOf(school, classId ?? '').filter(isLive), ({ number }) => number);

/** The one pupil who has a name, exactly or else but for its accents. */
export function pupilNamed(pupils: readonly Pupil[], name: string): Pupil | undefined {
  const exact = pupils.filter((pupil) => nameKey(pupil.name) === nameKey(name));
  const found =
    exact.length > 0 ? exact : pupils.filter((pupil) => looseName(pupil.name) === looseName(name));
  return found.length === 1 ? found[0] : undefined;
}

export interface ClassTournament extends Tournament {
  /** One for each of `rounds`. */
  readonly roundIds: readonly string[];
}

/** The oldest first. */
export function tournamentsOf(school: School, classId: string): ClassTournament[] {
  const own = allLive(school, 'tournament').filter((record) => record.classId === classId);
  return sortedBy(own, ({ madeAt }) => madeAt).map(({ id, name, system, absent, apart, teams }) => {
    const all = roundsOf(school, id);
    return {
      id,
      name,
      system,
      absent,
      apart,
      teams,
      rounds: all.map(({ pairings }) => pairings),
      matches: teams && all.map(({ matches = [] }) => matches),
      roundIds: all.map(({ copies }) => copies[0]!.id),
    };
  });
}

/** In a game from a score sheet, a player who is not of the class. */
export const GUEST = 'guest';

/** In a live lesson, the opponent of a pupil who has no other. */
export const DAMA = 'dama';

/** The latest first. */
export const gamesOf = (school: School, classId: string): RecordOf<'game'>[] =>
  sortedBy(
    allLive(school, 'game').filter((game) => game.classId === classId),
    ({ at }) => -at,
  );
