import { sortedBy } from '../tasks/random';
import { looseName, nameKey } from './names';
import type { Pupil, RecordOf, SchoolClass } from './records';
import { allLive, find, indexBy, isLive, type School } from './school';
import type { GameResult, Pairing, Tournament } from './tournament';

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

type Round = RecordOf<'round'>;

export const resultId = (round: string, white: string): string => `${round}.${white}`;

/** The result that was entered last for a game, in any of a round's copies. */
export function resultIn(
  school: School,
  copies: readonly Round[],
  { white, black }: Pairing,
): GameResult | undefined {
  const entered = copies
    .flatMap(({ id }) => find(school, 'result', resultId(id, white)) ?? [])
    .filter((own) => (own.black ?? black) === black);
  return sortedBy(entered, ({ revision }) => revision).at(-1)?.result;
}

/**
 * Each round as its copies. Two teachers may each have paired a round 3. With the same games that
 * is one round, and otherwise both count, so that no game is lost.
 */
export function roundsOf(school: School, tournament: string): Round[][] {
  const rounds = new Map<string, Round[]>();
  const records = allLive(school, 'round').filter((round) => round.tournament === tournament);
  for (const round of records.sort((a, b) => a.index - b.index || (a.id < b.id ? -1 : 1))) {
    const games = [round.index, ...round.pairings.map(({ white, black }) => [white, black])].join();
    if (!round.isTakenBack || round.pairings.some((game) => resultIn(school, [round], game)))
      rounds.set(games, [...(rounds.get(games) ?? []), round]);
  }
  return [...rounds.values()];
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
    const records = all.map(([round]) => round!);
    const rounds = all.map((copies) =>
      copies[0]!.pairings.map((game) => ({ ...game, result: resultIn(school, copies, game) })),
    );
    const matches = teams && records.map((round) => round.matches ?? []);
    return {
      id,
      name,
      system,
      absent,
      apart,
      teams,
      rounds,
      matches,
      roundIds: records.map((round) => round.id),
    };
  });
}

/** In a game from a score sheet, a player who is not of the class. */
export const GUEST = 'guest';

/** The latest first. */
export const gamesOf = (school: School, classId: string): RecordOf<'game'>[] =>
  sortedBy(
    allLive(school, 'game').filter((game) => game.classId === classId),
    ({ at }) => -at,
  );
