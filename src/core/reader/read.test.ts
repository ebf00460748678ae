import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { told } from '../../testing/reading';
import { studyOf } from '../game/study';
import { positions, SEED, solved } from '../../testing/positions';
import { READABLE, REFUSED } from '../../testing/spellings';
import { diagramOf } from '../board/diagram';
import { squareAt } from '../board/square';
import { RULES_IDS } from '../board/rule-sets';
import { makeEntry } from '../sets/entry';
import { makeSetFile } from '../school/backup';
import { packSet } from '../sets/set-link';
import { makeNativeFen } from '../notation/fen';
import { positionJson } from '../notation/json';
import { diagramQuery, makeHash } from '../notation/link';
import { makePdn } from '../pdn/write';
import { makeAnswer, makeQuery } from '../notation/prolog';
import { read, readStudies } from './read';

test.each(READABLE)('reads %j', (text, rules, expected) =>
  expect(told(text, { rules })).toEqual([expected]),
);

test.each(REFUSED)('refuses %j', (text, rules, cause) =>
  expect(told(text, { rules })).toEqual([expect.stringContaining(cause)]),
);

const SMALL = 'papista 8 W:WKc3:Be5,e7';

test.each([
  'Exercise 1: White to move\n\nW:WKc3:Be5,e7\n',
  'Plan B: White wins\nW:WKc3:Be5,e7',
  'Dama (draughts) exercise\r\n?– dama(8, 3/3, [5/5, % the first\r\n 5/7], L).\r\nL = [[4/8, [], [6/6, 4/8]]]\r\nyes',
  'Task: W : W K c3 : B e5 , e7 % by the book',
  'W:WKc3:Be5,\n  e7',
  'W:WKc3\n:Be5,e7',
  '"W:WKc3:Be5,e7";;;',
  '\ufeffW:WKC3:BE5,\u00a0E7',
  "[fen 'W:WKc3:Be5,e7']",
  'see https://example.org/dama/#/captures?rules=papista&size=8&fen=W%3AWKc3%3ABe5%2Ce7 today',
  '#/captures%3Frules%3Dpapista%26fen%3DW%3AWKc3%3ABe5%2Ce7',
])('reads %j', (text) => expect(told(text)).toEqual([SMALL]));

test.each(
  [
    ['', 'no position'],
    ['hello', '“hello” is not a position'],
    ['X:WKc3:Be5', 'side to move, W or B, not “X”'],
    ['W:WKc3:Be5:Be7', 'listed twice'],
    ['W:WKc3:Bd4;f6;g7', '“d4;f6;g7” is not a square'],
    ['W:WKc3:B"d4"', 'is not a square'],
    ['W:WKc3:Xe5', '“Xe5” is not a list'],
    ['W:WKc3:Be5 e7', '“e5 e7” is not a square'],
    ['W:WKc3:Bj10', 'j10 is off the 8 × 8 board'],
    [
      '% one\n\n  dama(8, 3/3, [5/5,, 5/7], L).',
      'Line 3, column 21: Expected “X/Y”, but found “,”',
    ],
    ['dama(8, 3/3, [5/5', 'ends too early'],
    ['[GameType "41"]\n[FEN "W:W1:B2"]', 'GameType 41'],
    ['[GameType "20]\n[FEN "W:W1:B2"]', 'not closed properly'],
    ['#/practice?set=AAAA', 'damaged'],
    ['{"format":"dama","version":4,"sets":[]}', 'newer version'],
    ['x'.repeat(10 * 2 ** 20 + 1), 'larger than 10 MB'],
  ].map(([text, cause]) => ({ text, cause })),
)('names the cause: $cause', ({ text, cause }) =>
  expect(told(text)).toEqual([expect.stringContaining(cause)]),
);

test('squares on a line of their own are not dropped in silence', () => {
  expect(told('W:WKc3:Be5\ne7,g5\nW:WKa1:B')[1]).toContain('“e7,g5” is not a position');
});

test('K3 is a king on square 3 or a man on column k, as the rest of the FEN says', () => {
  expect(told('W:WK3:B20', { rules: 'canadian' })).toEqual(['canadian 12 W:WKf12:Bc9']);
  expect(told('W:Wk3:Bg5', { rules: 'canadian' })).toEqual(['canadian 12 W:Wk3:Bg5']);
  expect(told('w:wk3:bb2', { size: 12 })).toEqual(['papista 12 W:Wk3:Bb2']);
});

test('a PDN file skips a game with a bad FEN, and loads the rest', () => {
  const file = [
    '[Event "One"]\n[GameType "20"]\n[FEN "W:W28:B23"]\n1. 28x19 {a note\n[with] W:W1:B2 in it} *',
    '[Event "Two"]\n[GameType "20"]\n1. 32-28 1-0',
    '[Event "Three"]\n[GameType "21"]\n[FEN "B:W33:B1"]\n*',
    '[Event "Four"] [GameType "25,W,8,8,A0,0"] [FEN "B:Wc3:Bd4"] 1... d4xb2 *',
  ].join('\r\n\r\n');
  expect(told(file)).toEqual([
    'international 10 W:We5:Bf6',
    expect.stringMatching(/^international 10 W:Wa1,a3,b2/),
    expect.stringMatching(/^Line 13, column 10: Square 33 .*\(Three\)/),
    'russian 8 B:Wc3:Bd4',
  ]);
});

const words = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc
    .array(
      fc.constantFrom(
        '"',
        '“',
        '”',
        '\\',
        ']',
        '[FEN "',
        '\n',
        '\r',
        '?',
        '{',
        '%',
        '&',
        '#',
        '+',
        ' ',
        'n',
        '</text><script>',
        'W:W1:B2',
      ),
    )
    .map((parts) => parts.join('')),
);
const diagrams = fc.record({
  position: positions(RULES_IDS, 30),
  title: words,
  note: words,
  shapes: fc.subarray([
    { from: squareAt(1, 1), to: squareAt(3, 3) },
    { from: squareAt(2, 4), to: squareAt(2, 4) },
  ]),
});
const only = (text, options) =>
  [...readStudies(text, options)]
    .filter(({ problem }) => !['uncrowned', 'repeated'].includes(problem?.kind))
    .map((reading) => {
      if (!reading.study) return reading;
      const { position, title, note, shapes } = reading.study;
      return { position, title, note, shapes };
    });

test('what Dama writes, it reads back the same', () => {
  fc.assert(
    fc.property(diagrams, words, (diagram, name) => {
      const { position } = diagram;
      const set = { name, entries: [makeEntry(diagram)] };
      expect(only(makePdn(studyOf(diagram)).repeat(2))).toEqual([diagram, diagram]);
      expect(only(`https://example.org/${makeHash('captures', diagramQuery(diagram))}`)).toEqual([
        diagram,
      ]);
      expect(only(makeNativeFen(position), { rules: position.rules })).toEqual([
        diagramOf(position),
      ]);
      expect(only(JSON.stringify(positionJson(position)))).toEqual([diagramOf(position)]);
      expect([...read(makeHash('practice', { set: packSet(set) }))].slice(1)).toEqual([
        { kind: 'set', set },
      ]);
      expect([...read(makeSetFile(set))]).toEqual([{ kind: 'set', set }]);
    }),
    { seed: SEED, numRuns: 400 },
  );
});

test('a query with its answer reads back, with the men in their order', () => {
  fc.assert(
    fc.property(positions(['papista']), (any) => {
      const pieces = new Map(
        [...any.pieces.keys(), squareAt(2, 2)]
          .toReversed()
          .map((square) => [square, square === squareAt(2, 2) ? 'white-king' : 'black-man']),
      );
      const position = { ...any, turn: 'white', pieces };
      const [back, ...rest] = only(
        `${makeQuery(position)}\n${[...makeAnswer(position, solved(position).routes())].join('')}`,
      );
      expect([[...back.position.pieces], rest]).toEqual([[...pieces], []]);
    }),
    { seed: SEED },
  );
});

test('mangled text gives positions or causes, and never an error', () => {
  const samples = [
    ...READABLE.map(([text]) => text),
    makeSetFile({ name: 'a', entries: [makeEntry(only('W:WKc3:Be5')[0])] }),
  ];
  const edits = fc.array(
    fc.tuple(
      fc.nat(),
      fc.nat(4),
      fc.oneof(
        words,
        fc.constantFrom(':', ',', '-', '(', '/*', '99999999999999999999', 'K', '[', 'dama('),
      ),
    ),
    { minLength: 1, maxLength: 4 },
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...samples),
      fc.constantFrom(...samples),
      edits,
      fc.constantFrom(...RULES_IDS),
      (first, second, changes, rules) => {
        let text = `${first}\n${second}`;
        for (const [at, length, insert] of changes)
          text = text.slice(0, at % text.length) + insert + text.slice((at % text.length) + length);
        const readings = told(text, { rules });
        expect(readings.length).toBeGreaterThan(0);
        expect(readings.join()).not.toMatch(/undefined|NaN/);
      },
    ),
    { seed: SEED, numRuns: 4000 },
  );
});
