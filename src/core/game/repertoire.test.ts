import { expect, test } from 'vitest';
import { entryOf, exercise } from '../../testing/exercises';
import { isDoubted } from '../judge/author';
import { makeRoute, squareWriter } from '../notation/squares';
import { makeStudyEntry, parseStudyEntry } from '../sets/study-entry';
import { repertoireOf } from './repertoire';
import { mainLine } from './study';

const { study } = parseStudyEntry(
  entryOf('international', 'W:W31-50:B1-20', {
    moves:
      '1. 32-28 (1. 33-29 19-23 2. 35-30) 18-23 (1... 17-22 2. 28x17 11x22) 2. 38-32 (2. 37-32? 23-29) 12-18 3. 31-27 7-12',
  }),
);
const named = (moves) =>
  moves.map((move) => makeRoute(move, squareWriter(study.position))).join(' ');
const lines = (side) =>
  repertoireOf(study, side, isDoubted).map(
    ({ lead, study: own }) =>
      `${named(lead)} | ${named(mainLine(own.moves).map(({ move }) => move))}`,
  );

test('each branch of the other side is a line, and a second own move is given', () => {
  expect(lines('white')).toEqual([
    ' | 32-28 18-23 38-32 12-18 31-27',
    ' | 32-28 17-22 28x17',
    '33-29 19-23 | 35-30',
  ]);
});

test('the other side’s mistakes are lines too, so that their punishment is learnt', () => {
  expect(lines('black').toSorted()).toEqual([
    '32-28 17-22 28x17 | 11x22',
    '32-28 | 18-23 37-32 23-29',
    '32-28 | 18-23 38-32 12-18 31-27 7-12',
    '33-29 | 19-23',
  ]);
});

test('a line takes only the repertoire’s move, and counts no mistake for its other one', () => {
  const { fen, ...entry } = makeStudyEntry(repertoireOf(study, 'white', isDoubted)[0].study);
  const { tries } = exercise('international', fen, entry);
  expect(
    tries('33-29', '31-26', '32-28', '37-32', '38-32', '31-27').map((said) =>
      said.split(' ').slice(0, 2).join(' '),
    ),
  ).toEqual([
    'unsettled other-line',
    'wrong forgotten',
    'onward 18-23',
    expect.stringMatching(/^wrong/),
    'onward 12-18',
    'solved',
  ]);
});
