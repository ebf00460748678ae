import { expect, test } from 'vitest';
import { kingsAgainstOne, randomMoves } from '../../testing/games';
import { plainlyKeeps } from '../../testing/plain-search';
import { ledgerOf } from '../game/ledger';
import { positionAlong } from '../game/line';
import { parseFen } from '../notation/fen';
import { gridOf } from '../rules/grid';
import { startingPosition } from '../rules/layout';
import { legalMoves } from '../rules/moves';
import { seededRandom } from '../tasks/random';
import { finish } from '../tasks/task';
import { Analysis } from './analysis';

function outlookOf(position, limits, depth) {
  const analysis = new Analysis(position, { limits, depth });
  finish(analysis.task);
  return analysis.outlook;
}

test('a Frisian win is played out to its end, with a king that must rest', () => {
  const position = parseFen('W:WK5,39:B13,21', { rules: 'frisian' });
  const [plain, refereed] = ['ignored', 'heeded'].map((limits) => outlookOf(position, limits));
  expect(ledgerOf(position, plain.line).ending).toBeUndefined();
  expect([refereed.score, ledgerOf(position, refereed.line).ending.winner]).toEqual([
    'win',
    'white',
  ]);
});

test('no win goes through a draw, and a game that is drawn has no outlook', () => {
  const position = parseFen('W:Wa2,a3:Ba5,d2', { rules: 'turkish' });
  const lone = parseFen('W:Wa2:Ba3', { rules: 'turkish' });
  expect([outlookOf(lone, 'ignored').score, outlookOf(lone, 'heeded')]).toEqual(['win', undefined]);
  expect(outlookOf(position, 'heeded', 2).depth).toBe(2);
});

/** Late in a game on a small board, and some with little left on a limit's clock. */
function* endings(rules) {
  const random = seededRandom(rules);
  for (let i = 0; i < 12; i++) {
    const start = startingPosition(rules, 6);
    yield positionAlong(start, randomMoves(start, random, 80).slice(0, -3 - (i % 5)));
  }
  if (rules === 'frisian') yield parseFen('W:WK5,39:B26,31:+0+205', { rules });
  for (const i of rules === 'turkish' ? [] : [0, 1, 2, 3]) {
    const position = kingsAgainstOne(rules, 2, `${i}`);
    yield positionAlong(position, randomMoves(position, random, 8).slice(0, -1));
  }
}

test.each(['frisian', 'turkish', 'international', 'russian'])(
  'its wins are those of a plain search with the referee: %s',
  (rules) => {
    let wins = 0;
    for (const position of endings(rules)) {
      const depth = position.size > 6 ? 3 : 5;
      const outlook = outlookOf(position, 'heeded', depth);
      if (!outlook) continue;
      const winning = legalMoves(gridOf(position)).filter((move) =>
        plainlyKeeps({ kind: 'win', depth }, position.turn, position, move),
      );
      expect(outlook.score === 'win' ? outlook.best : []).toEqual(winning);
      wins += winning.length;
    }
    expect(wins).toBeGreaterThan(0);
  },
);
