import { expect, test } from 'vitest';
import { commonestMistake, gradeOf } from '../core/judge/grades';
import { markTries } from './exercise-jobs';
import { makeCsv } from '../core/notation/csv';
import { pack } from '../core/notation/packing';
import { catching } from '../core/problem';
import { exerciseKey, formerKey } from '../core/sets/entry';
import { finish } from '../core/tasks/task';
import { findHandIns, hashOfHandIn } from '../core/class/hand-in-link';
import { isSameSet, merged } from '../core/class/merge';
import { parseArrival, resolved, slimEntry, withKeysOnly } from '../core/class/register';

const entryOf = (rules, size, fen) => ({ title: '', note: '', draw: '', rules, size, fen });
const SHOT = entryOf('international', 10, 'W:We5,f4,g3:Bc7,g7,j10');
const CAPTURE = entryOf('papista', 8, 'W:WKa1:Bc3,f4');
const SOLUTION = 'e5,f6 g7,e5 f4,d6,b8';

const handIn = (name, at, entries, steps) => ({
  version: 2,
  name: 'Shots',
  entries,
  pupils: [{ name, at, steps }],
  roll: '',
});

test('tries are judged again', () => {
  const tries = [
    SOLUTION,
    'e5,f6 g7,e5',
    'g3,h4',
    'e5,e6',
    'f4,d6,b8',
    'g3,h4 f4,d6,b8',
    'solved',
    '',
    'z99,a1',
  ];
  const [marks] = finish(markTries([SHOT], [tries]));
  expect(tries.map((step) => marks.get(step).verdict)).toEqual([
    'solved',
    'onward',
    'wrong',
    'illegal',
    'illegal',
    'wrong',
    'illegal',
    'illegal',
    'illegal',
  ]);
  const byPupil = [
    ['e5,f6 g7,e5', SOLUTION, 'e5,e6'],
    ['?1', SOLUTION, 'e5,e6'],
    ['g3,h4', SOLUTION],
    ['e5,e6', 'g3,h4'],
    [],
  ];
  expect(byPupil.map((steps) => gradeOf(steps, marks))).toEqual([
    'at-once',
    'helped',
    'helped',
    'unsolved',
    'untried',
  ]);
  expect(commonestMistake(byPupil, marks)).toEqual({ mark: marks.get('g3,h4'), count: 2 });
});

test('handing in twice keeps one row and every try, also after the set was reordered', () => {
  const first = handIn('Ana', 1, [SHOT], [['g3,h4']]);
  const second = handIn(
    ' ana',
    2,
    [CAPTURE, { ...SHOT, title: 'New' }],
    [['a1,e5,g3'], [SOLUTION]],
  );
  expect(isSameSet(first, second)).toBe(true);
  expect(isSameSet(first, handIn('Ben', 1, [CAPTURE], [[]]))).toBe(false);
  const both = merged(first, second);
  expect(both.pupils).toEqual([{ name: 'Ana', at: 2, steps: [['g3,h4', SOLUTION], ['a1,e5,g3']] }]);
  expect(merged(merged(both, first), second)).toEqual(both);
  expect(merged(second, first).pupils[0].steps[1]).toEqual(['g3,h4', SOLUTION]);
});

test('a released hand-in opens with its marks', () => {
  const steps = ['g3,h4', '?1', 'e5,f6', 'e5,f6 f4,d6,b8'];
  const { pupils } = parseArrival({ ...handIn('Ana', 1, [SHOT], [steps]), version: 1 });
  const [tries] = pupils[0].steps;
  const [marks] = finish(markTries([SHOT], [tries.toSpliced(1, 1)]));
  expect(tries.map((step) => marks.get(step)?.verdict)).toEqual([
    'wrong',
    undefined,
    'onward',
    'solved',
  ]);
  expect([gradeOf(tries, marks), gradeOf(tries.slice(2), marks)]).toEqual(['helped', 'at-once']);
});

test('a hand-in keeps the result that says whose side the pupil has', () => {
  const game = { ...SHOT, tags: '[White "Ana"][Result "0-2"]' };
  const [before, after] = [SHOT, slimEntry(game)].map((entry) => handIn('Ana', 1, [entry], [[]]));
  expect(merged(before, after).entries).toEqual([{ ...SHOT, tags: '[Result "0-2"]' }]);
});

test('a comment, a mark or a drawing leaves an exercise the same, and a goal does not', () => {
  const key = exerciseKey({ ...SHOT, moves: '1. 28-23 19x28' });
  expect(exerciseKey({ ...SHOT, note: 'Look', moves: '1. 28-23 {A gift} 1... 19x28' })).toBe(key);
  expect(exerciseKey({ ...SHOT, moves: '1. 28-23! $14 19x28?' })).toBe(key);
  expect(formerKey({ ...SHOT, moves: '1. 28-23 19x28' })).toBe(key);
  expect(exerciseKey({ ...SHOT, moves: '1. 28-23 19x28', goal: 'win' })).not.toBe(key);
});

test('hand-ins are found in a letter, folded or encoded, beside damaged ones', () => {
  const link = `https://school.test/dama/${hashOfHandIn(handIn('Ana', 1, [SHOT], [[SOLUTION]]))}`;
  const letter = [
    `Dear teacher, here it is: <${link}>.`,
    `> ${link.match(/.{1,60}/g).join('\r\n> ')}\nThanks`,
    link
      .replace('=', '=3D')
      .match(/.{1,75}/g)
      .join('=\r\n'),
    `https://filter.test/?url=${encodeURIComponent(link)}&x=1`,
    `${link.slice(0, -20)}\nBye`,
    `#/class?in=${pack({ version: 3 })}`,
    `#/class?in=${pack(handIn('Ana', 1, [SHOT], [['a'.repeat(300_000)]]))}`,
    `#/class?in=${pack(handIn(' ', 1, [SHOT], []))}`,
  ].join('\n\n');
  expect(
    [...findHandIns(letter)].map(
      ({ handIn: { value, problem } }) => problem?.kind ?? value.pupils[0].name,
    ),
  ).toEqual([
    'Ana',
    'Ana',
    'Ana',
    'Ana',
    'bad-hand-in',
    'newer-version',
    'large-hand-in',
    'bad-hand-in',
  ]);
});

test('a code that names its positions by key needs them on the device', () => {
  const whole = handIn('Ana', 1, [SHOT], [[SOLUTION]]);
  const short = parseArrival(withKeysOnly(whole));
  expect(resolved(short, new Map([[exerciseKey(SHOT), SHOT]]))).toEqual(whole);
  expect(catching(() => resolved(short, new Map())).problem.kind).toBe('foreign-hand-in');
});

test('a name stays text in a spreadsheet', () => {
  expect(makeCsv([['=1+1', '@a', 'a;"b"', 3]], ';')).toBe(`'=1+1;'@a;"a;""b""";3\r\n`);
});
