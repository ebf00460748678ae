import { expect, test } from 'vitest';
import { exercise } from '../testing/exercises';
import { ledgerOf } from '../core/game/ledger';
import { mainLine } from '../core/game/study';
import { squareName } from '../core/board/square';
import { parseTags, playersOf } from '../core/pdn/tags';
import { withResult } from '../core/pdn/result';
import { studiesIn } from '../testing/reading';
import { ENGLISH } from './english';
import { describeLedger } from './ledger';
import { describeResult } from './results';
import { describeAsk } from './tasks';

const gameOf = (rules, fen, moves) => studiesIn(`[FEN "${fen}"] ${moves} *`, { rules })[0];

test.each([
  ['international', 'W:W28,33,39:B5,17,19', '28-23 19x28 33x11', 'White gives 1 and takes 2'],
  [
    'international',
    'W:WK12,18,22,31,33:BK49,K50',
    '12-17 50x28 22x33',
    'White gives 1 man and takes 1 king',
  ],
  ['papista', 'W:WKa1:Bc3,Kf4,a7', 'a1xe5xg3', 'White takes 1 man and 1 king'],
  [
    'papista',
    'W:Wb6,h2:Bc7,b2',
    'b6xd8 b2-a1',
    'White takes 1. White gets a king. Black gets a king',
  ],
  ['turkish', 'W:Wa2:Ba3,h7', 'a2xa4', 'White takes 1. The game is then drawn'],
])('%s %s %s: %s', (rules, fen, moves, words) => {
  const study = gameOf(rules, fen, moves);
  const line = mainLine(study.moves).map(({ move }) => move);
  expect(describeLedger(ENGLISH, ledgerOf(study.position, line))).toBe(words);
});

test('a task asks to take more than is given only where the solution does', () => {
  const taskOf = (fen) =>
    describeAsk(ENGLISH, exercise('international', fen, { goal: 'gain' }).plan, squareName);
  expect(taskOf('W:W28,33,39:B5,17,19')).toBe('Take more than you give.');
  expect(taskOf('W:WK12,18,22,31,33:BK49,K50')).toBe(
    'Come out ahead. A king is worth more than a man.',
  );
});

test.each([
  ['english', '1-0', '1-0 (Black won)', 'Bea – Will'],
  ['pool', '0-1', '0-1 (White won)', 'Bea – Will'],
  ['russian', '1-0', '1-0 (White won)', 'Will – Bea'],
  ['international', '1-1', '1-1 (Drawn)', 'Will – Bea'],
  ['czech', '1/2-1/2', '1/2-1/2 (Drawn)', 'Will – Bea'],
  ['international', '0-0', '0-0', 'Will – Bea'],
])('under %s rules, %s reads %s', (rules, result, words, players) => {
  const tags = parseTags(`[White "Will"][Black "Bea"][Result "${result}"]`);
  expect([describeResult(ENGLISH, tags, rules), playersOf(tags, rules)]).toEqual([words, players]);
});

test.each([
  ['english', 'B:W18:B14', '14x23', '1-0'],
  ['english', 'W:W18:B14', '18x9', '0-1'],
  ['international', 'B:W28:B22', '22x33', '0-2'],
  ['turkish', 'W:Wa2:Ba3,h7', 'a2xa4', '1/2-1/2'],
])('a finished %s game from %s is written with its result', (rules, fen, moves, result) => {
  expect(withResult(gameOf(rules, fen, moves)).tags).toContainEqual(['Result', result]);
});
