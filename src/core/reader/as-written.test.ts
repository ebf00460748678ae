import { expect, test } from 'vitest';
import { studiesIn, told } from '../../testing/reading';
import { mainLine } from '../game/study';
import { listsIn, screenAsked } from '../lecture/pasted';
import { makeNativeFen, parseFen } from '../notation/fen';
import { makeShapes } from '../notation/squares';
import { statedOutcome } from '../pdn/result';
import { makeMovetext } from '../pdn/write';
import { readStudies } from './read';

const INTERNATIONAL = { rules: 'international' };
const kindsIn = (text, options) => [...readStudies(text, options)].map(({ kind }) => kind);

test.each([
  ['American/English', 'english'],
  ['Anglo American', 'english'],
  ['Portuguese/Spanish', 'portuguese'],
  ['Russian Draughts', 'russian'],
  ['Pool Checkers', 'pool'],
  ['Frysk!', 'frisian'],
])('the variant %s is %s', (name, rules) =>
  expect(told(`[Variant "${name}"] *`)).toEqual([expect.stringMatching(`^${rules} `)]),
);

test.each([
  ['[Variant "American/English"]', 'english'],
  ['[GameType "32"] [Variant "American/English"]', 'english'],
  ['[GameType "27"] [Variant "Pool"]', 'pool'],
])("playstrategy's %s has White first, and P1 and P2 as players", (tags, rules) => {
  const text = `[P1 "Ana"] [P2 "Rui"] ${tags} 1. c3-d4 f6-g5 2. g3-h4 b6-a5 *`;
  const [{ title, position, moves }] = studiesIn(text);
  expect(kindsIn(text)).toEqual(['study']);
  expect([title, position.rules, position.turn, mainLine(moves).length]).toEqual([
    'Ana – Rui',
    rules,
    'white',
    4,
  ]);
});

test.each([
  ['c3-d4', 'white'],
  ['11-15', 'black'],
])('where P1 opens with %s and wins, %s has won', (move, winner) => {
  const [{ tags, title }] = studiesIn(`[P1 "Ana"] [P2 "Rui"] [Variant "American"] 1. ${move} 1-0`);
  expect([title, statedOutcome(tags, 'english')]).toEqual(['Ana – Rui', winner]);
});

test.each([
  [
    'english',
    '[FEN "W:Wa3,g1:Bb4,d6,h8"] 1. a3xc5 {a} c5xe7! 2. h8-g7 g1-h2 *',
    '1... 21x14x7! {a} 2. 4-8 32-28',
  ],
  ['international', 'W:W32:B27,17,8,5\n1. 32x21 21x12 2. 12x3 5-10', '1. 32x21x12x3 5-10'],
  ['russian', '[Event "x"] 1. ed4 ba5 2. dc5 d:b4 *', '1. e3-d4 b6-a5 2. d4-c5 d6xb4'],
  ['russian', '1.сd4 f-е5 2.d:f6 g:е5', '1. c3-d4 f6-e5 2. d4xf6 g7xe5'],
  ['russian', 'W:Wb2:Bc3,c5,h8\n1. b:b6 hg7', '1. b2xd4xb6 h8-g7'],
  ['russian', 'W:Wb2:Bc3,c5,h8\n1. b:d4:b6', '1. b2xd4xb6'],
  ['english', '1)11-15, 23-19; 2)10-14, 19x10;', '1. 11-15 23-19 2. 10-14 19x10'],
  ['english', '(1) 11–15, 23–19;\n(2) 8–11.', '1. 11-15 23-19 2. 8-11'],
  ['english', '11-15, 23-19, 8-11', '1. 11-15 23-19 2. 8-11'],
  ['english', '11-15\n23-19\n9-13', '1. 11-15 23-19 2. 9-13'],
  ['english', '1\t11-15\t23-19\n2\t10-14\t19x10', '1. 11-15 23-19 2. 10-14 19x10'],
  ['english', '1: 11-15 23-19 2: 10-14 19x10', '1. 11-15 23-19 2. 10-14 19x10'],
  ['english', '1 - 11-15, 23-19; 2 - 8-11', '1. 11-15 23-19 2. 8-11'],
  ['english', '1.º 11-15 23-19 2º 8-11 1:0', '1. 11-15 23-19 2. 8-11'],
  ['english', '1. 11-15 23-19 2. 8-11!flagfell', '1. 11-15 23-19 2. 8-11! {flagfell}'],
  ['russian', '1. cd4 ba5 2. dc5 X', '1. c3-d4 b6-a5 2. d4-c5 {X}'],
  ['english', '1.) 11-15 (1. 9-13) 23-19', '1. 11-15 (1. 9-13) 1... 23-19'],
  ['english', '1. 11-15 23-19 2. 8-11flagfell', '1. 11-15 23-19 2. 8-11 {flagfell}'],
  ['english', '1. 11-15a 23-19время 0-1', '1. 11-15 {a} 1... 23-19 {время}'],
  ['international', '1. 32-28□ 19-23!⨀ 2. 28x19 N ⩲ *', '1. 32-28 $7 19-23! $22 2. 28x19 $146 $14'],
])('%s: %s', (rules, text, moves) => {
  expect(kindsIn(text, { rules })).toEqual(['study']);
  expect(makeMovetext(studiesIn(text, { rules })[0])).toBe(moves);
});

test('a short move that two pieces could make is noted, and an illegal one has its reason', () => {
  expect(told('W:We3,Ke5:Bh6\n1. ed4', { rules: 'russian' })[1]).toContain('It is read as e3-d4');
  expect(told('[GameType "25"] [FEN "W:Wd4:Bh6"] 1. de3 *')[1]).toMatch(
    /de3 is not legal.*cannot move that far/,
  );
});

test.each([
  '[GameType "25"]\n\n1. Nf3 Nf6 *',
  '[GameType "20"]\n1. 8877 7766\n[Event "Next"] *',
  '[GameType "20"] 1. 32-28 19-23\n2. 28/19 14/23',
  '[GameType "20"] 1. 32-28 *\nAnd then came 19-23 28x19.\n[Event "Next"] *',
  '[GameType "20"] 1. 32-28 19-23x *',
  '[GameType "25"]\n\n1. cd fe 2. df ge',
  '[GameType "25"]\n\ncd fe df ge *',
  '[GameType "25"]\n\ne3/d4 b6/a5 *',
])('moves that are left unread are a fault: %s', (text) =>
  expect(kindsIn(text, INTERNATIONAL)).toContain('cut'),
);

test("lidraughts' arrows and rings are drawn", () => {
  const [study] = studiesIn(
    '{[%csl G28,R05]} 1. 32-28 {Good [%cal R3228,Gb2c3][%csl G99] [%clk 0:03:00]}',
    INTERNATIONAL,
  );
  const [{ shapes, comment }] = study.moves;
  expect([makeShapes(study.shapes), makeShapes(shapes), comment]).toEqual([
    'e5,j10',
    'd4-e5,b2-c3',
    'Good[%csl G99] [%clk 0:03:00]',
  ]);
});

test.each([
  'Белые: a1, дамка c3\nЧерные: e5, g7\nХод черных',
  'Белые: дамка — с3; простые — а1.\nЧёрные: е5, g7.\nЧерные начинают и выигрывают',
  'Белые (2): a1, Дc3. Черные (2): e5 и g7. Ход чёрных.',
  'Brancas: a1 e dama em c3\nPretas: pedras em e5 e g7\nAs pretas jogam',
  'Brancas (2 peças): a1, Dc3; Pretas: e5, g7; jogam as pretas',
  'Brancas:\nc3 (dama), a1\nPretas:\ne5, g7\nVez das pretas',
  'Белые — a1, дамка c3; черные — e5, g7. Ход черных',
  'Brancas - a1, Dc3\nPretas - e5, g7\nVez das pretas',
  'Bily: a1, dama c3\nCerny: e5, g7\nNa tahu je cerny',
  'Bílý: kámen a1 a dáma na c3\nČerný: kameny e5, g7\nNa tahu je černý',
])('lists: %s', (text) =>
  expect(told(text, { rules: 'russian' })).toEqual(['russian 8 B:Wa1,Kc3:Be5,g7']),
);

test.each([
  '?- dama(8, 3/3, [5/5], L), print(L), nl.\n[[6/6,[],[6/6]]]\nL = [[6/6, [], [6/6]]].',
  '?- dama(8, 3/3, [5/5], L),\n|    length(L, N).\nL = [[6/6, [], [6/6]]],\nN = 1.',
  '?- time(dama(8, 3/3, [5/5], L)).\n% 90 inferences\nL = [].',
  '?- nl, dama(8, 3/3, [5/5], L), L = [First|_], !.',
])('other goals: %s', (text) => {
  expect(told(text)).toEqual(['papista 8 W:WKc3:Be5']);
  expect(studiesIn(text)[0].title).toBe('');
});

test('a tag may run over lines, but not into the next', () => {
  const text = '[Event "Club\r\n  night"]\n[GameType\n"20"]\n[FEN "W:W28,\n33:B5"]\n*';
  expect([studiesIn(text)[0].title, told(text)]).toEqual([
    'Club night',
    ['international 10 W:We5,f4:Bj10'],
  ]);
  expect(told('[Event "Club\n[GameType "20"] *')[0]).toMatch(/not closed properly: \[Event "Club$/);
});

test('a Markdown fence is no title', () =>
  expect(studiesIn('```pdn\n1. 32-28 19-23\n```', INTERNATIONAL)[0].title).toBe(''));

test('a link that names only rules gives their start', () =>
  expect(
    studiesIn('https://lidraughts.org/analysis/russian lidraughts.org/editor?variant=frysk').map(
      ({ position }) => [position.rules, position.pieces.size],
    ),
  ).toEqual([
    ['russian', 24],
    ['frisian', 10],
  ]));

test('a man on its crowning row gets a note, except among the men of dama/4', () => {
  expect(told('W:W4,31:B20', INTERNATIONAL)[1]).toMatch(/^Note: .*The man on 4 .*write K4/);
  expect(told('dama(8, 3/3, [5/1], L).')).toHaveLength(1);
});

test('one cause is told once', () =>
  expect(told('W:WK22:B18\n'.repeat(2400))).toEqual([
    expect.stringContaining('Choose the rules'),
    'Further positions with the same cause as line 1: 2,399.',
  ]));

test("a Frisian streak's square has two digits", () =>
  expect(makeNativeFen(studiesIn('W:WK5,40:B20:+0+25', { rules: 'frisian' })[0].position)).toBe(
    'W:WK5,40:B20:+0+205',
  ));

test.each([
  '?- queens(4, Q).\nQ = [2, 4, 1, 3] ;\nQ = [3, 1, 4, 2] ;\nfalse.\n\n?- ',
  'Welcome to SWI-Prolog\n1 ?- [queens].\ntrue.\n\n2 ?- queens([1,2,3,4], Q).\nQ = [2,4,1,3] ;\nQ = [3,1,4,2].',
  '| ?- findall(Q, queens(4, Q), All), length(All, N).\n\nAll = [[2,4,1,3],[3,1,4,2]]\nN = 2 ?\n\nyes',
  '?- queens(4, [2,4,1,3]).\ntrue.\n?- queens(4, [3,1,4,2]).\ntrue.',
])('the queens in a terminal: %s', (text) => {
  expect(listsIn(text).map((list) => list.replaceAll(' ', ''))).toEqual(['2,4,1,3', '3,1,4,2']);
  expect(screenAsked(text)).toBe('queens');
});

test('a king may have the letter D, and another stray letter makes no square', () => {
  expect(makeNativeFen(parseFen('W:WDc1,Дa1,d2:Bf4', { rules: 'czech' }))).toBe(
    makeNativeFen(parseFen('W:WKc1,Ka1,d2:Bf4', { rules: 'czech' })),
  );
  expect(() => parseFen('W:WQc1:Bf4', { rules: 'czech' })).toThrow('bad-square');
});
