import { expect, test } from 'vitest';
import { drawPage, penFor, PLAIN } from '../../testing/diagrams/pages';
import { makeFen } from '../notation/fen';
import { catching } from '../problem';
import { startingPosition } from '../rules/layout';
import { finish } from '../tasks/task';
import { bundledNetwork } from './bundled';
import { parsePages } from './pages';
import { mapCorners } from './perspective';
import { readBoards } from './read-boards';
import { bearingAt, likeliestBearing, nextGuess, positionOf, relaid, rowsOf } from './seen';

const network = bundledNetwork();
const boardsIn = (picture, corners) => finish(readBoards(network, picture, corners));

test.each([
  ['seen in training', false],
  ['left out of training', true],
])(
  'most drawn boards are read exactly, and hardly any looks certain but is wrong: styles %s',
  (_, isUnseen) => {
    let [exact, misleading] = [0, 0];
    for (let seed = 0; seed < 18; seed++) {
      const { picture, boards } = drawPage(`test ${seed}`, { isUnseen });
      const [board] = boardsIn(picture);
      const isExact = !!board && rowsOf(board).join() === boards[0].join();
      exact += Number(isExact);
      misleading += Number(
        !!board && !isExact && !board.squares.some(({ isDoubtful }) => isDoubtful),
      );
    }
    expect(exact).toBeGreaterThanOrEqual(13);
    expect(misleading).toBeLessThanOrEqual(1);
  },
);

test('a page gives its twelve boards in reading order', () => {
  const { picture, boards } = drawPage('page', {
    columns: 3,
    rows: 4,
    isClean: true,
    style: PLAIN,
  });
  expect(boardsIn(picture).map(rowsOf)).toEqual(boards);
});

test('a tilted, hatched board in a frame is found once, and a larger chequering is none', () => {
  const chequer = (size, pitch) => {
    const { pen, picture } = penFor(1100, 1100);
    pen.fillStyle = 'white';
    pen.fillRect(0, 0, 1100, 1100);
    pen.setTransform(0.993, 0.122, -0.122, 0.993, 170, 60);
    pen.lineWidth = 6;
    pen.strokeRect(-12, -12, size * pitch + 24, size * pitch + 24);
    pen.beginPath();
    for (let i = 0; i < size * size; i++) {
      const [x, y] = [i % size, Math.floor(i / size)];
      if ((x + y) % 2) pen.rect(x * pitch, y * pitch, pitch, pitch);
    }
    pen.clip();
    pen.beginPath();
    for (let x = 0; x < 2 * size * pitch; x += 9) {
      pen.moveTo(x, 0);
      pen.lineTo(0, x);
    }
    pen.lineWidth = 2;
    pen.stroke();
    return boardsIn(picture()).map((board) => board.size);
  };
  expect([chequer(8, 108), chequer(9, 96)]).toEqual([[8], []]);
});

test('corners that are placed by hand, a little off, give the size and the pieces', () => {
  const { picture, boards } = drawPage('page', { isClean: true, style: PLAIN });
  const corners = mapCorners(boardsIn(picture)[0].corners, ({ x, y }) => ({ x: x + 3, y: y - 2 }));
  expect(boardsIn(picture, corners).map(rowsOf)).toEqual(boards);
});

test('print, a board that is cut off and a single pixel hold no board', () => {
  const { pen, picture } = penFor(600, 600);
  pen.font = '18px Inter';
  for (let y = 20; y < 600; y += 20) pen.fillText('1. 32-28 19-23 2. 28x19 14x23 '.repeat(3), 0, y);
  const whole = drawPage('page', { isClean: true }).picture;
  const height = Math.floor(whole.height * 0.6);
  const cut = { ...whole, height, data: whole.data.slice(0, 4 * whole.width * height) };
  expect([picture(), cut, penFor(1, 1).picture()].map((own) => boardsIn(own))).toEqual([
    [],
    [],
    [],
  ]);
});

const seenFrom = (rows) => ({
  size: rows.length,
  squares: rows
    .join('')
    .split('')
    .map((sign) => ({ sign, others: ['W', '.'], isDoubtful: false })),
});
const START = [
  '.b.b.b.b',
  'b.b.b.b.',
  '.b.b.b.b',
  '........',
  '........',
  'w.w.w.w.',
  '.w.w.w.w',
  'w.w.w.w.',
];
const turned = (rows) =>
  rows.map((_, x) =>
    rows
      .map((row) => row[x])
      .reverse()
      .join(''),
  );

test.each([
  ['english', START],
  ['english', turned(turned(START))],
  ['russian', turned(START)],
  ['russian', turned(turned(turned(START)))],
  ['portuguese', START],
])('a board is turned the right way up for %s rules', (rules, rows) => {
  const board = seenFrom(rows);
  expect(makeFen(positionOf(board, rules, likeliestBearing(board, rules)))).toBe(
    makeFen(startingPosition(rules)),
  );
});

test('two men that have passed each other do not turn the board, and a tap does', () => {
  const board = seenFrom(START.map((_, y) => ({ 2: '.w......', 5: '..b.....' })[y] ?? '........'));
  const bearing = likeliestBearing(board, 'russian');
  const position = positionOf(board, 'russian', bearing);
  const round = relaid(position, bearing, bearingAt(board, 'russian', 2));
  expect([position, round].map((own) => makeFen(own))).toEqual(['W:Wb6:Bc3', 'W:Wg3:Bf6']);
  expect(nextGuess(board.squares[17], 'white-man')).toBe('white-king');
});

test.each([
  ['', [1, 2, 3, 4, 5]],
  ['4 – 5, 1 4', [4, 5, 1]],
  ['3-', [3, 4, 5]],
  ['6', undefined],
  ['3-2', undefined],
  ['two', undefined],
])('the pages "%s" of five', (text, pages) =>
  expect(catching(() => parsePages(text, 5)).value).toEqual(pages),
);
