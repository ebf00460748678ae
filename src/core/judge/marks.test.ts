import { describe, expect, test } from 'vitest';
import { exercise } from '../../testing/exercises';
import { asOneSided, tryStep } from '../school/steps';
import { positionAlong } from '../game/line';
import { lineOf, mainLine, studyOf } from '../game/study';
import { twinOf } from '../game/twin';
import { courseFor } from '../lessons/course-files';
import { parseFen } from '../notation/fen';
import { makeRoute, squareWriter } from '../notation/squares';
import { gridOf } from '../rules/grid';
import { legalMoves, sameOutcome } from '../rules/moves';
import { parseStudyEntry } from '../sets/study-entry';
import { finish } from '../tasks/task';
import { planOf } from './find-plan';
import { markTry } from './marks';
import { markOneSided } from './one-sided';
import { Prover } from './prover';

const verdictsOf = ({ study, plan }, mark, steps) =>
  steps.map((step) => finish(mark(study, plan, step)).verdict);

describe('a reply on record', () => {
  test('must be legal', () => {
    const shot = exercise('international', 'W:W28,33,39:B5,17,19');
    expect(verdictsOf(shot, markTry, ['e5,f6 g7,e5 f4,d6,b8', 'e5,f6 j10,i9 f6,h8'])).toEqual([
      'solved',
      'unsettled',
    ]);
  });

  test('must be no gift', () => {
    const marker = exercise('english', 'W:WK14,K15:BK5', { goal: 'win' });
    const { study, plan } = marker;
    const verdicts = plan.line.flatMap((_move, ply) => {
      const before = plan.line.slice(0, ply);
      const replies = ply % 2 ? legalMoves(gridOf(positionAlong(study.position, before))) : [];
      return replies.map((reply) => {
        const [verdict] = verdictsOf(marker, markTry, [
          tryStep([...before, reply].map(({ path }) => path)),
        ]);
        if (sameOutcome(reply, plan.line[ply])) expect(verdict).toBe('onward');
        return verdict;
      });
    });
    expect(verdicts).toContain('unsettled');
  });

  test('is a gift by the look-ahead where another holds out longer', () => {
    const position = parseFen('B:WK10,K14:BK1', { rules: 'english' });
    const open = parseFen('B:WK14,K19:BK6', { rules: 'english' });
    const prover = new Prover({ ...open, turn: 'white' }, { kind: 'win', depth: 6 }, 'heeded');
    const gifts = (at) =>
      legalMoves(gridOf(at)).filter((reply) => finish(prover.givesIn(at, reply, 6)));
    expect(
      gifts(open)
        .map((move) => makeRoute(move, squareWriter(open)))
        .sort(),
    ).toEqual(['6-10', '6-2', '6-9']);
    expect(gifts(position).map((move) => makeRoute(move, squareWriter(open)))).toEqual(['1-6']);
  });

  test('is fair if Dama made it by the values, after a slower win', () => {
    const win = exercise('portuguese', 'W:WKa2,a4,g2,h1,h5:Bd5,g6,g8', { goal: 'win' });
    const step = 'a2,e6 g8,f7 e6,g8 g6,f5 g8,a2 f5,g4 a2,c4 g4,f3 g2,e4';
    expect(verdictsOf(win, markTry, [step])).toEqual(['solved']);
  });

  test('must be the author’s, where the author gives one', () => {
    const line = exercise('international', 'W:W31-50:B1-20', { moves: '32-28 18-23 33-29' });
    expect(verdictsOf(line, markTry, ['d4,e5 e7,f6 f4,g5', 'd4,e5 a7,b6 f4,g5', '=b4,c5'])).toEqual(
      ['solved', 'unsettled', 'unsettled'],
    );
  });
});

test('released records keep the marks of what was asked then', () => {
  const shot = exercise('papista', 'W:Wa1,b2,f2,g3,b4,d4:Ba5,c5,e5,d6,b8,d8', {
    moves: 'd4xb6 a5xc3 b2xf6',
  });
  expect(verdictsOf(shot, markOneSided, ['~d4,f6', '~d4,b6', '~g3,h4'])).toEqual([
    'solved',
    'solved',
    'illegal',
  ]);
  const short = exercise('papista', 'W:Wf4,g3,h2:Ba7,d6,h6', { moves: 'f4-g5 (g3-h4)' });
  expect(verdictsOf(short, markOneSided, ['~f4,g5', '~g3,h4', '~f4,e5'])).toEqual([
    'solved',
    'solved',
    'wrong',
  ]);
  const doubted = exercise('papista', 'W:Wa3,b4,d4:Bb6,c7,d6', { moves: 'd4-e5? (b4-c5)' });
  expect(verdictsOf(doubted, markOneSided, ['~d4,e5'])).toEqual(['solved']);
  const unasked = exercise('english', 'W:W21:B13,14');
  expect(verdictsOf(unasked, markOneSided, ['~a3,b4'])).toEqual(['unsettled']);
});

// On the twin of a position, the search meets equal moves in the opposite order.
test.each(['papista', 'english', 'international', 'turkish'])(
  'no mark changes with the order of the search: %s',
  async (rules) => {
    // The fourth term's shots are too long to find without their author's moves.
    const entries = (await courseFor(rules))
      .slice(0, 30)
      .filter(({ subject }) => !/notation|opening|traps/.test(subject.id))
      .flatMap((lesson) => lesson.test.slice(0, 1));
    let otherReplies = 0;
    for (const entry of entries.filter(({ goal }) => goal !== 'most')) {
      const bare = { ...parseStudyEntry(entry).study, moves: [] };
      const own = finish(planOf(bare));
      const twin = twinOf({ ...bare, moves: lineOf([...own.line, ...own.tail.slice(0, 1)]) });
      const study = { ...studyOf(twin), goal: twin.goal };
      const marker = { study, plan: finish(planOf(study)) };
      const paths = mainLine(twin.moves).map(({ move }) => move.path);
      const pupils = tryStep(paths.filter((_, ply) => ply % 2 === 0));
      otherReplies += Number(
        !tryStep(paths).startsWith(tryStep(marker.plan.line.map(({ path }) => path))),
      );
      const marks = [
        ...verdictsOf(marker, markTry, [tryStep(paths)]),
        ...verdictsOf(marker, markOneSided, [asOneSided(pupils)]),
      ];
      expect(marks, entry.fen).toEqual(['solved', 'solved']);
    }
    expect(otherReplies).toBeGreaterThan(0);
  },
);
