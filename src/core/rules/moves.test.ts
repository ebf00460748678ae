import { describe, expect, test } from 'vitest';
import { LEGAL_CASES } from '../../testing/legal-cases';
import { PERFT_SERIES } from '../../testing/perft-series';
import { squareName } from '../board/square';
import { makeFen, parseFen } from '../notation/fen';
import { makeRoute } from '../notation/squares';
import { gridOf } from './grid';
import { numberedSquares, startingPosition, straySquares, withRules } from './layout';
import { legalMoves } from './moves';
import { perft } from '../lookahead/perft';
import { RULES_IDS } from '../board/rule-sets';

const routesOf = (rules, fen) =>
  legalMoves(gridOf(parseFen(fen, { rules }))).map((move) => makeRoute(move));

describe.each(Object.entries(LEGAL_CASES))('legal moves from %s', (_, cases) => {
  test.each(cases)('%s %s', (rules, fen, routes) => {
    expect(routesOf(rules, fen).join(' ')).toBe(routes);
  });
});

test.each(PERFT_SERIES)('perft: %s %s by %s', (rules, fen, counting, byDepth) => {
  const shallow = byDepth.filter((count) => count < 200_000);
  const counts = shallow.map((_, i) => perft(parseFen(fen, { rules }), i + 1, counting));
  expect(counts).toEqual(shallow);
});

test('the three ways of counting differ on a straight run and on a ring', () => {
  const counts = (fen) =>
    ['routes', 'runs', 'outcomes'].map((counting) => perft(parseFen(fen), 1, counting));
  expect(counts('W:WKg1:Bf2,c5,a7')).toEqual([2, 1, 1]);
  expect(counts('W:WKc1:Bb2,b4,d2,d4')).toEqual([2, 2, 1]);
});

test('Frisian: two kings outweigh three men, and four men outweigh two kings', () => {
  expect(routesOf('frisian', 'W:Wa1,j2:BKb2,Kd4,j4,j8,h10')).toEqual(['a1xc3xe5']);
  expect(routesOf('frisian', 'W:Wa1,j2:BKb2,Kd4,j4,j8,h10,e9')).toEqual(['j2xj6xj10xf10xd8']);
});

test('Italian: among equal captures, the one that meets a king first', () => {
  expect(routesOf('italian', 'W:WKd1:Bc2,Kc4,Ke2,g4')).toEqual(['d1xf3xh5']);
});

test('square 1 stands where each rule set puts it', () => {
  const corners = {
    international: 'b10',
    italian: 'a8',
    spanish: 'h1',
    thai: 'g1',
    canadian: 'b12',
  };
  for (const [rules, name] of Object.entries(corners)) {
    expect(squareName(numberedSquares(rules, startingPosition(rules).size)[0])).toBe(name);
  }
});

test('starting positions', () => {
  const expected = {
    international: 'W:W31-50:B1-20',
    english: 'B:W21-32:B1-12',
    portuguese: 'W:W1-12:B21-32',
    thai: 'B:W1-8:B25-32',
    canadian: 'W:W43-72:B1-30',
  };
  for (const [rules, fen] of Object.entries(expected)) {
    expect(makeFen(startingPosition(rules))).toBe(makeFen(parseFen(fen, { rules })));
  }
  expect(startingPosition('turkish').pieces.size).toBe(32);
  expect(RULES_IDS.flatMap((rules) => straySquares(startingPosition(rules)))).toEqual([]);
});

test('changing the rules never loses a piece', () => {
  for (const from of RULES_IDS) {
    const position = startingPosition(from);
    for (const to of RULES_IDS) expect(withRules(position, to).pieces).toEqual(position.pieces);
  }
});
