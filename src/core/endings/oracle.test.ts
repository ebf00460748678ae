import { expect, test } from 'vitest';
import { oracleFor, randomEnding } from '../../testing/endings';
import { RULES_IDS } from '../board/rule-sets';
import { endingOf } from '../game/ending';
import { makeFen, parseFen } from '../notation/fen';
import { gridOf } from '../rules/grid';
import { startingPosition } from '../rules/layout';
import { legalMoves } from '../rules/moves';
import { play } from '../rules/play';
import { seededRandom } from '../tasks/random';
import { finish } from '../tasks/task';
import { appraise } from './appraisal';
import { WinInTime } from './in-time';
import { TABLET, withoutHistory } from './oracle';
import { perfectMove } from './perfect-play';
import { MemoryStore } from './store';

const store = new MemoryStore(200);
const NO_TABLES = { seconds: 0, megabytes: 0 };

function appraised(rules, fen, budget?, effort = 0) {
  const position = parseFen(fen, { rules });
  return finish(appraise(oracleFor(position, store, budget), position, effort));
}

test.each(RULES_IDS)(
  'what the search proves, with few tables or none, the tables bear out: %s',
  (rules) => {
    const random = seededRandom(`search ${rules}`);
    const proved = new Set();
    for (let i = 0; i < 8 || (proved.size < 3 && i < 40); i++) {
      const position = randomEnding(random, rules, rules === 'turkish' ? 4 : 6, 3 + (i % 2));
      const truth = finish(appraise(oracleFor(position, store), position, 0));
      const budget = i % 4 < 2 ? NO_TABLES : { seconds: 0.005, megabytes: 1 };
      const found = finish(appraise(oracleFor(position, store, budget), position, 8));
      const pairs = [[found, truth], ...found.moves.map((move, n) => [move, truth.moves[n]])];
      for (const [own, exact] of pairs.filter(([{ value }]) => value)) {
        expect([own.value, own.plies ?? exact.plies], makeFen(position)).toEqual([
          exact.value,
          exact.plies,
        ]);
        expect(own.within ?? 0).toBeGreaterThanOrEqual(exact.plies ?? 0);
        proved.add(own.value);
      }
      if (found.within === undefined) continue;
      const end = found.line.reduce((at, move) => withoutHistory(play(at, move)), position);
      expect([legalMoves(gridOf(end)), found.line.length % 2]).toEqual([[], found.within % 2]);
    }
    expect(proved).toEqual(new Set(['win', 'loss', 'draw']));
  },
);

test('a draw that rests on repetition alone is proved', () =>
  expect(appraised('english', 'W:WKb8:BKg1', NO_TABLES, 200).value).toBe('draw'));

test('the answer is the same with an empty store and a full one', () => {
  const position = parseFen('W:W32,24,19:B18,11,10', { rules: 'english' });
  const own = new MemoryStore(64);
  const ask = () =>
    finish(appraise(oracleFor(position, own, { ...TABLET, seconds: 0.1 }), position, 10));
  const first = ask();
  oracleFor(position, own, { ...TABLET, seconds: 0.3 });
  expect(first.moves.length).toBeGreaterThan(0);
  expect(ask()).toEqual(first);
});

test('where nothing is proved, nothing is said', () => {
  const position = startingPosition('russian');
  const { value, line, moves } = finish(
    appraise(oracleFor(position, store, NO_TABLES), position, 5),
  );
  expect([value, line, moves.map((move) => move.value)]).toEqual([
    undefined,
    [],
    Array(7).fill(undefined),
  ]);
});

test('a side with no move has lost in 0, and one piece each is a Turkish draw', () => {
  expect(appraised('english', 'W:W29:B22,25')).toMatchObject({
    value: 'loss',
    plies: 0,
    moves: [],
  });
  expect(appraised('turkish', 'W:Wd4:Bd5')).toMatchObject({
    value: 'draw',
    moves: [{ value: 'draw' }],
  });
});

test('a limit is named only where the best line would break it', () => {
  expect(appraised('frisian', 'W:WKh8:BKc1,Kf2')).toMatchObject({
    plies: 16,
    limit: { during: 'two-kings-to-king', moves: 7 },
  });
  const { plies, line, limit } = appraised('english', 'B:WKa5,Kb6:Be5,h6');
  expect([plies, line.length, limit]).toEqual([78, 78, undefined]);
});

test.each([
  ['papista', 'W:WKa1,Kc1:BKb4'],
  ['russian', 'W:Wa7,Kf2:BKg7'],
  ['international', 'W:WKa3,Ka7:BKh8'],
])('the line of a draw gives no piece away: %s %s', (rules, fen) => {
  const { value, line } = appraised(rules, fen);
  expect([value, line.length, line.flatMap(({ taken }) => taken)]).toEqual(['draw', 10, []]);
});

test('perfect play wins on time against the longest defence', () => {
  const history = [parseFen('B:Wg1,g7:BKb2,d2', { rules: 'english' })];
  const oracle = oracleFor(history[0], store);
  while (!endingOf(history))
    history.push(play(history.at(-1), finish(perfectMove(oracle, history, { seed: '' }))));
  expect([endingOf(history).winner, history.length - 1]).toEqual(['black', 47]);
});

/** By the referee, with no table: whether `winner` can force a win before a limit. */
function isForced(history, winner, depth) {
  const ending = endingOf(history);
  if (ending || depth === 0) return ending?.winner === winner;
  const position = history.at(-1);
  const wins = (move) => isForced([...history, play(position, move)], winner, depth - 1);
  const moves = legalMoves(gridOf(position));
  return position.turn === winner ? moves.some(wins) : moves.every(wins);
}

test('a win is in time exactly when the referee lets it be forced', () => {
  const random = seededRandom('in time');
  const isTwoAgainstKing = ({ pieces }) =>
    String([...pieces.values()].sort()) === 'black-king,white-king,white-man';
  const positions = Array.from({ length: 4000 }, () => randomEnding(random, 'russian', 6, 3))
    .filter(isTwoAgainstKing)
    // Four plies are left of the ten that this balance has.
    .map((position) => ({ ...position, turn: 'white', clocks: [0, -1, 6] }));
  const answers = [];
  for (const position of positions) {
    const history = [position];
    const oracle = oracleFor(position, store);
    for (const { move } of oracle.knownMoves(position).filter(({ value }) => value === 'win')) {
      const isWon = finish(new WinInTime(oracle.tablebase, history).isWonAfter(move));
      expect(isWon, makeFen(position)).toBe(
        isForced([...history, play(position, move)], 'white', 8),
      );
      answers.push(isWon);
    }
  }
  expect(new Set(answers).size).toBe(2);
});
