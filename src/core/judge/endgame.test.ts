import { expect, test } from 'vitest';
import { ENDING_CASES } from '../../testing/ending-cases';
import { exercise, followHints } from '../../testing/exercises';
import { legalAlong } from '../game/referee';
import { parseFen } from '../notation/fen';
import { makeRoute, parseSquares } from '../notation/squares';
import { gridOf } from '../rules/grid';
import { legalMoves } from '../rules/moves';
import { finish } from '../tasks/task';
import { isAccepted, Judge } from './judge';
import { firstMoves, verify } from './verify';

const SMALL = ENDING_CASES.filter(([rules, fen, plies = 1]) => {
  const { pieces, size } = parseFen(fen, { rules });
  return plies % 2 === 1 && pieces.size === 3 && size === 8 && rules !== 'turkish';
});

test.each(SMALL)(
  '%s %s: the moves that keep the value are right, and no others',
  (rules, fen, plies, keeps) => {
    const { study, plan } = exercise(rules, fen, { goal: plies ? 'win' : 'draw' });
    const { accepted } = finish(firstMoves(study, plan));
    expect(accepted.map((move) => makeRoute(move)).join(' ')).toBe(keeps);
    expect(followHints(study, plan)).toEqual(plan.line);
    expect(plan.line.length).toBeLessThan(24);
  },
);

test('a slower win is called slower, and one that is thrown away is refuted', () => {
  const { tries } = exercise('english', 'W:WK14,K15:BK5', { goal: 'win' });
  expect(tries('15-19')[0]).toMatch(/^onward slower \d/);
  const opposition = exercise('english', 'W:W26:B13', { goal: 'win' });
  expect(opposition.tries('26-23')[0]).toMatch(/^wrong only-draws \d/);
});

test('a pupil who only marks time comes to an end too', () => {
  const { study, plan } = exercise('english', 'W:WK18,K19:BK1', { goal: 'win' });
  const played = [];
  for (let last; last?.verdict !== 'solved'; played.push(last.move, ...last.sequel)) {
    const moves = legalMoves(gridOf(new Judge(study, plan, played).position));
    const right = moves
      .map((move) => finish(new Judge(study, plan, [...played]).judge(move)))
      .filter(isAccepted);
    last = right.find(({ caveat }) => caveat === 'slower') ?? right[0];
  }
  expect(played.length).toBe(24);
});

test('a draw is held against the hardest defence, and the move that loses it is played out', () => {
  const { asked, tries } = exercise('papista', 'W:Wg3:Ba3,c5', { tags: '[Result "1/2-1/2"]' });
  expect(asked).toMatch(/^white draw g3-f4/);
  expect(tries('g3-h4')[0]).toMatch(/^wrong loses \w/);
});

test('the tables find a slip in a line, and a result that is wrong', () => {
  const remarksOn = (fen, more) =>
    finish(verify(exercise('english', fen, more).study)).remarks.map(
      ({ kind, ply, proved }) => `${kind} ${ply ?? proved}`,
    );
  expect(remarksOn('W:W26:B13', { goal: 'win', moves: '26-23' })).toEqual(['unsound 1']);
  expect(remarksOn('W:WK32:BK1', { tags: '[Result "1-0"]' })).toEqual([
    'no-goal undefined',
    'result-differs draw',
  ]);
});

test('a winning move that brings a position about a third time is a draw', () => {
  const { study, plan } = exercise('english', 'W:WK18,K19:BK1', { goal: 'win' });
  const lap = ['d4,e3', 'b8,a7', 'e3,d4', 'a7,b8'];
  const paths = [...lap, ...lap, lap[0]].map((path) => parseSquares(path, 8));
  const moves = legalAlong(study.position, paths);
  const verdictAt = (ply) => finish(new Judge(study, plan, moves.slice(0, ply)).judge(moves[ply]));
  expect(verdictAt(4)).toMatchObject({ verdict: 'onward', caveat: 'slower' });
  expect(verdictAt(8)).toMatchObject({ verdict: 'wrong', why: 'draws' });
});

test('a draw that stays in danger is held after six moves', () => {
  const { plan } = exercise('english', 'W:WK1,K5:BK14,K15', { goal: 'draw' });
  expect([plan.goal.kind, plan.line.length]).toEqual(['draw', 11]);
});
