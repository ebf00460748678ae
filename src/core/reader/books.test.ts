import { expect, test } from 'vitest';
import { carelessGame } from '../../testing/games';
import { mainLine, lineOf, studyOf } from '../game/study';
import { diagramOf } from '../board/diagram';
import { parseKnightQuestion } from '../knight/question';
import { listsIn } from '../lecture/pasted';
import { makeFen, parseFen } from '../notation/fen';
import { withTyped } from '../notation/typed';
import { repaired } from '../pdn/slips';
import { makeRecord } from '../pdn/write';
import { startingPosition } from '../rules/layout';
import { readStudies } from './read';

const readingsOf = (text, options) => [...readStudies(text, options)];
const lengthsIn = (text, rules) =>
  readingsOf(text, { rules }).flatMap((own) =>
    own.kind === 'study'
      ? mainLine(own.study.moves).length
      : own.kind === 'note'
        ? []
        : own.problem.kind,
  );

test.each([
  ['W:W28,33,39:B5,17,19\n1. 28-23 (19x28) 2. 33x11', 'international', [3]],
  ['1. 32-28 (19-23) 2. 28x19 (14x23)', 'international', [4]],
  ['1. 32-28 (31-27) 19-23 (18-23) 2. 28x19', 'international', [3]],
  ['B:W28,33:B5,17\n1... (5-10) 2. 33-29 (10-14)', 'international', [3]],
  ['W:W24,30:B5,12.\n24-19 5-9 30-26', 'english', [3]],
  ['W:W24,30:B5,12. 24-19 5-9 30-26', 'english', [3]],
  ['B:W28,33:B5,17\n12… 5-10 13. 33-29 10-14', 'international', [3]],
  ['1.22-19 9-13 * 2.27-22 5-9', 'italian', [4]],
  ['1.22-19 * 9-13 2.27-22 5-9 *\n1.22-18 *', 'italian', [4, 1]],
  ['1. 11-15---A 23-19 2. 8-11---B 22-17', 'english', [4]],
  ['11-15(a) 23-19 8-11—B 22-17', 'english', [4]],
  ['Белые: дамка c1; черные: простые a7, h6 (И. Петров).', 'russian', [0]],
  ['White: 28, 32. Black: 19 (A. van Dijk, 1950)', 'international', [0]],
  ['11 to 15, 23 to 19, 8 to 11', 'english', [3]],
  ['1. 11 to 15 22 to 18\n2. 15 to 22 25 to 18', 'english', [4]],
  ['3228 1823 3329', 'international', [3]],
  ['1. 3228 1923\n2. 2819 1423\n3. 3732 0914', 'international', [6]],
  ['Games of 1947 1948\n1. 32-28 19-23 *', 'international', [2]],
])('%j is read whole', (text, rules, lengths) => expect(lengthsIn(text, rules)).toEqual(lengths));

test('a composer’s name becomes the title', () => {
  const [{ study }] = readingsOf('Белые: дамка c1; черные: простые a7, h6 (И. Петров).', {
    rules: 'russian',
  });
  expect([study.title, study.position.pieces.size]).toEqual(['И. Петров', 3]);
});

test('whoever has chosen rules that fit is not asked', () => {
  const options = { usualRules: 'frisian', asks: 'also-without-moves' };
  const chosenWith = (more) =>
    readingsOf('1. 32-28 19-23 *', { ...options, ...more }).at(-1).chosen;
  expect([chosenWith({}), chosenWith({ areChosen: true })]).toEqual([undefined, 'frisian']);
});

const start = startingPosition('international');
const MOVES = makeRecord({
  ...studyOf(diagramOf(start)),
  moves: lineOf(carelessGame(start, 'sheet', 60)),
}).match(/\d+(?:[-x]\d+)+/g);

test.each([
  [
    'replace',
    MOVES.with(
      20,
      MOVES[20].replace(/\d$/, (figure) => String((Number(figure) + 2) % 10)),
    ),
  ],
  ['insert', MOVES.toSpliced(21, 1)],
  ['insert', MOVES.toSpliced(10, 2)],
  ['swap', MOVES.with(14, MOVES[15]).with(15, MOVES[14])],
  ['drop', MOVES.toSpliced(30, 0, MOVES[30])],
])('a slip is offered its repair, and is never mended unasked: %s', (kind, moves) => {
  const text = moves.join(' ');
  const [{ study }, { repairs }] = readingsOf(text, {
    rules: 'international',
    offersRepairs: true,
  });
  expect(mainLine(study.moves).length).toBeLessThan(MOVES.length - 2);
  // Quiet moves that were left out may fit at more than one place.
  const right = repairs.find(
    (repair) => repaired(text, repair).split(/ +/).toSorted().join() === MOVES.toSorted().join(),
  );
  expect(right).toMatchObject({ kind, mendsAll: true });
});

test.each([
  '[queen(1,2),queen(2,4),queen(3,1),queen(4,3)]',
  'Qs = [q(1, 2), q(2, 4), q(3, 1), q(4, 3)].',
  '[(1,2),(2,4),(3,1),(4,3)]',
  '[[1,2],[2,4],[3,1],[4,3]]',
  '[1-2, 2-4, 3-1, 4-3]',
])('queens are read from %s', (text) =>
  expect(listsIn(text).join().replaceAll(' ', '')).toBe('1/2,2/4,3/1,4/3'),
);

test.each(['b1 c3 e4', 'b1-c3-e4', '2/1, 3/3, 5/4.', '(2,1) -> (3,3) -> (5,4)', '[b1,c3,e4]'])(
  'a knight’s path is read from %s, on its own screen',
  (text) =>
    expect([listsIn(text, 'knight'), listsIn(text, 'captures')]).toEqual([['2/1,3/3,5/4'], []]),
);

test('a bare square is passed as soon as the knight can get there', () => {
  const { via } = parseKnightQuestion({ from: 'b1', jumps: 6, via: 'e4, f6, 5:e4' });
  expect(via.map(({ jump }) => jump)).toEqual([2, 3, 5]);
});

test.each([
  ['international', '46 47 K5 B 6 k7', 'W:Wa1,c1,Kj10:Ba9,Kc9'],
  ['international', 'W:W46,K47:B6', 'W:Wa1,Kc1:Ba9'],
  ['russian', 'c3 b4 Ka1 b d6 b4 c3', 'W:WKa1:Bb4,c3,d6'],
  ['russian', 'c3, c3', 'W:W:B'],
  ['russian', 'B4 B C5', 'W:Wb4:Bc5'],
  ['international', '46-47 B K4-5', 'W:Wa1,c1:BKh10,Kj10'],
])('typed squares get their pieces: %s %s', (rules, text, fen) =>
  expect(makeFen(withTyped(parseFen('W:W:B', { rules }), 'white-man', text).position)).toBe(fen),
);
