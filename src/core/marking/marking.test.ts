import { describe, expect, test } from 'vitest';
import { check } from '../../library/check';
import { countTimeInLooks } from '../../testing/clock';
import { makeQuery } from '../notation/prolog';
import { lattice } from '../puzzles/lattice';

const [A, B, C] = [
  'dama(4, 1/1, [2/2], L).',
  'dama(4, 1/1, [2/3], L).',
  'dama(10, 8/8, [9/9, 1/2], L).',
];
const TESTS = `% Three tests of dama(N, Q, B, L)\n?- ${A}\n?- ${B}\n?- ${C}\n`;
const RIGHT_A = '[[3/3, [], [3/3]], [4/4, [], [4/4]]]';
const RIGHT_C = '[[10/10, [1/2], [10/10]]]';
const ERROR =
  'ERROR: Unknown procedure: hop/2\nERROR: In:\nERROR:   [10] dama(4,1/1,[2/2],_1)\nERROR: \nERROR: Note: some frames are missing\n';

const read = (answers) =>
  check(TESTS, answers)
    .map(({ verdict, cause }) => cause ?? verdict)
    .join(' ');

describe('reading', () => {
  test.each([
    ['named', `LSolucoes = ${RIGHT_A}.\n\nfalse.\n\nX = ${RIGHT_C}.\n`],
    ['bare', `${RIGHT_A}\n[]\n${RIGHT_C}`],
    ['numbered', `Test 1: ${RIGHT_A}\n2. []\n3) ${RIGHT_C}`],
    ['from Windows', `\ufeffL = ${RIGHT_A}.\r\nL = [].\r\nL = ${RIGHT_C}.\r\n`],
    ['prompts with no echo', `?- L = ${RIGHT_A}.\n\n?- false.\n\n?- |    L = ${RIGHT_C}.\n\n?- \n`],
    ['alternatives', `L = ${RIGHT_A} ;\nL = [] ;\nfalse.\nfalse.\nL = ${RIGHT_C} .\n`],
    [
      'wrapped',
      `L =\n  [[3/3, [],\n [3/3]],\n [4/4, [], [4/\n4]]].\nno\nL = [[1\n0/10, [1/2], [10/10]]].`,
    ],
    [
      'in another order',
      `?- ${C}\nL = ${RIGHT_C}.\n2 ?- ${A}\nL = ${RIGHT_A}.\n[debug]  ?- ${B} false.`,
    ],
    ['one line each', `?- ${A} L = ${RIGHT_A}.\n${B} []\n${C} ${RIGHT_C}`],
    [
      'a whole session',
      `Please run ?- license. for legal details.\n\n?- [dama].\nWarning: /a/dama.pl:2:\nWarning:    Singleton variables: [X]\nERROR: c:/a/dama.pl:3:8: Syntax error\ntrue.\n\n?- ${A}\n[1/1]\nL = ${RIGHT_A} ;\nfalse.\n\n?- ${B}\nfalse.\n\n?- make.\ntrue.\n\n?- ${C}\nL = ${RIGHT_C}.\n\n?- halt.`,
    ],
    [
      'a recorded terminal',
      `?- dama(4, 1/1,\r\n|    [2/2\r\u001b[41G]\u001b[17G, L).\r\nL = ${RIGHT_A} \u001b[1m;\u001b[0m\r\nfalse.\r\n\u001b[1;31mfalse.\u001b[0m\r\nL = ${RIGHT_C}.`,
    ],
    ['a first true', `true.\n\nL = ${RIGHT_A}.\n\nfalse.\n\nL = ${RIGHT_C}.`],
    ['w pressed', `L = [[3/3, [], [...]]|...] [write]\nL = ${RIGHT_A} .\nfalse.\nL = ${RIGHT_C}.`],
    [
      'asked again, or printed too',
      `?- ${A}\nL = [[...|...]].\n?- ${A}\nL = ${RIGHT_A}.\n?- ${B}\nfalse.\n?- ${C.slice(0, -1)}, print(L), nl.\n${RIGHT_C}\nL = [[... / ...|...]].`,
    ],
  ])('%s', (_, answers) => expect(read(answers)).toBe('right right right'));

  test.each([
    [`?- ${A}\n${ERROR}?- ${B}\nfalse.\n?- ${C}\nL = ${RIGHT_C}.`, 'error right right'],
    [`${ERROR}${ERROR}L = ${RIGHT_C}.`, 'error error right'],
    [`?- ${A}\n?- ${B}\nfalse.\n?- ${C}\ntrue.`, 'absent right no-list'],
    [`?- ${C}\nL = ${RIGHT_C}.`, 'absent absent right'],
    [`?- dama(5, 1/1, [], L).\nL = [].\n?- ${B}\nL = [].`, 'absent right absent'],
    [
      `L = [[3/3, [], [3/3]], [... / ...|...]].\nL = [[]].\nL = ${RIGHT_C}`,
      'shortened shape right',
    ],
    [`L = [[3/3, [], [3/3]\nL = none.\nL = ${RIGHT_C}`, 'unclosed shape right'],
    [
      `ERROR: Stack limit (1.0Gb) exceeded\nERROR:   Stack depth: 9\nERROR: \nERROR: Use the --stack_limit option or\nERROR: ?- set_prolog_flag(stack_limit, 9).\nERROR: Syntax error: Illegal start of term\nERROR: dama(4,1/1,[\nERROR: ** here **\nERROR: ,L) . \nL = ${RIGHT_C}.`,
      'error error right',
    ],
    ['', 'absent absent absent'],
  ])('a bad answer stays in its place: %#', (answers, expected) =>
    expect(read(answers)).toBe(expected),
  );

  test('a shortened list says how to print it whole', () => {
    expect(check(A, 'L = [[3/3|...]].')[0].message).toContain(
      'answer_write_options, [max_depth(0)]',
    );
  });

  test('bad tests are refused with their place', () => {
    expect(() => check(`${A}\ndama(4, 1/1, [5/5], L).`, '')).toThrow(/Line 2, column 15.*5\/5/);
    expect(() => check(RIGHT_A, A)).toThrow('There is no query');
    expect(() => check(A, 7)).toThrow('answers must be a string');
  });

  test.each(['[', ' ', '\n', 'a', '?- ', 'L = ', '] ', '/*', '|', 'ERROR:'])(
    'a flood of %j is read quickly',
    (piece) => {
      expect(check(A, `L = [[${piece.repeat(100_000)}`)[0].verdict).toBe('unreadable');
    },
  );
});

describe('faults', () => {
  const QUERY = 'dama(8, 3/3, [1/7, 3/7, 5/7, 5/5, 7/5, 6/2, 8/2], L).';
  const BEST = '[7/1, [8/2, 1/7, 7/5], [6/6, 4/8, 2/6, 7/1]]';
  const faults = (solutions, query = QUERY) => check(query, `[${solutions}]`)[0].faults;

  test.each([
    [
      '[5/5, [], [6/6, 4/8, 5/7]]',
      { kind: 'illegal-hop', hop: 3, from: 'd8', to: 'e7', reason: 'turn-back' },
    ],
    ['[9/9, [], [9/9]]', { kind: 'illegal-hop', hop: 1, to: 'i9', reason: 'off-board' }],
    ['[4/4, [], [4/4]]', { kind: 'illegal-hop', hop: 1, reason: 'takes-nothing' }],
    ['[7/7, [], [6/6, 7/7]]', { kind: 'illegal-hop', hop: 2, reason: 'takes-nothing' }],
    ['[6/6, [1/7, 3/7, 5/7, 7/5, 6/2, 8/2], [6/6]]', { kind: 'not-longest', takes: 1, most: 4 }],
    [BEST, { kind: 'repeated-route', first: 1 }],
  ])('beside the right solution, %s', (solution, fault) => {
    expect(faults([BEST, solution])[0]).toMatchObject({ solution: 2, ...fault });
  });

  test('a route that is there but wrongly described is not missing', () => {
    expect(faults([BEST])).toEqual([]);
    expect(faults(['[2/6, [1/7, 7/5, 8/2, 8/2], [6/6, 4/8, 2/6, 7/1]]'])).toMatchObject([
      { kind: 'wrong-end', given: 'b6', expected: 'g1' },
      { kind: 'wrong-men-left', expected: ['a7', 'g5', 'h2'] },
    ]);
  });

  test('the wrong men left, in the right number', () => {
    expect(faults(['[7/1, [1/7, 7/5, 6/2], [6/6, 4/8, 2/6, 7/1]]'])).toMatchObject([
      { kind: 'wrong-men-left' },
    ]);
  });

  test('staying put is right only with nothing to take', () => {
    expect(faults(['[1/1, [2/3], []]'], B)).toEqual([]);
    expect(faults(['[1/1, [2/2], []]'], A).map(({ kind }) => kind)).toEqual([
      'not-longest',
      'missing-route',
    ]);
    expect(faults(['[2/2, [2/3], [2/2]]'], B)).toMatchObject([{ reason: 'takes-nothing' }]);
  });

  test('missing routes are counted, and only the first are listed', () => {
    expect(faults(['[3/3, [], [3/3]]'], A)).toMatchObject([
      { count: '1', routes: [{ path: ['a1', 'd4'] }] },
    ]);
    const [{ count, routes }] = faults([], makeQuery(lattice(12)));
    expect([count, routes.length]).toEqual(['1625368', 20]);
  });

  test('a test that cannot be counted in time is named', () => {
    countTimeInLooks();
    expect(() => check(`${A}\n${makeQuery(lattice(20))}`, '[]\n[]', { timeout: 0.2 })).toThrow(
      'Test 2 has too many',
    );
  });
});

test('with no queries, a test that printed nothing does not shift the later answers', () => {
  expect([read(`L = ${RIGHT_A}.\nL = ${RIGHT_C}.`), read(`L = ${RIGHT_C}.`)]).toEqual([
    'right absent right',
    'absent absent right',
  ]);
});

test('an empty answer with no query goes to the test that has no capture', () => {
  expect(read('L = [].')).toBe('absent right absent');
});
