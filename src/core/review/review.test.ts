import { expect, test } from 'vitest';
import { carelessGame } from '../../testing/games';
import { auditReview } from '../../testing/plain-review';
import { studiesIn } from '../../testing/reading';
import { historyAlong } from '../game/line';
import { mainLine } from '../game/study';
import { startingPosition } from '../rules/layout';
import { finish } from '../tasks/task';
import { Adviser } from '../player/adviser';
import { bundledWeights } from '../player/bundled';
import { remarksOf, reviewGame, turningPointOf } from './review';
import { secondTry } from './second-try';

function reviewed(text, rules = 'international') {
  const [{ position, moves: nodes }] = studiesIn(text, { rules });
  const moves = mainLine(nodes).map(({ move }) => move);
  return { position, moves, ...finish(reviewGame(position, moves)) };
}

const mistakesIn = (...game) => reviewed(...game).remarks.map(({ ply, mistake }) => [ply, mistake]);

test('the move that allowed a shot is marked, and none of the shot itself', () => {
  const haarlem = '32-28 18-23 37-32 23-29 34x23 17-22 28x17 19x26';
  expect(mistakesIn(haarlem)).toEqual([[2, 'allowed-shot']]);
  expect(turningPointOf(reviewed(haarlem)).ply).toBe(2);
  expect(mistakesIn('32-28 18-23 37-32 12-18')).toEqual([
    [2, 'allowed-shot'],
    [3, 'missed-shot'],
  ]);
});

test.each([
  ['32-28 18-23 37-32 12-18', { white: [2], black: [3] }],
  ['[FEN "B:W34,46,49,50:B3,4,5,24"] 24-29', { white: [], black: [0] }],
])('each side gets the remarks on its own moves, whoever began: %s', (text, plies) => {
  const game = reviewed(text);
  const pliesOf = (side) => remarksOf(game, game.position, side).map(({ ply }) => ply);
  expect({ white: pliesOf('white'), black: pliesOf('black') }).toEqual(plies);
});

test('a shot too deep for a first look is found at a second', () => {
  const fen = 'W:W6,24,33,34,37-40,42,44,45,47-49:B1,2,4,8-10,12-15,22,25,26,36';
  const { position, moves } = reviewed(`[FEN "${fen}"] 34-29 22-28`);
  const adviser = new Adviser(position, bundledWeights(position));
  const { remarks, opinions } = finish(reviewGame(position, moves, adviser));
  expect(remarks).toMatchObject([{ ply: 0, mistake: 'allowed-shot' }]);
  expect(opinions.map((value) => value < -130)).toEqual([false, true, true]);
});

test('a plain exchange is no mistake, and a piece left to be taken is', () => {
  expect(mistakesIn('32-28 19-23 28x19 14x23')).toEqual([]);
  const game = reviewed('[FEN "W:W27,46,47,48:B1,2,5,17"] 27-22');
  expect(game.remarks).toMatchObject([{ ply: 0, mistake: 'left-piece' }]);
  expect(game.standings.at(-1)).toBeLessThan(0);
});

test('a sacrifice into an ending that is won is no mistake', () => {
  expect(mistakesIn('[FEN "B:WKc1,g1,g3:BKh8,Kf8,a5"] h8-b2', 'russian')).toEqual([]);
});

test('a man that is given to hold a proved draw is no mistake', () => {
  expect(mistakesIn('[FEN "W:Wa5,d2,f6:Ba7,b2"] d2-c3', 'russian')).toEqual([]);
});

test('a hung man is found although crownings are near, and the better move is played out', () => {
  const { remarks } = reviewed(
    '[FEN "W:W15,22,26,27,29,30,32:B1,3,5,6,8,10,12,16,21,28"] 15-11 8x15',
    'english',
  );
  expect(remarks).toMatchObject([{ ply: 0, mistake: 'left-piece' }]);
  expect(remarks[0].better.map(({ taken }) => taken.length)).toEqual([0, 1, 1]);
});

test('where every move loses as much, none is blamed', () => {
  expect(mistakesIn('[FEN "B:Wb2,c3,c5,d4:Bb6,b8,g7,h6"] h6-g5', 'russian')).toEqual([]);
});

test('an ending that is thrown away is proved, and can be tried again', () => {
  const { position, moves, remarks, standings } = reviewed('[FEN "W:Wg3:Ba3,c5"] g3-h4', 'papista');
  expect(remarks).toMatchObject([{ ply: 0, mistake: 'draw-to-loss' }]);
  expect(standings).toEqual(['draw', 'black']);
  expect(finish(secondTry(position, moves[0], remarks[0])).goal).toEqual({ kind: 'draw' });
});

const CLUB_GAME =
  '1. cd4 fg5 2. gh4 ba5 3. h4:f6 e7:g5 4. de5 d6:f4 5. ed4 cb6 6. fe3 gh4 7. e3:g5 h6:f4';

test('a capture that loses a man later is not said to miss the piece that it takes', () => {
  expect(mistakesIn(CLUB_GAME, 'russian').at(-1)).toEqual([13, 'lost-material']);
});

test('a second try accepts the review’s better move, though that is a sacrifice', () => {
  const { position, moves, remarks } = reviewed(CLUB_GAME, 'russian');
  const remark = remarks.find(({ ply }) => ply === 9);
  const before = historyAlong(position, moves)[9];
  expect(finish(secondTry(before, moves[9], remark)).goal).toEqual({ kind: 'gain' });
});

test('in careless games, it agrees with a plain search', () => {
  const counts = { losing: 0, marked: 0, excused: 0, remarks: 0, unfounded: 0 };
  for (const rules of ['english', 'russian', 'italian', 'czech', 'brazilian', 'portuguese']) {
    const start = startingPosition(rules);
    const moves = carelessGame(start, rules, 30);
    auditReview(counts, { start, moves, ...finish(reviewGame(start, moves)) }, 4);
  }
  expect(counts.losing).toBeGreaterThan(10);
  expect(counts.marked / (counts.losing - counts.excused)).toBeGreaterThanOrEqual(0.95);
  expect(counts.unfounded / counts.remarks).toBeLessThan(0.05);
});

test('a proved win stays proved over the winner’s only move', () => {
  const game = '[FEN "W:Wc3,e3,f4,h4:Ba5,c5,h6,h8"] e3-d4 c5xg5 h4xf6';
  expect(reviewed(game, 'russian').standings.slice(1)).toEqual(['white', 'white', 'white']);
});
