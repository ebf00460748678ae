import { rowsOf } from '../core/class/rows';
import { parseNames } from '../core/class/names';
import { courseFor } from '../core/lessons/course-files';
import { mainLine } from '../core/game/study';
import { parseStudyEntry } from '../core/sets/study-entry';
import { tryStep } from '../core/class/steps';
import { unpack } from '../core/notation/packing';
import { expect, test } from 'vitest';
import { commonestMistake, gradeOf } from '../core/judge/grades';
import { importTexts } from './import-job';
import { isWait } from './job';
import { markTries } from './exercise-jobs';
import { makeCsv } from '../core/notation/csv';
import { pack } from '../core/notation/packing';
import { catching } from '../core/problem';
import { exerciseKey, formerKey } from '../core/sets/entry';
import { finish } from '../core/tasks/task';
import { findHandIns, hashOfHandIn, packHandIn, unpackHandIn } from '../core/class/hand-in-link';
import { covers, merged } from '../core/class/merge';
import { parseArrival, resolved, slimEntry } from '../core/class/register';

const entryOf = (rules, size, fen) => ({ title: '', note: '', draw: '', rules, size, fen });
const SHOT = entryOf('international', 10, 'W:We5,f4,g3:Bc7,g7,j10');
const CAPTURE = entryOf('papista', 8, 'W:WKa1:Bc3,f4');
const SOLUTION = 'e5,f6 g7,e5 f4,d6,b8';

const handIn = (name, at, entries, steps) => ({
  version: 2,
  name: 'Shots',
  entries,
  pupils: [{ id: name.trim().toLowerCase(), name, at, steps }],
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
  expect(covers(second, first)).toBe(true);
  expect(covers(first, handIn('Ben', 1, [CAPTURE], [[]]))).toBe(false);
  const both = merged(first, second);
  expect(both.pupils).toMatchObject([
    { name: 'Ana', at: 2, steps: [['g3,h4', SOLUTION], ['a1,e5,g3']] },
  ]);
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
  ).toEqual(['Ana', 'Ana', 'Ana', 'bad-hand-in', 'newer-version', 'large-hand-in', 'bad-hand-in']);
});

test('a code that names its positions by key needs them on the device', () => {
  const whole = handIn('Ana', 1, [SHOT], [[SOLUTION]]);
  const short = unpackHandIn(packHandIn(whole, false));
  expect(resolved(short, (key) => (key === exerciseKey(SHOT) ? SHOT : undefined)).entries).toEqual([
    SHOT,
  ]);
  expect(catching(() => resolved(short, () => undefined)).problem.kind).toBe('foreign-hand-in');
});

test('a name stays text in a spreadsheet', () => {
  expect(makeCsv([['=1+1', '@a', 'a;"b"', 3]], ';')).toBe(`'=1+1;'@a;"a;""b""";3\r\n`);
});

test('a pupil is held to the positions of their last hand-in, and one that stands twice counts twice', () => {
  const other = { ...CAPTURE, fen: 'W:WKa1:Bd4' };
  const table = merged(
    handIn('Ana', 1, [SHOT, CAPTURE, CAPTURE], [[], [], []]),
    handIn('Ben', 2, [other, CAPTURE, CAPTURE], [[], [], []]),
  );
  expect(table.entries).toEqual([SHOT, CAPTURE, CAPTURE, other]);
  expect(table.pupils.map(({ given, steps }) => given ?? steps.length)).toEqual([3, [3, 1, 2]]);
});

test('Joao and João are one row of two sheets', () => {
  const table = merged(
    handIn('João', 1, [SHOT], [['g3,h4']]),
    handIn('Joao', 2, [SHOT], [[SOLUTION]]),
  );
  expect(rowsOf(table).map(({ name, sheets, work }) => [name, sheets.length, work.steps])).toEqual([
    ['João', 2, [['g3,h4', SOLUTION]]],
  ]);
});

test.each([
  ['Ana\r\n\r\n Rui \n', ['Ana', 'Rui']],
  ['Ana, Rui; Eva', ['Ana', 'Rui', 'Eva']],
  ['1. Ana\n2) Rui\n3\tEva\tSousa\n- Ivo', ['Ana', 'Rui', 'Eva Sousa', 'Ivo']],
  ['Silva, Ana\nAna\nana', ['Silva, Ana', 'Ana', 'ana (2)']],
])('the list %j is read', (text, names) => {
  expect(parseNames(text)).toEqual(names);
});

test('a whole lesson with wrong tries fits 400 characters, and comes back the same', async () => {
  const { exercises } = (await courseFor('international'))[17];
  const steps = exercises.map((entry, i) => {
    const paths = mainLine(parseStudyEntry(entry).study.moves).map(({ move }) => move.path);
    return [...(i % 3 ? [] : ['g3,h4', '?1']), tryStep(paths.slice(0, 2)), tryStep(paths)];
  });
  const whole = {
    ...handIn('Ana', 1000, exercises.map(slimEntry), steps),
    source: 'international.18.exercises',
  };
  const hash = hashOfHandIn(whole);
  expect(hash.length).toBeLessThan(400);
  const [{ handIn: found }] = findHandIns(hash);
  const find = (key) => exercises.find((entry) => exerciseKey(entry).startsWith(key));
  expect(resolved(found.value, find).pupils[0].steps).toEqual(steps);
});

test('no packed word ends in a sign that programs leave out of a link', () => {
  const records = Array.from({ length: 2000 }, (_, i) => ({ name: `Pupil ${i * i}`, at: i }));
  const words = records.map(pack);
  expect(words.filter((word) => /[_-]$/.test(word))).toEqual([]);
  expect(words.map(unpack)).toEqual(records);
});

async function namesInMail(encoding, body, type = 'text/plain') {
  const text = `From: a@school.test\r\nContent-Type: ${type}\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}\r\n`;
  const job = importTexts([{ text, options: {}, screen: 'class' }]);
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return step.value[0].arrivals.map(({ pupils }) => pupils[0].name);
    if (isWait(step.value)) await step.value.until;
  }
}

test('a whole e-mail will do, however its body is encoded and wherever its lines break', async () => {
  const link = `https://school.test/${hashOfHandIn(handIn('Ana', 1, [SHOT], [[SOLUTION]]))}`;
  const base64 = (text) => btoa(text).replace(/.{76}/g, '$&\r\n');
  expect(await namesInMail('base64', base64(`Hello\n${link}\nBye`))).toEqual(['Ana']);
  expect(await namesInMail('base64', base64(`<a href="${link}">My work</a>`), 'text/html')).toEqual(
    ['Ana'],
  );
  for (let offset = 0; offset < 76; offset++) {
    const lines = `${'x'.repeat(offset)} ${link}`.replace('=', '=3D').match(/(=3D|.){1,73}/g);
    expect(await namesInMail('quoted-printable', lines.join('=\r\n')), `offset ${offset}`).toEqual([
      'Ana',
    ]);
  }
});
