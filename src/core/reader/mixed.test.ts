import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { positions, SEED } from '../../testing/positions';
import { studiesIn, told, withoutCrowningNotes } from '../../testing/reading';
import { diagramOf } from '../board/diagram';
import { squaresOf } from '../board/position';
import { squareName } from '../board/square';
import { studyOf } from '../game/study';
import { makeFen, makeNativeFen } from '../notation/fen';
import { positionJson } from '../notation/json';
import { diagramQuery, makeHash } from '../notation/link';
import { makePdn } from '../pdn/write';
import { makeEntry } from '../sets/entry';
import { makeSetFile } from '../school/backup';
import { packSet } from '../sets/set-link';
import { read, readStudies } from './read';

const ENGLISH_KING = 'english 8 W:WKa1:Bd4';
const BRAZILIAN = 'brazilian 8 W:WKa1:Bd4';
const PAPISTA = 'papista 8 W:WKa1:Bd4';
const SHOT = 'international 10 W:We5:Bf6';
const BOOK = 'international 10 W:WKa1,d4,e5:Bf6,g7';
const json = { rules: 'english', size: 8, fen: 'W:WKa1:Bd4' };
const file = makeSetFile({
  name: 'Monday',
  entries: [0, 1].map(() => ({ ...json, title: '', note: '', draw: '' })),
});
const containing = (text) => expect.stringContaining(text);

test.each([
  [JSON.stringify([json]), [ENGLISH_KING]],
  [JSON.stringify([json, json], undefined, 2), [ENGLISH_KING, ENGLISH_KING]],
  [JSON.stringify({ ...json, routes: [{ path: ['a1'] }] }, undefined, 2), [ENGLISH_KING]],
  [JSON.stringify({ week: 'one', positions: [json] }, undefined, 2), [ENGLISH_KING]],
  ['{"fen":"W:WKa1:Bd4","rules":"English"}', [ENGLISH_KING]],
  ['brazilian 8x8 W:WKa1:Bd4\n1 capture, 4 routes\na1xe5\na1xf6\nW:WKa1:Bd4', [BRAZILIAN, PAPISTA]],
  ['\u001b[1mbrazilian 8x8\u001b[0m W:WKa1:Bd4', [BRAZILIAN]],
  ['Rules: Brazilian\nOne\nW:WKa1:Bd4\nTwo\nW:WKa1:Bd4', [BRAZILIAN, BRAZILIAN]],
  ['Exercise 1 (Brazilian rules)\nW:WKa1:Bd4\nEnglish class\nW:WKa1:Bd4', [BRAZILIAN, PAPISTA]],
  ["$ dama solve 'W:WKa1:Bd4' --rules brazilian", [BRAZILIAN]],
  ['W:WKa1:Bd4 (brazilian)', [BRAZILIAN]],
  ['english,8,"W:WKa1:Bd4"\n"W:WKa1:Bd4",brazilian,8', [ENGLISH_KING, BRAZILIAN]],
  ['Rules: klingon\nW:WKa1:Bd4', [containing('“klingon” is not a known'), PAPISTA]],
  [
    'dama(8 3/3,[5/5],L).\ndama(8,1/1,[4/4],L).',
    [containing('Line 1, column 8: Expected “,”'), PAPISTA],
  ],
  ['dama(8,3/3,[5/5\ndama(8,1/1,[4/4],L).', [containing('Line 1'), PAPISTA]],
  ['dama(8 3/3,\n [5/5],\n L).\nW:WKa1:Bd4', [containing('Line 1'), PAPISTA]],
  ['dama 8, 3/3, [5/5]\nW:WKa1:Bd4', [containing('Line 1'), PAPISTA]],
  ['WKa1 Bd4\nW:WKa1:Bd4', [containing('Line 1'), PAPISTA]],
  ['dama(N,3/3,[5/5],L).', [containing('size must be from 4 to 64, not “N”')]],
  ['dama(8,1/1,[4/4],L).\nL = [[5/5, [],\n  [5/5]]].\ndama(8,1/1,[4/4],L).', [PAPISTA, PAPISTA]],
  [`W:WKa1:Bd4\n${file}W:WKa1:Bd4`, [PAPISTA, ENGLISH_KING, ENGLISH_KING, PAPISTA]],
  [`[GameType "20"][FEN "W:W28:B23"]\n1. 28x19\n${JSON.stringify(json)}`, [SHOT, ENGLISH_KING]],
  [
    'http://a.example/#/captures?fen=W:WKa1:Bd4 http://a.example/#/captures?rules=english&fen=W:WKa1:Bd4',
    [PAPISTA, ENGLISH_KING],
  ],
  [
    '[one](http://a.example/#/captures?fen=W:WKa1:Bd4), and W:WKa1:Bd4 W:WKa1:Bd4',
    [PAPISTA, PAPISTA, PAPISTA],
  ],
  [
    '[GameType "20"] [FEN "W:W28:B23"] 1. 28x19 * [GameType "21"] [FEN "B:W14:B9"] 1. 9x18 *',
    [SHOT, 'english 8 B:Wc5:Bb6'],
  ],
  ['[FEN "W:WKa1:Bd4"]\n\n[GameType "21"]\n[FEN "W:WKa1:Bd4"]', [PAPISTA, ENGLISH_KING]],
  ['[GameType "99"][FEN "W:W28:B23"]', [SHOT]],
  ['lidraughts.org/analysis/fromPosition/W:W28:B23', [SHOT]],
  ['[GameType "98"][FEN "W:W28:B23"]', [SHOT, containing('cannot play Antidraughts')]],
  ['lidraughts.org/editor/breakthrough/W:W28:B23', [SHOT, containing('cannot play Breakthrough')]],
  [
    'international ?:W28:B23',
    [SHOT, containing('Note: Line 1, column 15: The side to move is not given')],
  ],
  [
    '[GameType "21,W,8,8,N1,1"][FEN "W:WKa1:Bd4"]',
    [ENGLISH_KING, containing('the usual “21,B,8,8,N1,0”')],
  ],
  ['International\nWhite: 28, 32, K46\nBlack: 19, 23\nWhite to play', [BOOK]],
  [
    'International\nWhite to play and win.\nWhite (3): 28 32, king on 46; Black (2): 19 and 23.',
    [BOOK],
  ],
  ['Brancas: Ka1\nPretas: d4\nJogam as pretas', ['papista 8 B:WKa1:Bd4']],
  ['White: Ka1\nBlack: d4', [PAPISTA, containing('side to move is not given')]],
  ['White: Ka1, d4\nW:WKa1:Bd4', [containing('only one side'), PAPISTA]],
  ['White: Ka1, ?4\nBlack: d4', [containing('“?4” is not a square'), containing('only one side')]],
  ['White: Smith\nW:WKa1:Bd4', [PAPISTA]],
  ['http://a.example/#/queens?size=6', [containing('holds no draughts position')]],
  ['{"name":"Ann"}', [containing('holds no position')]],
])('%j', (text, expected) => expect(told(text)).toEqual(expected));

test('a damaged export says where and what, and what is whole in it still loads', () => {
  expect(told(file.replace('"size":8,', '"size":8'))).toEqual([
    containing('Line 3, column 89: The JSON is damaged here: expected }'),
    containing('Line 3'),
    ENGLISH_KING,
  ]);
  expect(told(file.slice(0, file.lastIndexOf('"title"')))).toEqual([
    containing('ends too early'),
    ENGLISH_KING,
  ]);
  expect(told(file.replace('Bd4', 'Bz9'))).toEqual([
    ENGLISH_KING,
    containing('Set “Monday”, position 1: z9 is off'),
  ]);
  expect(told(file.replace('"fen"', '"fun"'))).toEqual([
    ENGLISH_KING,
    containing('position 1: This data is damaged: “fen”'),
  ]);
});

test('a link to any screen is offered, with what it holds', () => {
  const kinds = (text) => [...read(text)].map(({ kind }) => kind);
  expect(kinds('see http://a.example/#/knight?from=a1&jumps=2 and #/queens')).toEqual([
    'link',
    'link',
  ]);
  expect(kinds('#/play?rules=english&moves=11-15')).toEqual(['link', 'study']);
});

test('no control code of the input reaches a message', () => {
  expect(told('\u001b]0;x\u0007 title\nW:W\u001b[2Jz').join()).not.toMatch(/\p{Cc}/u);
});

test('a megabyte on one line is read whole', () => {
  const [study] = studiesIn(`[GameType "20"] 1. 32-28 ${'{c} '.repeat(250_000)}19-23 *`);
  expect(study.moves[0].children).toHaveLength(1);
  expect(studiesIn('W:WKa1:Bd4 '.repeat(20_000))).toHaveLength(20_000);
});

const setOf = (position) => ({ name: 'A set', entries: [makeEntry(diagramOf(position))] });
const heading = ({ rules, size }) => `${rules} ${size}x${size}`;
const listed = (position, colour) =>
  squaresOf(position, colour)
    .map((square) => (position.pieces.get(square).endsWith('king') ? 'K' : '') + squareName(square))
    .join(', ');

const FORMS = [
  (position) => `${heading(position)} ${makeNativeFen(position)}`,
  (position) => `${heading(position)}: "${makeFen(position)}"`,
  (position) => JSON.stringify(positionJson(position)),
  (position) => JSON.stringify([positionJson(position)], undefined, 2),
  (position) => makePdn(studyOf(diagramOf(position))),
  (position) => makePdn(studyOf(diagramOf(position))).replaceAll('\n', ' '),
  (position) => `https://a.example/${makeHash('captures', diagramQuery(diagramOf(position)))}`,
  (position) => makeHash('practice', { set: packSet(setOf(position)) }),
  (position) => makeSetFile(setOf(position)),
  (position) =>
    `${heading(position)} White: ${listed(position, 'white')}\nBlack: ${listed(position, 'black')}\n${position.turn} to play.`,
];
const BETWEEN = [
  '\n',
  '\r\n\r\n',
  ' \n',
  '\nThe next one:\n',
  '\n% a remark\n',
  '\n2. A harder one\n',
];
const bothSides = positions().filter((position) =>
  ['white', 'black'].every((side) => squaresOf(position, side).length > 0),
);
const parts = fc.array(
  fc.record({
    position: bothSides,
    form: fc.constantFrom(...FORMS),
    gap: fc.constantFrom(...BETWEEN),
  }),
  { minLength: 1, maxLength: 5 },
);
const lineOf = (position) => `${position.rules} ${position.size} ${makeFen(position)}`;

test('every position put into a mixed text comes out, under its own rules', () => {
  fc.assert(
    fc.property(parts, (all) => {
      const text = all.map(({ position, form, gap }) => gap + form(position)).join('');
      expect(withoutCrowningNotes(told(text))).toEqual(all.map(({ position }) => lineOf(position)));
    }),
    { seed: SEED, numRuns: 1000 },
  );
});

test('where one position is damaged, it is read or named in a problem, and the others come out', () => {
  const damage = fc.tuple(
    fc.nat(),
    fc.nat(),
    fc.constantFrom('', '', ' ', ';', 'z', '"', ']', '9'),
  );
  fc.assert(
    fc.property(parts, damage, (all, [which, where, put]) => {
      const texts = all.map(({ position, form }) => form(position));
      const broken = which % all.length;
      const at = where % texts[broken].length;
      texts[broken] = texts[broken].slice(0, at) + put + texts[broken].slice(at + 1);
      const text = texts.map((own, i) => all[i].gap + own).join('');
      const readings = [...readStudies(text)];
      const lines = readings
        .filter(({ study }) => study)
        .map(({ study }) => lineOf(study.position));
      expect(lines, text).toEqual(
        expect.arrayContaining(all.toSpliced(broken, 1).map(({ position }) => lineOf(position))),
      );
      expect(
        lines.length >= all.length || readings.some(({ kind }) => kind === 'skipped'),
        text,
      ).toBe(true);
    }),
    { seed: SEED, numRuns: 3000 },
  );
});
