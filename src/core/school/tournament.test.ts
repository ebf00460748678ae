import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pick, seededRandom } from '../tasks/random';
import { pairRound } from './pairing';
import { nextDraw, withSwap } from './rounds';
import { dealtInto, idleIn, teamStandingsOf } from './teams';
import { apartKey, careersIn, haveAllMet, newCareer, RESULTS, standingsOf } from './tournament';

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

/** White is first, `>` means that White won, and a lone letter is a bye. */
const written = (...rounds) => ({
  ...fresh('swiss'),
  rounds: rounds.map((round) =>
    round.split(' ').map(([white, sign, black]) => ({
      white,
      black,
      result: { '>': 'white', '=': 'draw', '<': 'black' }[sign],
    })),
  ),
});

test('a bye does not cost a place in a tie', () => {
  const order = standingsOf(written('C<E B=A D', 'E<D A>C B', 'D<B A<E C')).map(({ id }) => id);
  expect(order.indexOf('D')).toBeLessThan(order.indexOf('E'));
});

test('whoever has had White twice running gets Black', () => {
  const rounds = ['D<E H>G C>A F>B', 'H>C E>F G>D B>A', 'E>H C<F B>G A<D'];
  expect(pairRound(written(...rounds), 'ABCDEFGH'.split('')).map(({ black }) => black)).toContain(
    'B',
  );
});

test('in a Swiss of thirty, nobody has a colour three times running, or three times more', () => {
  for (const count of [28, 29, 30, 31, 32, 33])
    for (const { games } of careersIn(run('swiss', count, 7)).values()) {
      const colours = games.map(({ colour }) => colour[0]).join('');
      expect(colours).not.toMatch(/www|bbb/);
      expect(Math.abs(colours.replaceAll('b', '').length * 2 - colours.length)).toBeLessThan(3);
    }
});

test.each(['swiss', 'all'])(
  'two who are kept apart never meet (%s), even where only they are left',
  (system) => {
    let tournament = { ...fresh(system), apart: [apartKey('p1', 'p0')] };
    expect(pairRound(tournament, ['p0', 'p1']).map(({ black }) => black)).toEqual([
      undefined,
      undefined,
    ]);
    for (let round = 0; round < 6; round++)
      tournament = played(tournament, pairRound(tournament, playersOf(6)), seededRandom('apart'));
    const against = careersIn(tournament)
      .get('p0')
      .games.map((game) => game.against);
    expect(new Set(against)).toEqual(new Set(['p2', 'p3', 'p4', 'p5']));
  },
);

test('two change places by hand, within a game, between games or with one who was not paired', () => {
  const swap = (a, b) =>
    withSwap(written('A?B C?D E'), 0, a, b, []).pairings.map(
      ({ white, black = '' }) => white + black,
    );
  expect([swap('A', 'B'), swap('B', 'E'), swap('F', 'C')]).toEqual([
    ['BA', 'CD', 'E'],
    ['AE', 'CD', 'B'],
    ['AB', 'FD', 'E'],
  ]);
});

function teamEvent(count, rounds, resultOf, present = playersOf(count)) {
  const teams = dealtInto(playersOf(count)).map((players, i) => ({
    id: `t${i}`,
    name: '',
    players,
  }));
  let tournament = { ...fresh('all'), teams, matches: [] };
  for (let round = 0; round < rounds; round++) {
    const { pairings, matches } = nextDraw(tournament, present);
    const games = pairings.map((game) => ({ ...game, result: game.black && resultOf(game) }));
    tournament = {
      ...tournament,
      rounds: [...tournament.rounds, games],
      matches: [...tournament.matches, matches],
    };
  }
  return tournament;
}

const numberOf = (id) => Number(id.slice(1));
const lowerWins = ({ white, black }) => (numberOf(white) < numberOf(black) ? 'white' : 'black');
const tableOf = (tournament) =>
  teamStandingsOf(tournament).map(({ id, points, boards }) => [id, points, boards]);

test('teams meet board against board with both colours, and are ranked by match and board points', () => {
  const tournament = teamEvent(16, 3, lowerWins);
  const first = tournament.rounds[0].filter(({ match }) => match === 0);
  expect(first.map(({ isFirstWhite }) => isFirstWhite)).toEqual([true, false, true, false]);
  expect(first.map(({ white, black }) => [white, black].map((id) => numberOf(id) >> 2))).toEqual([
    [0, 0],
    [1, 1],
    [2, 2],
    [3, 3],
  ]);
  expect(tableOf(tournament)).toEqual([
    ['t0', 6, 24],
    ['t1', 4, 16],
    ['t2', 2, 8],
    ['t3', 0, 0],
  ]);
});

test('an empty board is lost, a bye wins all four, and reserves take turns', () => {
  expect(tableOf(teamEvent(8, 1, () => 'draw', playersOf(7)))).toEqual([
    ['t0', 2, 5],
    ['t1', 0, 3],
  ]);
  expect(tableOf(teamEvent(12, 1, () => 'draw')).map(([, ...points]) => points)).toEqual([
    [2, 8],
    [1, 4],
    [1, 4],
  ]);
  const games = [...careersIn(teamEvent(10, 5, lowerWins)).values()].map((own) => own.games.length);
  expect(games).toEqual(Array(10).fill(4));
});

test.each([4, 5, 8])(
  'an all-play-all of %i with two kept apart lets all others meet once',
  (count) => {
    const players = playersOf(count);
    let event = { ...fresh('all'), apart: [apartKey('p0', 'p1')] };
    for (let round = 1; round < count + (count % 2); round++)
      event = { ...event, rounds: [...event.rounds, pairRound(event, players)] };
    const games = event.rounds.flat().filter(({ black }) => black);
    expect(haveAllMet(event, players)).toBe(true);
    expect(games).toHaveLength((count * (count - 1)) / 2 - 1);
  },
);

test('a bye counts once its round is over, and everyone who is paired has a place', () => {
  const pointsAfter = (result) => {
    const round = [{ white: 'a', black: 'b', result }, { white: 'c' }];
    const rows = standingsOf({ ...fresh('swiss'), rounds: [round] });
    return Object.fromEntries(rows.map(({ id, points }) => [id, points]));
  };
  expect(pointsAfter(undefined)).toEqual({ a: 0, b: 0, c: 0 });
  expect(pointsAfter('black')).toEqual({ a: 0, b: 2, c: 2 });
});

test('the fifth of a team is without a game, and has one in the next round', () => {
  const tournament = teamEvent(9, 2, lowerWins);
  const [first, second] = [0, 1].map((round) => idleIn(tournament, round, 0));
  expect([first.length, second.length]).toEqual([1, 1]);
  expect(second).not.toEqual(first);
});
