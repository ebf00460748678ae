import { describe, expect, test } from 'vitest';
import { followHints } from '../../testing/exercises';
import { randomMoves } from '../../testing/games';
import { diagramOf } from '../board/diagram';
import { RULES_IDS, type RulesId } from '../board/rule-sets';
import type { Goal } from '../game/goal';
import { positionAlong } from '../game/line';
import { studyOf, type Study } from '../game/study';
import { makeRoute, squareWriter } from '../notation/squares';
import { lattice } from '../puzzles/lattice';
import { gridOf } from '../rules/grid';
import { startingPosition } from '../rules/layout';
import { legalMoves, type Move } from '../rules/moves';
import { play } from '../rules/play';
import { parseStudyEntry } from '../sets/study-entry';
import { seededRandom } from '../tasks/random';
import { finish } from '../tasks/task';
import { isMetBy } from './claim';
import { planOf } from './plan';

const SHOT = 'W:W28,33,39:B5,17,19';

function exercise(fen: string, goal?: string, moves?: string, rules: RulesId = 'international') {
  const size = startingPosition(rules).size;
  const { study, flaws } = parseStudyEntry({
    title: '',
    note: '',
    draw: '',
    rules,
    size,
    fen,
    goal,
    moves,
  });
  expect(flaws).toEqual([]);
  const plan = finish(planOf(study));
  const named = (line: readonly (Move | undefined)[]) =>
    line.map((move) => move && makeRoute(move, squareWriter(study.position))).join(' ');
  /** What is said to each of these moves of the pupil's in turn. */
  const tries = (...names: string[]) => {
    const played: Move[] = [];
    return names.map((name) => {
      const legal = legalMoves(gridOf(positionAlong(study.position, played)));
      const move = legal.find((own) => named([own]) === name)!;
      const said = finish(judgeMove(study, plan, played, move));
      if (!said.isKept) return `${said.why}: ${named(said.refutation)}`;
      played.push(move, said.reply!);
      return `${said.isSolved ? 'solved' : 'kept'} ${named([said.reply])}`.trim();
    });
  };
  return { study, plan, line: named(plan.line), tries };
}

describe('with no goal stated', () => {
  test('a capture comes first, then the author, then the look-ahead', () => {
    expect(exercise('W:W28:B22,5', undefined, '28x17').plan.goal).toEqual({ kind: 'most' });
    expect(exercise(SHOT, undefined, '39-34 5-10').line).toBe('39-34');
    expect(exercise(SHOT)).toMatchObject({
      plan: { goal: { kind: 'gain' } },
      line: '28-23 19x28 33x22x11',
    });
    expect(exercise('W:W28,33,39:B17,19').plan.goal).toEqual({ kind: 'win' });
  });

  test('any move will do where there is nothing to find', () => {
    const { plan, tries } = exercise('W:W46,47:B4,5');
    expect(plan.goal).toBeUndefined();
    expect(tries('46-41')).toEqual(['solved']);
    expect(exercise(SHOT, 'most').plan.goal).toBeUndefined();
  });

  test('a move that does as well as the author is accepted, unless the goal is the line', () => {
    const [fen, moves] = ['W:Wa1,e3,g3:Bh6', 'e3-f4 h6-g5 f4xh6'];
    expect(exercise(fen, undefined, moves, 'russian').tries('g3-h4')[0]).toMatch(/^kept/);
    expect(exercise(fen, 'line', moves, 'russian').tries('g3-h4')[0]).toMatch(/^not-the-line/);
  });
});

test('a gain is solved when it is taken, and other moves are refuted', () => {
  const { tries } = exercise(SHOT, 'gain');
  expect(tries('39-34')[0]).toMatch(/^no-gain: \d/);
  expect(tries('28-23', '33x22x11')).toEqual(['kept 19x28', 'solved']);
});

test('a smaller gain is too little', () => {
  const { tries } = exercise('W:Wa1,c1,h2:Bb2,d4,b8,d8', 'gain', undefined, 'russian');
  expect(tries('a1xc3xe5')).toEqual(['solved']);
  expect(tries('c1xa3')[0]).toMatch(/^too-little/);
});

test('a line accepts variations, but not those with a question mark', () => {
  const { tries } = exercise(SHOT, 'line', '39-34 (33-29 5-10 29-24) (28-22? 17x28) 5-10 34-30');
  expect(tries('39-34', '34-30')).toEqual(['kept 5-10', 'solved']);
  expect(tries('33-29', '29-24')).toEqual(['kept 5-10', 'solved']);
  expect(tries('28-22')[0]).toMatch(/^not-the-line: 17x28/);
});

test('a safe move loses nothing', () => {
  const { tries } = exercise('W:W28,46:B5,17', 'safe');
  expect(tries('28-22')).toEqual(['loses-material: 17x28']);
  expect(tries('28-23')).toEqual(['solved']);
});

test('a square is reached against the best defence', () => {
  const { plan, tries } = exercise('W:Wc1:Bh8', 'reach:e3', undefined, 'russian');
  expect(plan.line).toHaveLength(3);
  expect(tries('c1-b2')[0]).toMatch(/^not-reached: h8-g7/);
  expect(tries('c1-d2', 'd2-e3')).toEqual(['kept h8-g7', 'solved']);
  expect(exercise('W:Wc1:Bh8', 'reach:e4', undefined, 'russian').plan.isMet).toBe(false);
  expect(exercise('W:Wa5:Bb8', 'crown', undefined, 'russian').plan.isMet).toBe(false);
});

test('marking time is allowed twice, and no more', () => {
  const { tries } = exercise('W:Wa7,Kg1:Bh8', 'crown', undefined, 'brazilian');
  const said = tries('g1-h2', 'h2-g1', 'g1-h2').map((words) => words.split(/[ :]/)[0]);
  expect(said).toEqual(['kept', 'kept', 'not-reached']);
});

test('a win ends with the author, and one without a proof falls back on the line', () => {
  expect(exercise('W:W28,33,39:B17,19', 'win', '28-23').tries('28-23')).toEqual(['solved']);
  const { plan, tries } = exercise('W:W31-50:B1-20', 'win', '32-28 19-23');
  expect(plan.isMet).toBe(false);
  expect(tries('32-28')).toEqual(['solved 19-23']);
});

test("an author's mistake is not the solution of a stated goal", () => {
  expect(exercise(SHOT, 'gain', '39-34').line).toBe('28-23 19x28 33x22x11');
});

test.each(['win', 'gain', 'safe', 'crown'] as const)('a crowded board is judged: %s', (kind) => {
  const position = { ...lattice(14), turn: 'black' as const };
  const study: Study = { ...studyOf(diagramOf(position)), goal: { kind } };
  const plan = finish(planOf(study));
  expect(structuredClone(plan)).toEqual(plan);
  expect(followHints(study, plan).length).toBeGreaterThan(0);
});

test.each(RULES_IDS)('hints always solve, and refutations are legal: %s', (rules) => {
  const random = seededRandom(rules);
  const start = startingPosition(rules, 6);
  for (const kind of ['gain', 'win', 'safe', 'crown', 'reach'] as const) {
    const game = randomMoves(start, random, 60);
    const ply = Math.max(0, game.length - 1 - 2 * Math.floor(1 + random() * 3));
    const position = positionAlong(start, game.slice(0, ply));
    const goal: Goal = kind === 'reach' ? { kind, square: game[ply + 2].path.at(-1)! } : { kind };
    const study = { ...studyOf(diagramOf(position)), goal };
    const plan = finish(planOf(study));
    if (!plan.aim) continue;
    expect(followHints(study, plan).slice(0, plan.line.length)).toEqual(plan.line);
    for (const move of legalMoves(gridOf(position)).slice(0, 4)) {
      const said = finish(judgeMove(study, plan, [], move));
      let at = play(position, move);
      if (said.isKept) {
        const begun = said.reply ? [move, said.reply] : [move];
        const whole = said.isSolved ? begun : followHints(study, plan, begun);
        const before = positionAlong(position, whole.slice(0, -1));
        expect(isMetBy(plan.aim, position.turn, before, whole.at(-1)!)).toBe(true);
        continue;
      }
      expect(said.refutation.length > 0).toBe(legalMoves(gridOf(at)).length > 0);
      for (const step of said.refutation) {
        expect(legalMoves(gridOf(at))).toContainEqual(step);
        at = play(at, step);
      }
    }
  }
});
