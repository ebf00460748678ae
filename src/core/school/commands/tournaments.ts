import { resultId, resultIn, roundsOf } from '../classes';
import type { FieldsOf, RecordOf, SchoolRecord } from '../records';
import { find, nextRevision, revised, type School } from '../school';
import type { GameResult, Pairing } from '../tournament';
import type { Draw } from '../rounds';

/** Results have records of their own. */
const stored = ({ pairings, matches }: Draw): Pick<FieldsOf<'round'>, 'pairings' | 'matches'> => ({
  pairings: pairings.map(({ white, black, match, isFirstWhite }) => ({
    white,
    black,
    ...(matches && { match, isFirstWhite }),
  })),
  ...(matches && { matches: matches.map(({ white, black }) => ({ white, black })) }),
});

/** A game is known by its round and by who had White. */
interface Outcome {
  readonly round: string;
  readonly white: string;
  readonly result: GameResult | undefined;
}

function copiesOf(school: School, id: string): RecordOf<'round'>[] {
  const rounds = roundsOf(school, find(school, 'round', id)?.tournament ?? '');
  return rounds.find((copies) => copies.some((copy) => copy.id === id)) ?? [];
}

function decidedIn(school: School, copies: readonly RecordOf<'round'>[]): Pairing[] {
  return copies[0]?.pairings.filter((game) => resultIn(school, copies, game)) ?? [];
}

function setResult(school: School, { round, white, result }: Outcome, now: number): SchoolRecord[] {
  return copiesOf(school, round).flatMap(({ id: copy, classId, tournament, pairings }) => {
    const black = pairings.find((pairing) => pairing.white === white)?.black;
    const id = resultId(copy, white);
    const revision = nextRevision(find(school, 'result', id), now);
    return black ? { kind: 'result', id, revision, classId, tournament, black, result } : [];
  });
}

export const TOURNAMENT_COMMANDS = {
  'add-tournament': (
    _: School,
    { id, classId, name, system, teams }: Omit<FieldsOf<'tournament'>, 'absent' | 'madeAt'>,
    now: number,
  ): SchoolRecord[] => [
    {
      kind: 'tournament',
      id,
      revision: nextRevision(undefined, now),
      classId,
      name,
      system,
      absent: [],
      ...(teams && { teams }),
      madeAt: now,
    },
  ],

  'edit-tournament'(
    school: School,
    { id, apart, teams }: { id: string } & Pick<FieldsOf<'tournament'>, 'apart' | 'teams'>,
    now: number,
  ): SchoolRecord[] {
    const own = find(school, 'tournament', id);
    return own ? [revised(own, { ...(apart && { apart }), ...(teams && { teams }) }, now)] : [];
  },

  'mark-presence'(
    school: School,
    { tournament, pupil, isHere }: { tournament: string; pupil: string; isHere: boolean },
    now: number,
  ): SchoolRecord[] {
    const own = find(school, 'tournament', tournament);
    const others = own?.absent.filter((other) => other !== pupil) ?? [];
    return own ? [revised(own, { absent: isHere ? others : [...others, pupil] }, now)] : [];
  },

  /** It is dropped if another window, or a second press, has paired that round meanwhile. */
  'add-round'(
    school: School,
    { id, tournament, index, ...draw }: { id: string; tournament: string; index: number } & Draw,
    now: number,
  ): SchoolRecord[] {
    const own = find(school, 'tournament', tournament);
    if (!own || roundsOf(school, tournament).length !== index) return [];
    return [
      {
        kind: 'round',
        id,
        revision: nextRevision(undefined, now),
        classId: own.classId,
        tournament,
        index,
        ...stored(draw),
      },
    ];
  },

  /** It is dropped if it would change a game that has a result. */
  'change-round'(
    school: School,
    { id, ...draw }: { id: string } & Draw,
    now: number,
  ): SchoolRecord[] {
    const copies = copiesOf(school, id);
    const staysTrue = decidedIn(school, copies).every(({ white, black }) =>
      draw.pairings.some((own) => own.white === white && own.black === black),
    );
    return staysTrue ? copies.map((round) => revised(round, stored(draw), now)) : [];
  },

  /** A round that has a result stays. */
  'take-back-round'(school: School, { id }: { id: string }, now: number): SchoolRecord[] {
    const copies = copiesOf(school, id);
    const isBegun = decidedIn(school, copies).length > 0;
    return isBegun ? [] : copies.map((round) => revised(round, { isTakenBack: true }, now));
  },

  'set-result': setResult,

  /** From a game on tablets. It counts only if those two are still paired, and the teacher has entered nothing. */
  'report-result'(school: School, game: Outcome & { black: string }, now: number): SchoolRecord[] {
    const copies = copiesOf(school, game.round);
    const isDue =
      copies[0]?.pairings.some(
        ({ white, black }) => white === game.white && black === game.black,
      ) && !resultIn(school, copies, game);
    return isDue ? setResult(school, game, now) : [];
  },
};
