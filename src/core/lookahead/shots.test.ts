import { describe, expect, test } from 'vitest';
import { movesIn } from '../judge/aftermath';
import { parseFen } from '../notation/fen';
import { makeRoute } from '../notation/squares';
import { squareNumber, startingPosition } from '../rules/layout';
import { play } from '../rules/play';
import { finish } from '../tasks/task';
import { Analysis } from './analysis';
import { lineToLearn, shotsInGame } from './harvest';
import { findingOf, shotIn, threatOf } from './shots';

const international = (fen) => parseFen(fen, { rules: 'international' });
const GIVE_ONE = international('W:W28,33,39:B5,17,19');

function written({ rules, size }, line) {
  const write = (square) => squareNumber(rules, size, square);
  return line.map((move) => makeRoute(move, write)).join(' ');
}

function outlooksOf(position, depth) {
  const analysis = new Analysis(position, { depth });
  finish(analysis.task);
  return analysis.outlooks;
}

const trade = (gives, takes) => ({ gives: { men: gives }, takes: { men: takes } });
const findingAt = (position, depth) => findingOf(position, outlooksOf(position, depth));

describe('a finding', () => {
  test('tells the shallowest line, although a deeper look adds a king', () => {
    const finding = findingAt(GIVE_ONE, 5);
    expect(finding).toMatchObject({ kind: 'gain', depth: 1, ledger: trade(1, 2), heldTo: 5 });
    expect(written(GIVE_ONE, finding.line)).toBe('28-23 19x28 33x22x11');
  });

  test('tells a proved end rather than a gain', () => {
    const position = international('W:W9,10,20,34,43:B12,22,32,39,41');
    const win = findingAt(position, 4);
    expect(win).toMatchObject({ kind: 'win', ledger: { takes: { men: 4, kings: 1 } }, heldTo: 4 });
    expect(findingAt(play(position, win.line[0]), 4)).toMatchObject({
      kind: 'loss',
      ledger: { gives: { men: 4, kings: 1 } },
    });
  });

  test('is never a gain that fades', () => {
    const outlooks = outlooksOf(GIVE_ONE, 2);
    expect(findingOf(GIVE_ONE, [...outlooks, { ...outlooks[2], depth: 3, score: 0 }])).toBe(
      undefined,
    );
  });

  test('is not a walk to the crowning row, a level game or one that is over', () => {
    expect(outlooksOf(international('W:W7:B15'), 3).at(-1).score).toBe(2);
    expect(findingAt(international('W:W7:B15'), 3)).toBeUndefined();
    expect(findingAt(startingPosition('english'), 4)).toBeUndefined();
    expect(findingAt(international('W:W:B15'), 1)).toBeUndefined();
  });
});

test('a threat is what the other side would do, unless there is a capture to make first', () => {
  const threatIn = (position) => finish(threatOf(position, 2000));
  expect(threatIn({ ...GIVE_ONE, turn: 'black' })).toMatchObject({ ledger: trade(1, 2) });
  expect(threatIn(international('B:W23,33,39:B5,17,19'))).toBeUndefined();
  expect(threatIn(startingPosition('international'))).toBeUndefined();
});

test('a shot begins with a sacrifice, and has been followed three deeper', () => {
  expect(finish(shotIn(GIVE_ONE))).toMatchObject({ depth: 1, heldTo: 4, score: 1 });
  expect(finish(shotIn(international('W:W28,33:B5,22')))).toBeUndefined();
  expect(finish(shotIn(startingPosition('international')))).toBeUndefined();
});

test.each([
  ['B:W28,33,39:B5,14,17', true],
  ['B:W14,28,33,39:B5,10,17', false],
])('a game has a shot only where it wins more than was just taken: %s', (fen, isShot) => {
  const start = international(fen);
  const move = finish(movesIn(start)).find((own) => written(start, [own]).endsWith('19'));
  expect(finish(shotsInGame(start, [move])).some(({ ply }) => ply === 1)).toBe(isShot);
});

test('a shot to learn ends once its gain is in hand', () => {
  const position = parseFen('W:Wa7,b4,c3,Kd8,h2:BKg1,Kh4', { rules: 'russian' });
  const finding = finish(shotIn(position));
  expect(finding.line.length).toBeGreaterThan(3);
  expect(lineToLearn(position, finding)).toEqual(finding.line.slice(0, 3));
});
