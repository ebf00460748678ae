import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pick, seededRandom } from '../tasks/random';
import { pairRound } from './pairing';
import { careersIn, haveAllMet, newCareer, RESULTS, standingsOf } from './tournament';

const playersOf = (count) => Array.from({ length: count }, (_, i) => `p${i}`);
const fresh = (system, id = 't') => ({ id, name: '', system, absent: [], rounds: [] });

function played(tournament, round, random) {
  const games = round.map((game) =>
    game.black ? { ...game, result: pick(random, RESULTS) } : game,
  );
  return { ...tournament, rounds: [...tournament.rounds, games] };
}

/** By trying every way: whether all can be paired afresh, with a bye for one who may have it. */
function canPairAfresh(players, haveMet, mayRest) {
  if (players.length % 2 === 1)
    return players.some(
      (id) =>
        mayRest(id) &&
        canPairAfresh(
          players.filter((other) => other !== id),
          haveMet,
        ),
    );
  const [first, ...rest] = players;
  return (
    !first ||
    rest.some(
      (id) =>
        !haveMet(first, id) &&
        canPairAfresh(
          rest.filter((other) => other !== id),
          haveMet,
        ),
    )
  );
}

test('with latecomers and leavers, nobody meets twice or rests twice while it can be helped', () => {
  const property = fc.property(
    fc.constantFrom('swiss', 'all'),
    fc.integer({ min: 2, max: 10 }),
    fc.string(),
    (system, count, seed) => {
      const random = seededRandom(seed);
      let tournament = fresh(system, seed);
      for (let round = 0; round < count + 2; round++) {
        const present = playersOf(count).filter((_, i) => i < 2 || random() > 0.15);
        const careers = careersIn(tournament);
        const of = (id) => careers.get(id) ?? newCareer(id);
        const haveMet = (a, b) => of(a).games.some(({ against }) => against === b);
        const mayRest = (id) => present.every((other) => of(other).byes >= of(id).byes);
        const games = pairRound(tournament, present);
        expect(
          games.flatMap(({ white, black }) => (black ? [white, black] : [white])).sort(),
        ).toEqual(present);
        expect(games.filter(({ black }) => !black).map(({ white }) => mayRest(white))).toEqual(
          present.length % 2 ? [true] : [],
        );
        expect(games.every(({ white, black }) => !haveMet(white, black))).toBe(
          canPairAfresh(present, haveMet, mayRest),
        );
        tournament = played(tournament, games, random);
      }
    },
  );
  fc.assert(property, { seed: 25, numRuns: 150 });
});

const colourLeads = (tournament) =>
  [...careersIn(tournament).values()].map(({ games }) =>
    Math.abs(2 * games.filter(({ colour }) => colour === 'white').length - games.length),
  );

function run(system, count, rounds) {
  const random = seededRandom(system + count);
  let tournament = fresh(system);
  for (let round = 0; round < rounds; round++)
    tournament = played(tournament, pairRound(tournament, playersOf(count)), random);
  return tournament;
}

test.each([2, 3, 4, 5, 6, 7, 8, 11, 12, 15])(
  '%i who all play all need no round more than they must, with fair colours',
  (count) => {
    const tournament = run('all', count, count - 1 + (count % 2));
    expect(haveAllMet(tournament, playersOf(count))).toBe(true);
    expect(Math.max(...colourLeads(tournament))).toBeLessThanOrEqual(1);
  },
);

test.each([12, 23, 30, 61])(
  'a Swiss of %i keeps colours within two, and pairs its leaders',
  (count) => {
    expect(Math.max(...colourLeads(run('swiss', count, 7)))).toBeLessThanOrEqual(2);
    const afterOne = run('swiss', count, 1);
    const [{ white, black }] = pairRound(afterOne, playersOf(count));
    expect([white, black].map((id) => careersIn(afterOne).get(id).points)).toEqual([2, 2]);
  },
);

test('ties are broken by the opponents’ points, and those who stay level share a place', () => {
  const game = (white, black, result) => ({ white, black, result });
  const rounds = [
    [game('a', 'b', 'white'), game('c', 'd', 'white'), game('e', 'f', 'draw')],
    [game('c', 'a', 'black'), game('b', 'd', 'white'), game('e', 'f', 'draw')],
  ];
  expect(
    standingsOf({ ...fresh('swiss'), rounds }).map(
      ({ id, place, points }) => `${place} ${id} ${points}`,
    ),
  ).toEqual(['1 a 4', '2 e 2', '2 f 2', '4 b 2', '4 c 2', '6 d 0']);
});
