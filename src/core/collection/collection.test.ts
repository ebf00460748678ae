import { describe, expect, test } from 'vitest';
import { randomGames } from '../../testing/game-files';
import { samePosition } from '../board/position';
import { historyOf, mainLine } from '../game/study';
import { parseFen } from '../notation/fen';
import { makeRoute, squareWriter } from '../notation/squares';
import { statedOutcome } from '../pdn/result';
import { read } from '../reader/read';
import { startingPosition } from '../rules/layout';
import { sameOutcome } from '../rules/moves';
import { Explorer } from './explore';
import { gameIn, Indexer } from './indexer';
import { searcher } from './search';

function indexed(text, options = {}, first = 0) {
  const indexer = new Indexer(text, options, first);
  const all = [...indexer.stretches()].filter(Boolean);
  return { indexer, all, volumes: all.flatMap(({ volumes }) => volumes) };
}

function explored(volumes, position) {
  const explorer = new Explorer(position, 0, 100);
  for (const volume of volumes) explorer.add(volume);
  return explorer.result();
}

const fileOf = (rules, count, plies) => {
  const games = randomGames(rules, 'test', plies);
  return Array.from({ length: count }, () => games.next().value).join('');
};
const START = startingPosition('international');
const rows = ({ moves }) =>
  moves.map(({ move, games, white, draw, black }) =>
    [makeRoute(move, squareWriter(START)), games, white, draw, black].join(' '),
  );

describe.each(['international', 'english', 'russian', 'frisian', 'turkish', 'thai'])(
  '%s',
  (rules) => {
    const text = fileOf(rules, 30, 120);
    const games = [...read(text)].flatMap(({ study }) => {
      const line = study && mainLine(study.moves);
      return study ? { study, line, history: historyOf(study.position, line) } : [];
    });
    const { volumes, all } = indexed(text);

    test('the explorer counts what the plain reader finds', () => {
      for (const position of games
        .slice(0, 3)
        .flatMap(({ history }) => history.filter((_, ply) => ply < 6 || ply % 9 === 0))) {
        const isIt = (own) => samePosition({ ...own, streaks: {} }, { ...position, streaks: {} });
        const visits = games
          .map((game) => ({ ...game, ply: game.history.findIndex(isIt) }))
          .filter(({ ply }) => ply >= 0);
        const { games: count, moves, hits } = explored(volumes, position);
        expect([count, hits.map(({ ply }) => ply)]).toEqual([
          visits.length,
          visits.map(({ ply }) => ply),
        ]);
        expect(moves.reduce((sum, own) => sum + own.games, 0)).toBe(
          visits.filter(({ line, ply }) => line[ply]).length,
        );
        for (const { move, ...score } of moves) {
          const results = visits
            .filter(({ line, ply }) => line[ply] && sameOutcome(line[ply].move, move))
            .map(({ study }) => statedOutcome(study.tags, rules));
          const of = (result) => results.filter((own) => own === result).length;
          expect(score).toEqual({
            games: results.length,
            white: of('white'),
            draw: of('draw'),
            black: of('black'),
          });
        }
      }
    });

    test('a pattern is found where a plain look finds it, and a game opens whole', () => {
      const pattern = {
        ...games[0].history[0],
        pieces: new Map([...games[0].history[20].pieces].slice(-2)),
      };
      const holds = ({ pieces }) =>
        [...pattern.pieces].every(([square, piece]) => pieces.get(square) === piece);
      const wanted = games
        .map(({ history }, number) => [number, history.findIndex(holds)])
        .filter(([, ply]) => ply >= 0);
      const hits = volumes.flatMap(searcher({ player: '', pattern, isForBoth: false }));
      expect(hits.map(({ number, ply }) => [number, ply])).toEqual(wanted);
      expect(gameIn(all[0].stretch, 7)).toEqual(games[7].study);
    });
  },
);

const CLUB = `[White "José Díaz"][Black "Jansen, H."][GameType "20"][Result "2-0"]
1. 32-28 20-25 2. 33-29 (2. 38-32 {A note}) 15-20 2-0
[White "Jansen, Piet"][Black "Diaz"][GameType "20"] 1. 33-29 20-25 2. 32-28 15-20 1-1
[White "Łukasz Søren"][Black "B"][GameType "20"] 1. 32-28 20-25 2. 33-29 25-1 *`;

test('transpositions meet, a variation does not count, and a broken game counts up to its fault', () => {
  const { volumes, indexer } = indexed(CLUB);
  expect(rows(explored(volumes, START))).toEqual(['32-28 2 1 0 0', '33-29 1 0 1 0']);
  const met = explored(volumes, parseFen('B:W28,29,31,34-50:B1-19,25', START));
  expect([met.games, rows(met)]).toEqual([3, ['15-20 2 1 1 0']]);
  expect([indexer.counts, indexer.complaints[0].place.line]).toEqual([
    { games: 3, cut: 1, skipped: 0 },
    4,
  ]);
});

test('a game that comes back to a position counts once', () => {
  const fen = 'W:WK47:BK5,6';
  const { volumes } = indexed(
    `[GameType "20"][FEN "${fen}"] 1. 47-42 5-10 2. 42-47 10-5 3. 47-36 *`,
  );
  expect(rows(explored(volumes, parseFen(fen, START)))).toEqual(['47-42 1 0 0 0']);
});

test('a player is found by the starts of words, in any order and with any accents', () => {
  const { volumes } = indexed(CLUB, {}, 10);
  const found = (player) =>
    volumes
      .flatMap(searcher({ player, pattern: { ...START, pieces: new Map() } }))
      .map(({ number }) => number);
  expect(
    ['diaz', 'piet jans', 'DÍAZ jose', 'ansen', 'jose jansen', 'soren luk', ''].map(found),
  ).toEqual([[10, 11], [11], [10], [], [], [12], [10, 11, 12]]);
});

test('a file is cut between its games, with tags or without', () => {
  const text = fileOf('international', 2200, 100);
  for (const own of [text, text.replace(/\[.*\]\n/g, '').replaceAll('\n', '\r\n')]) {
    const { indexer, all } = indexed(own, { rules: 'international' });
    expect([all.length > 1, indexer.counts]).toEqual([true, { games: 2200, cut: 0, skipped: 0 }]);
  }
});

test('rules are told from the moves, and a tie is left to the user', () => {
  expect(
    indexed('1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 4. 41-37 14-19 *', {
      usualRules: 'international',
    }).volumes[0].rules,
  ).toBe('international');
  const { indexer, volumes } = indexed('1. 11-15 23-19 *', { asks: 'on-a-tie' });
  expect([volumes, indexer.told.chosen, indexer.told.rules.includes('english')]).toEqual([
    [],
    undefined,
    true,
  ]);
});

test('a collection refuses one game too many', () => {
  expect(() => indexed(CLUB, {}, 199_998)).toThrow('too-many-games');
});
