import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomGame, withVariation } from '../../testing/games';
import { positions, SEED } from '../../testing/positions';
import { studiesIn, told, withoutCrowningNotes } from '../../testing/reading';
import { RULES_IDS } from '../board/rule-sets';
import { annotate } from '../game/edits';
import { mainLine, measure } from '../game/study';
import { makeFen, makeFullFen } from '../notation/fen';
import { makeRoute, squareWriter } from '../notation/squares';
import { lattice } from '../puzzles/lattice';
import { startingPosition } from '../rules/layout';
import { makeStudyEntry, parseStudyEntry } from '../sets/study-entry';
import { Search } from '../solver/search';
import { seededRandom } from '../tasks/random';
import { visibleText } from './comments';
import { makeMovetext, makePdn, makeRecord } from './write';

const INTERNATIONAL = { rules: 'international' };
const movesOf = (text, options = INTERNATIONAL) => studiesIn(text, options).map(makeMovetext);
const messagesOf = (text, options = INTERNATIONAL) =>
  withoutCrowningNotes(told(text, options)).filter((line) => !/^[a-z]+ \d+ [WB]:/.test(line));

test.each([
  ['1.33-29 17-22', '1. 33-29 17-22'],
  ['33-29 17-22 2-0', '1. 33-29 17-22'],
  ['% a remark\n1. 33 - 29 1... 17-22 ½-½', '1. 33-29 17-22'],
  ['[FEN "B:W46:B01,K2"] 1. ... 01- 7 2. 46-41 02-08 0-1', '1... 1-7 2. 46-41 2-8'],
  ['[FEN "W:WK1:B46,K5"] 1. 1-12 5-10 2. 12-1 1-1', '1. 1-12 5-10 2. 12-1'],
  ['1. 33-29!? 17-22(!?!) $14 2. 29-23 $2 18:29 *', '1. 33-29!? 17-22(!?!) $14 2. 29-23 $2 18x29'],
  ['1. 33-29* 17-22*', '1. 33-29 $7 17-22'],
  [
    '{Start} 1. 33-29 {a} {b} ({Or} 1. 31-27 17-21 (16-21 1-0) +-) {Then} 17-22',
    '{Start} 1. 33-29 {a b} ({Or} 1. 31-27 17-21 {+-} (1... 16-21 {1-0})) {Then} 1... 17-22',
  ],
  ['1. 33-29 (17-21 31-26) 17-22', '1. 33-29 17-22 (1... 17-21 2. 31-26)'],
  ['1. 33-29 1-0 {Time}', '1. 33-29 {Time}'],
  ['[Event "x"] /FEN "W:W28:B23"/ 1. 28x19', '1. 28x19'],
  ['W:W28,33,39:B5,17,19\n1. 28-23 19x28 2. 33x11', '1. 28-23 19x28 2. 33x22x11'],
  ['[GameType "25"] 1. c3d4 f6e5 2. d4:f6', '1. c3-d4 f6-e5 2. d4xf6'],
  ['[GameType "25"][FEN "W:W21-32:B1-12"] 1. c3-d4', '1. c3-d4'],
  ['[GameType "20"][FEN "W:WK47:B14,19,29,31,42"] 1. 47x33x24x13x36 *', '1. 47x33x24x13x36'],
  ['[GameType "20"][FEN "W:WK47:B14,19,29,31,42"] 1. 47x20x36 *', '1. 47x38x20x9x36'],
  ['[GameType "20"][FEN "?:W46:B1"] 1-7 *', '1... 1-7'],
])('reads %s', (text, moves) => expect([movesOf(text), messagesOf(text)]).toEqual([[moves], []]));

test('a result ends a game, also where no tags follow', () => {
  const games = studiesIn('1. 33-29 1-0 1. 31-27 17-21 0-0\n1. 32-28 *', INTERNATIONAL);
  expect(games.map(({ tags }) => tags)).toEqual([[['Result', '1-0']], [['Result', '0-0']], []]);
});

test('commands are kept but not shown, and every tag is written again', () => {
  const text =
    '[Site "?"]\n[Date ""]\n[White "A \\"B\\""]\n[GameType "20,W,10,10,N2,0"]\n[Odd_1 "x"]\n\n1. 33-29 {Good [%clk 0:05]} *\n';
  const [study] = studiesIn(text);
  expect(visibleText(study.moves[0].comment)).toBe('Good');
  expect(makePdn(study)).toBe(text);
});

const TWO_WAYS = '[GameType "20"][FEN "W:WK47:B14,19,29,31,42"] 1. 47x36';

test('the later moves decide what a short capture took, or else it is said', () => {
  expect(movesOf(`${TWO_WAYS} 14-20`)).toEqual(['1. 47x38x24x13x36 14-20']);
  expect(movesOf(`${TWO_WAYS} 19-23`)).toEqual(['1. 47x38x20x9x36 19-23']);
  expect(messagesOf(`${TWO_WAYS} 19-23`)).toEqual([]);
  expect(messagesOf(TWO_WAYS)).toEqual([
    expect.stringMatching(/^Note: .*47x36 could take different pieces/),
  ]);
});

test.each([
  ['20', 'W:WK47:B14,19,29,31,42', '47x33x24x13x36', '1. 47x38x24x13x36'],
  ['20', 'W:W33:B28,17', '33x22x11', '1. 33x11'],
  ['25', 'W:Wc3:Bd4', 'c3xe5', '1. c3:e5'],
  ['31', 'B:W18:B22', '22x15', '1. 22-15'],
  ['40', 'W:WK46:B47,49', '46x48x50', '1. 46x50'],
])('writes GameType %s, %s %s', (type, fen, move, record) =>
  expect(studiesIn(`[GameType "${type}"][FEN "${fen}"] ${move}`).map(makeRecord)).toEqual([record]),
);

test('an unusual size goes into GameType, and the tag that was released for it still reads', () => {
  const [study] = studiesIn(
    '[Event ""]\n[GameType "21"]\n[BoardSize "10"]\n[FEN "B:W46:B1"]\n\n*\n',
  );
  expect(makePdn(study)).toBe('[Event ""]\n[GameType "21,B,10,10,N1,0"]\n[FEN "B:W46:B1"]\n\n*\n');
});

test.each(
  [
    [
      '1. 32-28 19-23\n2. 33-29',
      'Game 1, line 2, column 4: 33-29 is not legal, so the line stops before it. You must capture',
      2,
    ],
    ['1. 32-22', 'not a diagonal', 0],
    ['1. 19-23', 'White is to move', 0],
    ['1. 32-28 19-55', 'Square 55 is off the board', 1],
    ['[FEN "W:W33,36:B28,17,31"] 1. 36x27', 'the most pieces must be taken', 0],
    ['[FEN "W:W33:B28,17"] 1. 33x22', 'You must go on', 0],
    ['[FEN "W:W33:B28,17"] 1. 33x13', 'No capture joins', 0],
    [
      '[GameType "40"][FEN "W:WK46,45:B1,2:+0+246"] 1. 46-41 1-6 2. 41-36',
      'three moves in a row',
      2,
    ],
    ['1. 32-28 19-23 2. 28x19 wow 14x23', '“wow” is not a move', 4],
    ['1. 32-28 (1. 33-22) 19-23', '33-22 is not legal', 2],
    ['1. 32-28 (1. 33-29 19-23', '“(” is never closed', 1],
    ['1. 32-28 {never closed', '“{” is never closed', 1],
    ['1. 32-28 /FEN "W:W28:B23"/ 28x19', '/FEN/ setup in mid-game', 1],
    [`1. 32-28 {${'a'.repeat(20_001)}} 19-23`, '20,000 characters', 2],
    [`1. 32-28 ${'(33-29 '.repeat(101)}${')'.repeat(101)} 19-23`, 'nested 100 deep', 2],
  ].map(([text, cause, kept]) => ({ text, cause, kept })),
)('names the fault: $cause', ({ text, cause, kept }) => {
  const file = `${text}\n[Event "Next"] 1. 31-27 *`;
  expect(messagesOf(file)).toEqual([expect.stringContaining(cause)]);
  expect(studiesIn(file, INTERNATIONAL).map(({ moves }) => mainLine(moves).length)).toEqual([
    kept,
    1,
  ]);
});

test('the longest game is read and written, and a longer one is cut with a message', () => {
  const text = `[FEN "W:WK47:BK4"] ${'47-41 4-9 41-47 9-4 '.repeat(5001)}*`;
  const [study] = studiesIn(text, INTERNATIONAL);
  expect(messagesOf(text)).toEqual([expect.stringContaining('20,000 moves')]);
  expect(measure(studiesIn(makePdn(study))[0]).count).toBe(20_000);
});

test('a capture among billions is checked by its landings, and refused by name without them', () => {
  const position = lattice(14);
  const search = new Search(position);
  while (!search.proved) search.task.next();
  const move = search.summary().best;
  const game = (text) => `[Variant "papista"][FEN "${makeFen(position)}:S14"] 1. ${text} *`;
  expect(
    studiesIn(makePdn(studiesIn(game(makeRoute(move)))[0]))[0].moves[0].move.taken,
  ).toHaveLength(36);
  expect(messagesOf(game('a1xn14'))).toEqual([expect.stringContaining('Write every landing')]);
});

const untagged = (rules, count) =>
  Array.from(
    { length: count },
    (_, i) => `${makeRecord(randomGame(startingPosition(rules), seededRandom(`${i}`), 80))} *\n`,
  ).join('');

test.each(RULES_IDS.filter((rules) => !['spanish', 'portuguese'].includes(rules)))(
  '%s rules are told from the moves',
  (rules) => {
    const lines = told(untagged(rules, 25), { asks: 'on-a-tie' });
    const [said, first] = [lines.at(-1), lines[0]];
    expect([said, first]).toEqual([
      expect.stringContaining('25 of 25'),
      expect.stringMatching(new RegExp(`^${rules} `)),
    ]);
  },
);

test('a tie is asked about, and stated or chosen rules win', () => {
  expect(told(untagged('spanish', 5), { asks: 'on-a-tie' })).toEqual([
    expect.stringContaining('Spanish, Portuguese. Choose'),
  ]);
  expect(told('[GameType "40"] 1. 32-28 *', { rules: 'english' })).toEqual([
    expect.stringMatching(/^frisian/),
  ]);
  expect(told('1. 32-28 *', { rules: 'frisian' })).toEqual([expect.stringMatching(/^frisian/)]);
  expect(told('[Event "A"][FEN "W:W1:B9"]', { asks: 'also-without-moves' })).toEqual([
    expect.stringContaining('no moves to tell'),
  ]);
});

const comments = fc
  .array(
    fc.constantFrom(
      'a',
      'Ž',
      '“',
      '}',
      '{',
      '(',
      ')',
      '%',
      ' ',
      '\n',
      '1-0',
      '[Event "x"]',
      '[%clk 1]',
      'W:W1:B2',
    ),
  )
  .map((words) => words.join('').trim());

/** The standard's notation keeps what a move does, but not which of its landings was chosen. */
const outline = (nodes) =>
  nodes.map(({ move: { path, taken, king }, children, ...said }) => ({
    ...said,
    move: [path[0], path.at(-1), king, taken.toSorted()],
    children: outline(children),
  }));

test.each(RULES_IDS)('under %s rules, random games read back as they were written', (rules) => {
  const starts = fc.oneof(
    fc.constant(startingPosition(rules)),
    fc.integer({ min: 4, max: 13 }).map((size) => startingPosition(rules, size)),
    positions([rules]),
  );
  fc.assert(
    fc.property(starts, fc.nat(), comments, (start, seed, comment) => {
      const random = seededRandom(String(seed));
      let edited = { study: randomGame(start, random, 70), branching: Array(70).fill(0) };
      for (let i = 0; i < 4; i++) {
        edited = withVariation(edited.study, edited.branching, random);
        const shapes = edited.branching.length > 0 ? [{ from: 129, to: 258 }] : [];
        edited.study = annotate(edited.study, edited.branching, {
          comment,
          marks: ['!?', '$14'],
          shapes,
        });
      }
      const { study } = edited;
      expect(parseStudyEntry(makeStudyEntry(study))).toEqual({ study, flaws: [] });
      const text = makePdn(study);
      const [back] = studiesIn(text);
      expect(withoutCrowningNotes(told(text)), text).toHaveLength(1);
      expect([makeFullFen(back.position), back.comment, outline(back.moves)]).toEqual([
        makeFullFen(start),
        study.comment,
        outline(study.moves),
      ]);
    }),
    { seed: SEED, numRuns: 20 },
  );
});

test('mangled moves give moves or causes, never an error, and what is kept reads back clean', () => {
  const start = startingPosition('international');
  const write = squareWriter(start);
  const plain = mainLine(randomGame(start, seededRandom('fuzz'), 40).moves).map(({ move }) =>
    makeRoute(move, write),
  );
  const noise = fc.constantFrom(
    ...'( ) { } [ ] * / $ $1 ! ... 1. - x : 1-1 0 99-1 a1 a3b4 % " \n /W:W1:B2/ 32-28 28x19x10'.split(
      ' ',
    ),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(40), noise, fc.boolean()), { minLength: 1 }), (edits) => {
      const words = [...plain];
      for (const [at, word, isJoined] of edits)
        words.splice(at, Number(isJoined), isJoined ? (words[at] ?? '') + word : word);
      const text = `[GameType "20"] ${words.join(' ')}`;
      expect(told(text).join()).not.toMatch(/undefined|NaN/);
      const written = makePdn(studiesIn(text)[0]);
      expect(messagesOf(written), written).toEqual([]);
    }),
    { seed: SEED, numRuns: 1500 },
  );
});
