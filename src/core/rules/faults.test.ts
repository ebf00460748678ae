import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { positions, SEED, solved } from '../../testing/positions';
import { allSquares, squareName } from '../board/square';
import { parseFen } from '../notation/fen';
import { makeRoute, parseSquares } from '../notation/squares';
import { finish } from '../tasks/task';
import { faultOfHop } from './faults';
import { gridOf, moverSquares } from './grid';
import { chainAlong } from './chain';
import { legalMoves } from './moves';
import { otherCaptures } from './other-captures';
import { replayOf } from './replay';

test.each([
  ['papista', 'W:WKa1:Bd4', 'a1,a4', 'off-line a4'],
  ['papista', 'W:WKa1:Bc3,d4', 'a1,e5', 'two-in-a-row c3 d4'],
  ['papista', 'W:WKa1,d4:Bc3', 'a1,e5', 'no-free-square c3 d4'],
  ['papista', 'W:WKc3:Ba5', 'c3,a5', 'no-free-square a5'],
  ['papista', 'W:WKa1:Bc3', 'a1,c3', 'land-behind c3'],
  ['papista', 'W:WKa1:Bc3,e5', 'a1,f6', 'one-at-a-time e5'],
  ['papista', 'W:WKa1,b2:Bd4', 'a1,e5', 'own-piece b2'],
  ['papista', 'W:WKd4:Bb2,f6', 'd4,g7,a1', 'turn-back a1'],
  ['papista', 'W:WKd4:Bf6', 'd4,c5', 'must-capture c5'],
  ['papista', 'W:WKa1:Bc3,f4', 'a1,e5,f6', 'must-go-on f6'],
  ['papista', 'W:Wd4:Bc3', 'd4,b2', 'backward c3'],
  ['papista', 'W:Wd4', 'd4,c3', 'bad-step c3'],
  ['brazilian', 'W:WKc1:Bb2,b4,d2,d4', 'c1,a3,c5,e3,c1,a3', 'already-jumped b2'],
  ['italian', 'W:Wd1:BKc2', 'd1,b3', 'man-takes-king c2'],
  ['english', 'W:WKa1:Bc3', 'a1,d4', 'too-far c3'],
  ['thai', 'W:WKa1:Bc3', 'a1,e5', 'land-just-behind e5'],
])('%s %s: %s is refused as %s', (rules, fen, squares, expected) => {
  const path = parseSquares(squares, 8);
  const fault = faultOfHop(parseFen(fen, { rules }), path.slice(0, -1), path.at(-1));
  expect([fault.kind, ...fault.squares.map(squareName)].join(' ')).toBe(expected);
});

test('a first hop has a fault exactly when the rules do not offer it', () => {
  fc.assert(
    fc.property(positions(), (position) => {
      const quiet = legalMoves(gridOf(position)).filter(({ taken }) => taken.length === 0);
      for (const from of moverSquares(gridOf(position))) {
        const hops = chainAlong(position, [from])
          .options()
          .map(({ to }) => to);
        const steps = quiet.filter(({ path }) => path[0] === from).map(({ path }) => path[1]);
        expect(allSquares(position.size).filter((to) => !faultOfHop(position, [from], to))).toEqual(
          [...hops, ...steps],
        );
      }
    }),
    { seed: SEED, numRuns: 300 },
  );
});

test.each([
  ['papista', 'W:Wc3:Bb4,d4,f6', 'c3xa5 pieces'],
  ['english', 'W:Wc3:Bb4,d4,f6', 'c3xa5 also-allowed'],
  ['czech', 'W:WKa7,d4,c1:Bb6,d2,f4', 'c1xe3xg5 byKing'],
  ['russian', 'W:WKa1:Bc3,f4', 'a1xh8 wrong-landing'],
])('other captures under %s in %s include %s', (rules, fen, expected) => {
  const position = parseFen(fen, { rules });
  const { others } = finish(otherCaptures(position, solved(position).summary().best));
  expect(others.map(({ move, verdict }) => `${makeRoute(move)} ${verdict}`)).toContain(expected);
});

test('a replay crowns when the rule set says so', () => {
  const moversOf = (rules, path) =>
    replayOf(parseFen('W:Wb6:Bc7,e7', { rules }), parseSquares(path, 8)).movers.join(' ');
  expect(moversOf('russian', 'b6,d8,f6')).toBe('white-man white-king white-king');
  expect(moversOf('brazilian', 'b6,d8,f6')).toBe('white-man white-man white-man');
  expect(moversOf('english', 'b6,d8')).toBe('white-man white-king');
});
