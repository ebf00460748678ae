import { describe, expect, test } from 'vitest';
import { exercise, followHints } from '../../testing/exercises';
import { diagramOf } from '../board/diagram';
import { studyOf } from '../game/study';
import { lattice } from '../puzzles/lattice';
import { finish } from '../tasks/task';
import { planOf } from './find-plan';

const SHOT = 'W:W28,33,39:B5,17,19';
const START = 'B:W21-32:B1-12';
const TRAP = '10-15 23-19 6-10 22-17 11-16 17-13 16x23 13x6 2x9 27x2';

const result = (score) => ({ tags: `[Result "${score}"]` });
const asked = (...args) => exercise(...args).asked;

describe('no goal, no exercise', () => {
  test.each([
    ['international', 'W:W31-35,46:B5,16-20', {}],
    ['international', 'W:W31-35,46:B5,16-20', result('2-0')],
    ['international', SHOT, { goal: 'most' }],
    ['russian', 'W:Wc1:Bh8', { goal: 'reach:e4' }],
    ['russian', 'W:Wa5:Bb8', { goal: 'crown' }],
    ['english', 'W:W29:B22,25', { goal: 'move' }],
    ['turkish', 'W:Wa2:Ba3', { goal: 'win' }],
  ])('%s %s %o', (rules, fen, more) => {
    expect(exercise(rules, fen, more).plan).toMatchObject({ goal: undefined, line: [] });
  });
});

test('with nothing stated, a capture is asked for, or else what the look-ahead proves', () => {
  expect(asked('international', 'W:W28:B22,5')).toBe('white most 28x17');
  expect(asked('international', SHOT)).toBe('white gain 28-23 19x28 33x22x11');
  expect(asked('international', 'W:W28,33,39:B17,19')).toMatch(/^white win 28-23/);
});

describe('the pupil has the side with something to find', () => {
  test('the winner by the result, which gives Black first under English rules', () => {
    const moves = { moves: TRAP };
    expect(asked('english', START, { ...moves, ...result('0-1') })).toMatch(
      /^white line 10-15 23-19/,
    );
    expect(asked('english', START, { ...moves, ...result('1-0') })).toMatch(/^black line 10-15/);
  });

  test('else the side that the recorded moves favour', () => {
    expect(asked('english', START, { moves: TRAP })).toMatch(/^white line 10-15 23-19/);
    expect(asked('international', 'W:W28,46:B5,17', { moves: '28-22 17x28' })).toMatch(
      /^black \w+ 28-22 17x28/,
    );
  });

  test('but not the side that only takes back', () => {
    const moves = '32-28 19-23 28x19 14x23';
    expect(asked('international', 'W:W31-50:B1-20', { moves })).toBe(
      'white line 32-28 19-23 28x19',
    );
    expect(asked('international', 'W:W28,46,47:B4,10,14,23', { moves: '28x19 14x23' })).toBe(
      'white line 28x19',
    );
  });

  test('else the side that wins by force, whatever the result says', () => {
    expect(asked('english', 'W:W21:B13,14')).toMatch(/^black win 21-17 /);
    expect(asked('english', 'W:W21:B13,14', result('0-1'))).toMatch(/^black win 21-17 /);
    expect(asked('international', 'W:W28,33,39:B17,19', result('1-1'))).toMatch(/^white win/);
  });
});

describe('the author’s moves come first', () => {
  test('a recorded shot is asked for, also when it begins with a capture', () => {
    const { asked: task, tries } = exercise('papista', 'W:Wa1,b2,f2,g3,b4,d4:Ba5,c5,e5,d6,b8,d8', {
      moves: 'd4xb6 a5xc3 b2xf6',
    });
    expect(task).toBe('white gain d4xb6 a5xc3 b2xd4xf6');
    expect(tries('d4xf6')[0]).toMatch(/^wrong loses-material/);
  });

  test('one longest capture on record is one answer of several', () => {
    const { asked: task, tries } = exercise('papista', 'W:WKa1:Bc3', { moves: 'a1xd4' });
    expect([task, ...tries('a1xh8')]).toEqual([expect.stringMatching(/^white most/), 'solved']);
  });

  test.each(['?', '??', '?!', ' $2', ' $4', ' $6'])('a move marked %s is never right', (mark) => {
    const first = exercise('papista', 'W:Wa3,b4,d4:Bb6,c7,d6', { moves: `d4-e5${mark} (b4-c5)` });
    expect(first.asked).toMatch(/^white \w+ b4-c5/);
    expect(first.tries('d4-e5')[0]).toMatch(/^wrong/);
    // Nor where it does keep the goal, and no hint leads to it.
    const safe = exercise('international', 'W:W28,46:B5,17', {
      goal: 'safe',
      moves: `28-23${mark}`,
    });
    expect([safe.asked, ...safe.tries('28-23')]).toEqual(['white safe 46-41', 'wrong doubted']);
  });

  test('its line is its refutation, to the end of the exchange', () => {
    const { tries } = exercise('international', SHOT, { moves: '28-23 (39-34? 17-22)' });
    expect(tries('39-34')).toEqual(['wrong doubted 17-22 28x17']);
  });

  test('an unmarked variation is right only when proved, and a praised one unless disproved', () => {
    const tried = exercise('papista', 'W:Wf4,g3,h2:Ba7,d6,h6', { moves: 'f4-g5 (g3-h4)' });
    expect(tried.tries('g3-h4')[0]).not.toMatch(/^(solved|onward)/);
    const fen = 'W:W31-50:B1-20';
    const { tries } = exercise('international', fen, {
      moves: '32-28 (33-28) (31-27! 19-23 33-28)',
    });
    expect(tries('33-28')).toEqual(['unsettled not-the-line']);
    expect(tries('31-27', '33-28')).toEqual(['onward 19-23', 'solved unproved']);
  });

  test('a move that does as well is right too, unless the goal is the line', () => {
    const [fen, moves] = ['W:Wa1,e3,g3:Bh6', 'e3-f4 h6-g5 f4xh6'];
    expect(exercise('russian', fen, { moves }).tries('g3-h4')[0]).toMatch(/^onward/);
    expect(exercise('russian', fen, { moves, goal: 'line' }).tries('g3-h4')).toEqual([
      'unsettled not-the-line',
    ]);
    const recorded = exercise('russian', fen, { moves: 'e3-f4 (g3-h4) h6-g5 f4xh6', goal: 'line' });
    expect(recorded.tries('g3-h4')[0]).toMatch(/^(solved|onward)/);
  });

  test('a move that is proved to lose the goal is not the solution', () => {
    expect(asked('international', SHOT, { goal: 'gain', moves: '39-34' })).toBe(
      'white gain 28-23 19x28 33x22x11',
    );
    const lost = exercise('international', 'W:W28:B17', { goal: 'line', moves: '28-22' });
    expect(lost.asked).toBe('black win 28-22 17x28');
  });

  test('a win that cannot be shown gives way to the line', () => {
    const { asked: task, tries } = exercise('international', 'W:W31-50:B1-20', {
      goal: 'win',
      moves: '32-28 19-23',
    });
    expect([task, ...tries('32-28')]).toEqual(['white line 32-28', 'solved 19-23 28x19 13x24']);
  });
});

test('a stated draw is held by the only move that is not proved to lose', () => {
  const { asked: task, tries } = exercise('international', 'W:W28:B17', result('1-1'));
  expect(task).toMatch(/^white draw 28-23/);
  expect(tries('28-22')).toEqual(['wrong loses 17x28']);
  expect(
    exercise('international', 'W:W31-35,46:B5,16-20', { goal: 'draw' }).plan.goal,
  ).toBeUndefined();
});

test.each(['win', 'gain', 'safe', 'crown'])(
  'a crowded board is solved or not offered: %s',
  (kind) => {
    const study = { ...studyOf(diagramOf({ ...lattice(14), turn: 'black' })), goal: { kind } };
    const plan = finish(planOf(study));
    expect(structuredClone(plan)).toEqual(plan);
    expect(plan.goal ? followHints(study, plan) : []).toEqual(plan.line);
  },
);

test('a praised variation that is proved to lose the game is wrong', () => {
  const { tries } = exercise('international', 'W:W28:B17', {
    goal: 'line',
    moves: '28-23 (28-22!)',
  });
  expect(tries('28-22')).toEqual(['wrong loses 17x28']);
});

test.each([
  ['that the author refutes', '22-18', '14x23'],
  ['beside the line', '22-17', '14x21'],
])('a move %s is said to lose material where it does', (_, move, reply) => {
  const moves = '30-26 (22-18? 14x23)';
  const { tries } = exercise('english', 'W:W22,30:B4,14', { goal: 'line', moves });
  expect(tries(move)).toEqual([`wrong loses-material ${reply}`]);
});
