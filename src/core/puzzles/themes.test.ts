import { describe, expect, test } from 'vitest';
import { followHints } from '../../testing/exercises';
import { opponentOf } from '../board/piece';
import { squaresOf, type Position } from '../board/position';
import { RULE_SETS, RULES_IDS, type RulesId } from '../board/rule-sets';
import { rowOf } from '../board/square';
import { positionAlong } from '../game/line';
import { mainLine, type Study } from '../game/study';
import { planOf } from '../judge/find-plan';
import { leadOf, MAN } from '../lookahead/material';
import { makeFen } from '../notation/fen';
import { gridOf } from '../rules/grid';
import { isPlayingSquare } from '../rules/layout';
import { capturers, legalMoves, sameOutcome, type Move } from '../rules/moves';
import { play } from '../rules/play';
import { makeStudyEntry } from '../sets/study-entry';
import { finish } from '../tasks/task';
import { generatePuzzles, PRESETS } from './generate';
import { generateThemed, THEMES, themesFor, type Theme } from './themes';

const themed = (rules: RulesId, theme: Theme, count: number, size = RULE_SETS[rules].size) =>
  generateThemed({ rules, size, count, seed: '1', theme });

const movesIn = (position: Position) => legalMoves(gridOf(position));
const hasKing = ({ pieces }: Position) => [...pieces.values()].includes('white-king');

/** By plain search: whether White can force an end that it likes, after this move. */
function forces(
  before: Position,
  move: Move,
  depth: number,
  likes: (position: Position, isOver: boolean) => boolean | undefined,
): boolean {
  const position = play(before, move);
  const left = depth - Number(move.taken.length === 0);
  const moves = movesIn(position);
  const verdict = likes(position, moves.length === 0 || (left <= 0 && !moves[0].taken.length));
  const goesOn = (next: Move) => forces(position, next, left, likes);
  return verdict ?? (position.turn === 'white' ? moves.some(goesOn) : moves.every(goesOn));
}

const isWon = (end: Position) => end.turn === 'black' && movesIn(end).length === 0;

function expectOnlyStart(position: Position, first: Move, works: (move: Move) => boolean) {
  expect(works(first)).toBe(true);
  expect(movesIn(position).filter((move) => !sameOutcome(move, first) && works(move))).toEqual([]);
}

function expectShot(position: Position, line: Move[], gives: number, takes: number) {
  const end = positionAlong(position, line);
  const lost = (['white', 'black'] as const).map(
    (side) => squaresOf(position, side).length - squaresOf(end, side).length,
  );
  expect(lost).toEqual([gives, takes]);
  const depth = line.filter(({ taken }) => taken.length === 0).length + 3;
  const gains = (move: Move, least: number) =>
    forces(position, move, depth, (at, isOver) => {
      if (!isOver) return undefined;
      return movesIn(at).length > 0 ? leadOf(at, 'white') >= leadOf(position) + least : isWon(at);
    });
  expect(gains(line[0], MAN)).toBe(true);
  expectOnlyStart(position, line[0], (move) => gains(move, 1));
}

function expectClaim(theme: Theme, { position, moves }: Study) {
  const line = mainLine(moves).map(({ move }) => move);
  const first = line[0];
  const depth = line.filter(({ taken }) => taken.length === 0).length;
  if (theme === 'give-1-take-2') expectShot(position, line, 1, 2);
  else if (theme === 'give-2-take-3') expectShot(position, line, 2, 3);
  else if (theme === 'crown' || theme === 'win') {
    const isDone = theme === 'win' ? isWon : hasKing;
    expect(isDone(positionAlong(position, line))).toBe(true);
    expectOnlyStart(position, first, (move) =>
      forces(position, move, depth, (at, isOver) => isDone(at) || (isOver ? false : undefined)),
    );
  } else {
    expect(first.taken.length).toBeGreaterThan(1);
    expectOnlyStart(position, first, ({ taken }) => taken.length >= first.taken.length);
    expect(capturers(gridOf(position)).length > 1).toBe(theme === 'which-capture');
  }
}

function expectPlausible(position: Position) {
  const { rules, size, pieces, turn } = position;
  for (const [square, piece] of pieces) {
    expect(isPlayingSquare(rules, square)).toBe(true);
    expect(piece).toMatch(/man/);
    expect(rowOf(square)).not.toBe(piece === 'white-man' ? size : 1);
  }
  expect(Math.abs(leadOf(position))).toBeLessThanOrEqual(MAN);
  for (const { taken } of movesIn({ ...position, turn: opponentOf(turn) }))
    expect(taken.length).toBeLessThan(2);
}

describe.each(RULES_IDS)('%s', (rules) => {
  test.each(
    themesFor(rules)
      .slice(1)
      .filter((theme) => !theme.startsWith('shot')),
  )('%s is what it says', (theme) => {
    const { puzzles, shortfall } = finish(themed(rules, theme, 2));
    expect([puzzles.length, shortfall]).toEqual([2, undefined]);
    for (const study of puzzles) {
      expectPlausible(study.position);
      expectClaim(theme, study);
      if (study.goal!.kind === 'most') continue;
      const solution = mainLine(study.moves).map(({ move }) => move);
      expect(followHints(study, finish(planOf(study)))).toEqual(solution);
    }
  });
});

test.each([
  ['english', 3],
  ['russian', 4],
  ['brazilian', 5],
] as const)('under %s rules a shot of %i moves wins by force', (rules, moves) => {
  const [study] = finish(themed(rules, `shot-${moves}`, 1)).puzzles;
  const line = mainLine(study.moves).map(({ move }) => move);
  const { position } = study;
  const depth = line.filter(({ taken }) => taken.length === 0).length;
  expect(line).toHaveLength(2 * moves - 1);
  expectOnlyStart(position, line[0], (move) =>
    forces(position, move, depth, (at, isOver) =>
      isOver ? leadOf(at, 'white') > leadOf(position) : undefined,
    ),
  );
  expect(followHints(study, finish(planOf(study)))).toEqual(line);
});

test('mixed themes take turns', () => {
  const request = {
    rules: 'russian',
    size: 8,
    count: 5,
    seed: '1',
    theme: 'man-captures',
    also: ['give-1-take-2'],
  } as const;
  const [a, b] = [
    finish(themed('russian', 'man-captures', 3)).puzzles,
    finish(themed('russian', 'give-1-take-2', 2)).puzzles,
  ];
  expect(finish(generateThemed(request)).puzzles).toEqual([a[0], b[0], a[1], b[1], a[2]]);
});

test('which capture is asked only where the rules decide it', () => {
  expect(themesFor('international')).toEqual(THEMES);
  expect(themesFor('english')).not.toContain('which-capture');
});

test('king captures are the released puzzles', () => {
  const request = { ...PRESETS.medium, rules: 'papista', size: 8, count: 6, seed: '1' } as const;
  const { puzzles } = finish(themed('papista', 'king-captures', 6));
  expect(puzzles.map(({ position }) => position)).toEqual(
    finish(generatePuzzles(request)).positions,
  );
  expect(puzzles.map(({ moves }) => moves[0].move.taken.length)).toEqual([4, 4, 4, 4, 4, 4]);
});

test('puzzles appear one by one, differ, and begin a larger batch', () => {
  const batches = [...new Set(themed('russian', 'give-1-take-2', 8))];
  expect(batches.map(({ length }) => length).slice(-8)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  const all = batches.at(-1)!;
  expect(new Set(all.map(({ position }) => makeFen(position))).size).toBe(8);
  expect(finish(themed('russian', 'give-1-take-2', 3)).puzzles).toEqual(all.slice(0, 3));
});

test('a seed keeps its puzzles', () => {
  const firsts = THEMES.filter((theme) => !theme.startsWith('shot')).map((theme) => {
    const { fen, moves } = makeStudyEntry(finish(themed('brazilian', theme, 1)).puzzles[0]);
    return `${fen} ${moves}`;
  });
  expect(firsts).toMatchInlineSnapshot(`
    [
      "W:WKh6:Bb6,c3,d4,e7,f8,g5 1. h6xd2xa5xd8xf6",
      "W:Wa3,b2,b4,d2,e3,g1,h2:Ba7,b6,c7,f4,f6,f8,h8 1. e3xg5xe7",
      "W:Wb2,b4,c3,d2,e1,e3,f2,g1,g3,h2:Ba7,b8,d6,d8,e7,f4,f6,f8,g7,h8 1. g3xe5xc7",
      "W:Wa3,c1,d2,e3:Bc5,d8,g5,g7 1. e3-d4 c5xe3 2. d2xf4xh6xf8",
      "W:Wb2,d2,d4,e1,e3,f2,h4:Bb6,c5,c7,e7,f6,g5,h8 1. d4-e5 f6xd4 2. h4xf6xd8",
      "W:Wa1,b2,b4,c1,c3,d4,e1,f2,f4,g3:Ba5,a7,b6,d6,d8,f6,f8,g7,h6,h8 1. d4-e5 f6xd4 2. c3xe5xc7 a5xc3 3. b2xd4",
      "W:Wa3,d6,e5:Ba5,d8 1. e5-f6 a5-b4 2. a3xc5 d8-c7 3. d6xb8",
    ]
  `);
});

test('a board that is too small ends with a shortfall', () => {
  expect(finish(themed('english', 'give-2-take-3', 1, 4))).toEqual({
    puzzles: [],
    shortfall: 'not-found',
  });
});
