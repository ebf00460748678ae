import { expect, test } from 'vitest';
import { parseSquares } from '../notation/squares';
import { askOf, isAnswerTo, promptOf, tallied } from './question';

const squares = (text) => parseSquares(text, 64);
const [a1, b3, c5, d4, e5] = squares('a1,b3,c5,d4,e5');
const start = { rules: 'english', size: 8, fen: 'W:Wc3,g3:Bd4,d6,f6,h8' };
const entry = { ...start, title: '', note: '', draw: '', moves: '' };
const knight = { kind: 'knight', size: 5, path: [a1] };

test('a move is asked with its position, the part that is made, and a square to reach', () => {
  const after = squares('c3,e5');
  expect(
    askOf({ kind: 'move', entry: { ...entry, goal: 'reach:e5' }, after, isFlipped: true }),
  ).toEqual({ kind: 'move', ...start, after, isFlipped: true, wanted: e5 });
  expect(askOf({ kind: 'move', entry: { ...entry, goal: 'win' }, isFlipped: false })).toEqual({
    kind: 'move',
    ...start,
    after: [],
    isFlipped: false,
  });
});

test('queens and a knight are asked with the squares that are wanted', () => {
  expect(askOf({ kind: 'queen', size: 5, fixed: [a1], oneOf: [b3] })).toEqual({
    kind: 'queen',
    size: 5,
    queens: [a1],
    wanted: [b3],
  });
  const goal = { from: a1, jumps: 2, via: [{ jump: 1, square: b3 }] };
  expect(
    [undefined, goal, { ...goal, to: c5 }].map((own) => askOf({ ...knight, goal: own })),
  ).toEqual([[], [b3], [b3, c5]].map((wanted) => ({ ...knight, wanted })));
});

test('a knight that is not on the board is asked where it starts', () =>
  expect([{ kind: 'queen' }, knight, { ...knight, path: [] }].map(promptOf)).toEqual([
    'queen',
    'knight',
    'start',
  ]));

test('an answer to queens or a knight is one square of the board', () =>
  expect(['e5', '', 'a1,b3', 'f6'].map((path) => isAnswerTo(knight, squares(path)))).toEqual([
    true,
    false,
    false,
    false,
  ]));

test('an answer to a move is a finished one, which goes on from the part that is made', () => {
  const answers = (after, ...paths) =>
    paths.map((path) =>
      isAnswerTo({ kind: 'move', ...start, after: squares(after) }, squares(path)),
    );
  expect(answers('', 'c3,e5,c7', 'c3,e5,g7', 'c3,e5', 'c3', 'c3,z9')).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(answers('c3,e5,c7', 'c3,e5,c7', 'c3,e5,g7')).toEqual([true, false]);
});

test('the commonest answer comes first, and equals in the board’s order', () =>
  expect(tallied([[a1, d4], [e5], [a1, b3], [e5]])).toEqual([
    { path: [e5], count: 2 },
    { path: [a1, b3], count: 1 },
    { path: [a1, d4], count: 1 },
  ]));
