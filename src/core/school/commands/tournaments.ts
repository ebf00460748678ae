import { digest } from '../../tasks/random';
import { areEqual } from '../join';
import type { FieldsOf, SchoolRecord } from '../records';
import { hasClash, holds, resultId, roundsOf, type Round } from '../round-copies';
import { find, nextRevision, revised, type School } from '../school';
import type { Draw, GameResult, Pairing } from '../tournament';

/** Results have records of their own. */
const stored = ({ pairings, matches }: Draw): Pick<FieldsOf<'round'>, 'pairings' | 'matches'> => ({
  pairings: pairings.map(({ white, black, match, isFirstWhite }) => ({
    white,
    black,
    ...(matches && { match, isFirstWhite }),
  })),
  ...(matches && { matches: matches.map(({ white, black }) => ({ white, black })) }),
});

interface Outcome {
  readonly round: string;
  readonly white: string;
  readonly black?: string;
  readonly result: GameResult | undefined;
}

function roundWith(school: School, id: string): Round {
  const rounds = roundsOf(school, find(school, 'round', id)?.tournament ?? '');
  const none = { copies: [], pairings: [] };
  return rounds.find(({ copies }) => copies.some((own) => own.id === id)) ?? none;
}

const gameOf = ({ pairings }: Round, { white, black }: Outcome): Pairing | undefined =>
  pairings.find((own) => own.white === white && own.black && own.black === (black ?? own.black));

/** The copies that have yet to say that the round is played as `draw`. */
const redrawn = ({ copies }: Round, draw: Draw, now: number): SchoolRecord[] =>
  copies
    .filter((copy) => copy.isTakenBack || !areEqual(stored(copy), stored(draw)))
    .map((copy) => {
      const earlier = copy.matches && [stored(copy), ...(copy.earlier ?? [])];
      return revised(
        copy,
        { ...stored(draw), isTakenBack: false, ...(earlier && { earlier }) },
        now,
      );
    });

/** It also stores the round as it is shown, so that clearing a result cannot change or remove that. */
function setResult(school: School, outcome: Outcome, now: number): SchoolRecord[] {
  const round = roundWith(school, outcome.round);
  const [{ white, result }, black] = [outcome, gameOf(round, outcome)?.black];
  if (!black) return [];
  const results = round.copies.map(({ id: copy, classId, tournament }): SchoolRecord => {
    const id = resultId(copy, digest(`${white} ${black}`));
    const known = find(school, 'result', id) ?? find(school, 'result', resultId(copy, white));
    const revision = nextRevision(known, now);
    return { kind: 'result', id, revision, classId, tournament, white, black, result };
  });
  return hasClash(round.pairings) ? results : [...results, ...redrawn(round, round, now)];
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
        pairedAt: now,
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
    const round = roundWith(school, id);
    const staysTrue = round.pairings.every((game) => !game.result || holds(draw.pairings, game));
    return staysTrue ? redrawn(round, draw, now) : [];
  },

  /** A round that has a result stays. */
  'take-back-round'(school: School, { id }: { id: string }, now: number): SchoolRecord[] {
    const { copies, pairings } = roundWith(school, id);
    const isBegun = pairings.some(({ result }) => result);
    return isBegun ? [] : copies.map((round) => revised(round, { isTakenBack: true }, now));
  },

  'set-result': setResult,

  /** From a game on tablets. It counts only if those two are still paired, and the teacher has entered nothing. */
  'report-result'(school: School, game: Outcome & { black: string }, now: number): SchoolRecord[] {
    const own = gameOf(roundWith(school, game.round), game);
    return own && !own.result ? setResult(school, game, now) : [];
  },
};
