import { describe, expect, test } from 'vitest';
import { solved } from '../../testing/positions';
import { isKing } from '../board/piece';
import { squaresOf } from '../board/position';
import { columnOf, distance, rowOf } from '../board/square';
import { obstaclesAfter } from '../rules/faults';
import { gridOf } from '../rules/grid';
import { chainAlong } from '../rules/chain';
import { straySquares } from '../rules/layout';
import { legalMoves } from '../rules/moves';
import { otherCaptures } from '../rules/other-captures';
import { replayOf } from '../rules/replay';
import { RULE_SETS, RULES_IDS } from '../board/rule-sets';
import { finish } from '../tasks/task';
import { demonstratedMove, ruleStepsFor } from './rule-steps';

const verdicts = (position, move) =>
  finish(otherCaptures(position, move)).others.map(({ verdict }) => verdict);
const movers = (position, move) => replayOf(position, move.path).movers.map(isKing);
const takesAll = (position, move) => move.taken.length === squaresOf(position, 'black').length;
const longest = (position, rules) =>
  Math.max(...legalMoves(gridOf(position, rules)).map(({ taken }) => taken.length));

/** Each motif must hold of every move that the exercise accepts. */
const MOTIFS = {
  quiet: (_, { path, taken }) => taken.length === 0 && distance(path[0], path[1]) === 1,
  'takes-one': (_, { taken }) => taken.length === 1,
  'takes-several': (position, move) => move.taken.length > 1 && takesAll(position, move),
  backward: (_, { path, taken }) => taken.length > 0 && rowOf(path[1]) < rowOf(path[0]),
  'not-backward': (position, { path }) =>
    obstaclesAfter(position, [path[0]]).some(({ kind }) => kind === 'backward'),
  'spares-king': (position, { path }) =>
    obstaclesAfter(position, [path[0]]).some(({ kind }) => kind === 'man-takes-king'),
  'along-a-line': (_, { path, taken }) =>
    taken.length > 0 &&
    (rowOf(path[0]) === rowOf(path[1]) || columnOf(path[0]) === columnOf(path[1])),
  'guarded-pair': (position, { path, taken }) =>
    taken.length === 1 &&
    obstaclesAfter(position, [path[0]]).some(({ kind }) => kind === 'two-in-a-row'),
  crowns: (position, move) => !movers(position, move)[0] && move.king,
  'crowned-midway': (position, move) => movers(position, move).join() === 'false,true,true',
  'stays-a-man': (position, move) =>
    rowOf(move.path[1]) === position.size && !move.king && takesAll(position, move),
  'from-afar': (_, { path, taken }) => taken.length === 1 && distance(path[0], taken[0]) > 1,
  'landing-matters': (position, move) =>
    move.taken.length === 2 &&
    chainAlong(position, [move.path[0]]).options().length >
      solved(position).graph.continuations([move.path[0]]).length,
  'cannot-turn-back': (position, move) =>
    move.taken.length === 1 &&
    chainAlong(position, move.path, {
      ...RULE_SETS[position.rules],
      turnBack: true,
      lifting: 'at-once',
    }).options().length > 0,
  'turns-back': (position, move) =>
    takesAll(position, move) &&
    longest(position, { ...RULE_SETS[position.rules], turnBack: false }) === 1,
  'most-is-forced': (position, move) => /^(pieces|value)$/.test(verdicts(position, move).join()),
  'shorter-is-allowed': (position, move) => verdicts(position, move).join() === 'also-allowed',
  'king-must-capture': (position, move) =>
    move.taken.length === 1 && verdicts(position, move).includes('byKing'),
  'king-must-be-taken': (position, move) =>
    move.taken.every((square) => isKing(position.pieces.get(square))) &&
    /kings|value/.test(verdicts(position, move).join()),
  ring: (position, move) =>
    takesAll(position, move) &&
    [...solved(position).routes()].some(({ path }) => path[0] === path.at(-1)),
  'lifting-matters': (position) =>
    ['at-once', 'at-end']
      .map((lifting) => longest(position, { ...RULE_SETS[position.rules], lifting }))
      .join() === '4,3',
};

describe.each(RULES_IDS)('the rule steps of %s', (rules) => {
  test.each(ruleStepsFor(rules))('$id shows $motif', ({ motif, demonstration, exercise }) => {
    const best = [...solved(exercise).routes()];
    const accepted = best.length > 0 ? best : legalMoves(gridOf(exercise));
    expect(accepted.length).toBeGreaterThan(0);
    expect(accepted.filter((move) => !MOTIFS[motif](exercise, move))).toEqual([]);
    expect(MOTIFS[motif](demonstration, demonstratedMove(demonstration))).toBe(true);
    expect([demonstration, exercise].flatMap(straySquares)).toEqual([]);
  });
});

test('steps that do not apply are left out', () => {
  const ids = (rules) => ruleStepsFor(rules).map(({ id }) => id);
  expect(ids('english')).not.toContain('flight');
  expect(ids('papista')).not.toContain('backward');
  expect(ids('russian')).toContain('passing');
});
