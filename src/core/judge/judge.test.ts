import { describe, expect, test } from 'vitest';
import { exercise, followHints } from '../../testing/exercises';
import { randomMoves, withVariation } from '../../testing/games';
import { plainlyKeeps } from '../../testing/plain-search';
import { diagramOf } from '../board/diagram';
import { opponentOf } from '../board/piece';
import { RULES_IDS } from '../board/rule-sets';
import { annotate } from '../game/edits';
import { endingOf } from '../game/ending';
import { depthOfLine, positionAlong } from '../game/line';
import { legalAlong } from '../game/referee';
import { lineOf, studyOf } from '../game/study';
import { gridOf } from '../rules/grid';
import { startingPosition } from '../rules/layout';
import { legalMoves, mustCapture } from '../rules/moves';
import { pick, seededRandom } from '../tasks/random';
import { finish } from '../tasks/task';
import { authorsNode, isAuthors, isDoubted } from './author';
import { planOf } from './find-plan';
import { isAccepted, Judge } from './judge';

const SHOT = 'W:W28,33,39:B5,17,19';

describe('a gain', () => {
  test('is solved when it is taken, and other moves are refuted', () => {
    const { tries } = exercise('international', SHOT, { goal: 'gain' });
    expect(tries('39-34')[0]).toMatch(/^wrong no-gain \d/);
    expect(tries('28-23', '33x22x11')).toEqual(['onward 19x28', 'solved']);
  });

  test('that is smaller is too little', () => {
    const { tries } = exercise('russian', 'W:Wa1,c1,h2:Bb2,d4,b8,d8', { goal: 'gain' });
    expect([...tries('a1xc3xe5'), ...tries('c1xa3')]).toEqual([
      'solved',
      expect.stringMatching(/^wrong too-little/),
    ]);
  });

  test('does not count while a recapture is pending', () => {
    const { tries } = exercise('papista', 'W:Wa1,b2,f2,g3,b4,d4:Ba5,c5,e5,d6,b8,d8', {
      goal: 'gain',
    });
    expect(tries('d4xb6', 'b2xd4xf6')).toEqual(['onward a5xc3', 'solved']);
  });
});

test('a safe move loses nothing, and says so where only kings make up for lost men', () => {
  const { tries } = exercise('international', 'W:W28,46:B5,17', { goal: 'safe' });
  expect([...tries('28-22'), ...tries('28-23')]).toEqual(['wrong loses-material 17x28', 'solved']);
  const crowning = exercise('international', 'W:Wa3,e3,e5,e7,g3:Ba5,a7,b6,b8,c5', { goal: 'safe' });
  expect(crowning.tries('18-13')).toEqual([
    'solved costs-pieces 27-31 36x27 21x32x43x34 13-8 26-31 8-2',
  ]);
});

test('a man that walks past the square has missed it, though a king might come back', () => {
  const { tries } = exercise('international', 'W:W23:B30', { goal: 'reach:19' });
  expect(tries('23-18')).toEqual(['wrong passed']);
  const lost = exercise('russian', 'W:Wc3:BKh4,Kh6', { goal: 'reach:b4' });
  expect(lost.tries('c3-d4')).toEqual(['wrong passed']);
});

test('a square is reached against the best defence, and a slower way is no mistake', () => {
  const { tries } = exercise('russian', 'W:Wc1:Bh8', { goal: 'reach:e3' });
  expect(tries('c1-b2')).toEqual(['wrong passed']);
  expect(tries('c1-d2', 'd2-e3')).toEqual(['onward h8-g7', 'solved']);
  const waiting = exercise('english', 'W:W5,K30:BK4', { goal: 'crown' });
  const said = waiting.tries('30-25', '25-30', '30-26').map((words) => words.split(/ \d/)[0]);
  expect(said).toEqual(['onward slower', 'onward slower', 'unsettled longer']);
});

test('under a win, a move that is not proved to miss it is no mistake', () => {
  const { tries } = exercise('international', 'W:W28,33,39,46,47,48,49,50:B17,19', {
    goal: 'win',
    moves: '28-23',
  });
  expect(tries('28-23')).toEqual(['solved 19x28 33x22x11']);
  expect(tries('50-45')[0]).toMatch(/^unsettled/);
});

test('a capture is held to the rules before it is judged', () => {
  const { study, plan } = exercise('papista', 'W:WKa1:Bc3,f4');
  const verdictOn = (...path) => finish(new Judge(study, plan).judgePath(path));
  const [a1, d4] = [plan.line[0].path[0], plan.line[0].path[1] - 129];
  expect(verdictOn(a1, d4)).toEqual({ verdict: 'illegal', breach: 'pieces' });
  expect(exercise('russian', 'W:Wa1,c1:Bb2,d4,h8').tries('c1xa3')).toEqual(['wrong shorter']);
});

const MARKS = [[], [], ['?'], ['??'], ['!']];
const GOALS = ['gain', 'win', 'safe', 'crown', 'reach', 'line', undefined, undefined];
const PLAIN_DEPTH = 7;

/** The end of a random game on a small board, with random variations and marks. */
function recordedStudy(rules, kind, random) {
  const start = startingPosition(rules, 6);
  const game = randomMoves(start, random, 60);
  const ply = Math.max(0, game.length - 3 - Math.floor(random() * 5));
  const moves = game.slice(ply, ply + 1 + Math.floor(random() * 5));
  const goal = kind === 'reach' ? { kind, square: game[ply + 2].path.at(-1) } : kind && { kind };
  let study = {
    ...studyOf(diagramOf(positionAlong(start, game.slice(0, ply)))),
    moves: lineOf(moves),
    goal,
  };
  for (const along of [[0], [0], moves.map(() => 0)])
    study = withVariation(study, along, random).study;
  for (const i of study.moves.keys()) study = annotate(study, [i], { marks: pick(random, MARKS) });
  return study;
}

function checkTurn(study, plan, played, seen) {
  const { position } = new Judge(study, plan, played);
  const { side, goal } = plan;
  const claim = plan.claim && { ...plan.claim, depth: plan.claim.depth - depthOfLine(played) };
  const moves = legalMoves(gridOf(position));
  const loses = (move) => plainlyKeeps({ kind: 'win', depth: 4 }, opponentOf(side), position, move);
  for (const move of moves.slice(0, 4)) {
    const judge = new Judge(study, plan, played);
    const judgement = finish(judge.judge(move));
    const node = authorsNode(judge.study, played, move);
    const isTrusted = goal.kind === 'line' && isAuthors(judge.study, played, move);
    const keeps =
      claim?.depth <= PLAIN_DEPTH ? plainlyKeeps(claim, side, position, move) : undefined;
    const shown = [move, ...judgement.sequel];
    expect(
      legalAlong(
        position,
        shown.map(({ path }) => path),
      ),
    ).toEqual(shown);
    seen.add(`${judgement.verdict} ${keeps}`);
    if (node && isDoubted(node)) expect(judgement.verdict).toBe('wrong');
    else if (isAccepted(judgement)) {
      // A win may be slower than the plain search sees. The tables have tests of their own.
      if (isTrusted || goal.kind === 'win' || goal.kind === 'draw')
        expect(loses(move) && study.goal?.kind !== 'line').toBe(false);
      else if (goal.kind !== 'most') expect([claim !== undefined, keeps]).not.toContain(false);
      if (judgement.verdict === 'onward') followHints(study, plan, [...played, ...shown]);
    } else if (judgement.verdict === 'wrong' && goal.kind !== 'line' && keeps) {
      // It keeps the goal, so it must be seen to cost a piece that the task does not allow.
      expect(['safe', 'crown', 'reach']).toContain(goal.kind);
      expect(shown.some(({ taken }, ply) => ply % 2 === 1 && taken.length > 0)).toBe(true);
    }
    const end = positionAlong(position, shown);
    const isCut = judgement.sequel.length > 0 && judgement.verdict !== 'onward';
    if (isCut && !endingOf([end])) expect(mustCapture(gridOf(end))).toBe(false);
  }
}

test('no accepted move loses the goal, and no refuted move keeps it, under any rule set', () => {
  const seen = new Set();
  for (const rules of RULES_IDS) {
    const random = seededRandom(rules);
    let exercises = 0;
    // Each rule set leaves out other goals, since an ending's tables are slow to build.
    for (const kind of GOALS.filter((_, i) => (i + RULES_IDS.indexOf(rules)) % 8 < 5)) {
      const study = recordedStudy(rules, kind, random);
      const plan = finish(planOf(study));
      if (!plan.goal) continue;
      exercises++;
      expect(followHints(study, plan)).toEqual(plan.line);
      checkTurn(study, plan, [], seen);
      if (plan.line.length > 2) checkTurn(study, plan, plan.line.slice(0, 2), seen);
    }
    expect(exercises).toBeGreaterThan(1);
  }
  for (const wanted of ['solved true', 'onward true', 'wrong false'])
    expect(seen).toContain(wanted);
});
