import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as gifenc from 'gifenc';
import { afterAll, expect, test } from 'vitest';
import { makeNativeFen } from '../core/notation/fen';
import { lattice } from '../core/puzzles/lattice';
import { penFor, plainPicture, pngOf } from '../testing/diagrams/pages';

// These run the built command, so `npm run build` comes first.
const dama = (args, input) =>
  spawnSync(
    process.execPath,
    ['dist/node/cli.js', ...(Array.isArray(args) ? args : args.split(' '))],
    { input, encoding: 'utf8' },
  );

const folder = mkdtempSync(join(tmpdir(), 'dama-'));
afterAll(() => rmSync(folder, { recursive: true }));

const FIRST = '?- dama(8, 3/3, [1/7, 3/7, 5/7, 5/5, 7/5, 6/2, 8/2], LSolucoes).';
const SECOND = '?- dama(8, 4/6, [1/7, 3/7, 5/7, 5/5, 7/5, 6/2, 8/2, 2/4], LSolucoes).';

test('solve in its three formats', () => {
  expect(dama('solve - --format prolog', `${FIRST}\n${SECOND}\n`).stdout).toBe(
    'LSolucoes = [[7/1, [1/7, 7/5, 8/2], [6/6, 4/8, 2/6, 7/1]]]\nLSolucoes = [[8/4, [1/7, 8/2], [7/3, 5/1, 1/5, 4/8, 6/6, 8/4]]]\n',
  );
  expect(dama(['solve', FIRST, '--format', 'json']).stdout).toBe(
    '{"rules":"papista","size":8,"fen":"W:WKc3:Ba7,c7,e5,e7,f2,g5,h2","captures":4,"proved":true,"routeCount":"1","counted":true,"routes":[{"path":["c3","f6","d8","b6","g1"],"taken":["e5","e7","c7","f2"]}]}\n',
  );
  expect(dama(['solve', SECOND]).stdout).toBe(
    'papista 8x8 W:WKd6:Ba7,b4,c7,e5,e7,f2,g5,h2\n6 captures, 1 route\nd6xg3xe1xa5xd8xf6xh4\n',
  );
  expect(dama('solve W:WKa1:B --format prolog')).toMatchObject({
    stdout: 'LSolucoes = []\n',
    status: 0,
  });
});

test('ending, in words and as JSON', () => {
  const { stdout } = dama('ending W:WKh8:BKc1,Kf2 --rules frisian');
  expect(stdout).toMatch(/Black wins in 8 moves\nIn a game, the limit of 7 moves.*\nline: /);
  // Enough work for threads.
  const json = dama('ending W:Wa1,c1:BKh2,j10 --rules international --format json');
  const { value, plies, moves } = JSON.parse(json.stdout);
  expect([json.status, value, plies]).toEqual([0, 'loss', 16]);
  expect(Math.max(...moves.map((move) => move.plies))).toBe(16);
});

test('diagram reads each kind of file, and names a picture that has no board', () => {
  const seen = [
    '.....b..',
    '........',
    '...b...b',
    '........',
    '...b....',
    '..w.....',
    '........',
    'W.....w.',
  ];
  const picture = plainPicture(seen);
  const { width, height, data } = picture;
  const { pen } = penFor(width, height);
  const image = pen.createImageData(width, height);
  image.data.set(data);
  pen.putImageData(image, 0, 0);
  const [gif, palette] = [gifenc.GIFEncoder(), gifenc.quantize(data, 256)];
  gif.writeFrame(gifenc.applyPalette(data, palette), width, height, { palette });
  const paths = Object.entries({
    'a.png': pngOf(picture),
    'b.jpg': pen.canvas.toBuffer('image/jpeg'),
    // As old programs end one: an empty comment, and a stray byte.
    'c.gif': Buffer.concat([gif.bytes(), Buffer.from('21fe00003b', 'hex')]),
    'blank.png': pngOf(penFor(200, 200).picture()),
  }).map(([name, bytes]) => (writeFileSync(join(folder, name), bytes), join(folder, name)));
  const { stdout, stderr, status } = dama(['diagram', ...paths, '--format', 'json']);
  const boards = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const board = { size: 8, fen: 'W:WKa1,c3,g1:Bd4,d6,f8,h6', seen };
  expect(boards).toMatchObject([board, board, board]);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/blank.png: No whole chequered board/),
  ]);
});

test('ending says when it proves nothing', () => {
  const { stdout, stderr, status } = dama(
    'ending W:W21-32:B1-12 --rules english --memory 1 --format json',
  );
  expect([status, JSON.parse(stdout).value]).toEqual([3, null]);
  expect(stderr).toContain('Memory ran out');
});

test('limit and offset', () => {
  const { stdout, stderr, status } = dama('solve W:WKa1:Bd4 --offset 1 --limit 2');
  expect([stdout.split('\n').slice(2, -1), status]).toEqual([['a1xf6', 'a1xg7'], 0]);
  expect(stderr).toContain('more routes (1)');
  expect(
    JSON.parse(dama(`solve ${makeNativeFen(lattice(12))} --format json`).stdout).routes,
  ).toHaveLength(100);
});

test('when time runs out it prints what is known', () => {
  const { stdout, stderr, status } = dama(
    `solve ${makeNativeFen(lattice(64))} --timeout 0.5 --format json`,
  );
  expect([status, JSON.parse(stdout).counted, JSON.parse(stdout).routes.length]).toEqual([
    3,
    false,
    1,
  ]);
  expect(stderr).toContain('Time ran out');
});

test('a file with a bad position still answers the others', () => {
  const file = join(folder, 'class.txt');
  writeFileSync(file, Buffer.from('\ufeffW:WKa1:Bb2\r\nW:WKa1:Bz9\r\nW:WKa1:B\r\n', 'utf16le'));
  const { stdout, stderr, status } = dama(['solve', file, '--format', 'json']);
  expect([
    status,
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).captures),
  ]).toEqual([2, [1, 0]]);
  expect(stderr).toContain('Line 2, column 9: z9');
});

test.each([
  [
    'moves W:Wa1 --format json',
    '{"rules":"papista","size":8,"fen":"W:Wa1:B","routes":[{"path":["a1","b2"],"taken":[]}]}',
  ],
  ['moves W:W28,32:B23 --rules international', 'international 10x10 W:W28,32:B23\n28x19'],
  ['perft W:W31-50:B1-20 --rules frisian --depth 4 --merged', '3874'],
  ['perft W:WKg1:Bf2,c5,a7 --depth 1 --runs-once', '1'],
  ['queens 6', '[2,4,6,1,3,5]'],
  ['queens 8 --strategy permutations --limit 2', '[5,2,6,1,7,4,8,3]\n[6,3,5,7,1,4,2,8]'],
  ['queens 8 --count --one-of a1,a8,h1,h8', '16'],
  ['queens 14 --count', '365596'],
  ['knight --from b1 --jumps 4 --via 2:e4 --to-row 8 --limit 1', 'b1 c3 e4 d6 c8'],
  ['knight --from b1 --jumps 4 --via 2:e4 --to-row 8 --count', '8'],
  ['knight --from a1 --tour --size 1', 'a1'],
])('dama %s', (args, output) =>
  expect(dama(args)).toMatchObject({ stdout: `${output}\n`, status: 0 }),
);

test.each([
  ['solve', 'INPUT is missing'],
  ['solve missing.pdn', 'no file "missing.pdn"'],
  ['solve W:W1:B2', '--rules'],
  ['solve W:WKa1:B --rules klingon', 'klingon'],
  ['solve W:WKa1:B --size 65', 'from 4 to 64'],
  ['solve W:WKa1:B --limit few', '--limit'],
  ['solve W:WKa1:B --fast', '--fast'],
  ['perft W:WKa1:B', '--depth is missing'],
  ['queens 0', 'from 1 to 1,000,000'],
  ['queens 8 --fixed a1,b2', 'a1 and b2 attack each other'],
  ['knight --from a1 --jumps 2 --via 5:e4', '5:e4'],
  ['knight --from a1 --tour --jumps 2', 'not --jumps'],
  ['knight --from a1 --tour --size 65', 'from 1 to 64'],
  ['dance', 'no command "dance"'],
])('dama %s is bad input', (args, cause) => {
  const { stdout, stderr, status } = dama(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/\n\s+at /);
});

const GAME =
  '[Event "One"]\n[GameType "20"]\n[FEN "W:W28,33,39:B17,19"]\n\n1. 28-23! {A gift} 19x28 2. 33x11 *\n';

test('replay in its three formats', () => {
  expect(dama('replay - --format pdn', GAME).stdout).toBe(
    `${GAME.replace('{A gift} 19', '{A gift} 1... 19')}\n`,
  );
  expect(JSON.parse(dama('replay - --format json', GAME).stdout)).toMatchObject({
    rules: 'international',
    moves: { length: 3 },
    end: 'B:Wb8,g3:B',
    result: 'white',
  });
  expect(dama('replay -', GAME).stdout).toContain('1. 28-23 19x28 2. 33x11\n% 3 moves');
});

test('replay names an illegal move and asks on a tie, and solve starts a game with no FEN at the start', () => {
  const illegal = dama('replay - --format json', GAME.replace('19x28', '17-21') + GAME);
  expect([illegal.status, illegal.stdout.trim().split('\n').length]).toEqual([2, 2]);
  expect(illegal.stderr).toMatch(/Game 1, line 5, column 20: 17-21 is not legal.*must capture/);
  expect(dama('replay -', '1. 32-28 *')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('--rules'),
  });
  expect(dama('solve -', '[GameType "21"] 1. 11-15 99-1 *')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^english 8x8 B:W21,.*\nNo capture\n$/),
    stderr: expect.stringContaining('dama replay'),
  });
});

test('the command reads its own output under the same rules', () => {
  for (const command of ['solve', 'moves', 'analyse']) {
    const { stdout } = dama(`${command} W:WKa1:Bd4 --rules brazilian`);
    expect(dama(`${command} -`, stdout + stdout)).toMatchObject({
      stdout: stdout + stdout,
      status: 0,
    });
  }
});

test('analyse to a depth, and for a time', () => {
  expect(
    dama('analyse W:W28,33,39:B5,17,19 --rules international --depth 1 --format json').stdout,
  ).toBe(
    '{"rules":"international","size":10,"fen":"W:We5,f4,g3:Bc7,g7,j10","depth":1,"score":1,"best":[{"path":["e5","f6"],"taken":[]}],"line":[{"path":["e5","f6"],"taken":[]},{"path":["g7","e5"],"taken":["f6"]},{"path":["f4","d6","b8"],"taken":["e5","c7"]}]}\n',
  );
  const start = 'analyse W:W31-50:B1-20 --rules international --timeout 0.2';
  expect(dama(start)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/depth \d+, score /),
  });
  expect(dama(`${start} --depth 60`)).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('Time ran out'),
  });
  expect(dama(`${start} --depth 61`).stderr).toContain('from 0 to 60');
});

test('perft counts a lattice without listing it, and counts stop when their time is up', () => {
  expect(dama(`perft ${makeNativeFen(lattice(12))} --depth 1`).stdout).toBe('1625368\n');
  for (const args of [
    `perft ${makeNativeFen(lattice(14))} --depth 2`,
    'perft W:W31-50:B1-20 --rules frisian --depth 30',
    'queens 20 --count',
  ])
    expect(dama(`${args} --timeout 0.2`)).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('lower bound'),
    });
});

test('no escape code reaches the terminal', () => {
  for (const { stdout, stderr } of [
    dama('solve -', 'W:W\u001b[2Jz'),
    dama(['\u001b[2J']),
    dama('replay -', GAME.replace('One', '\u001b[2J')),
  ])
    expect(stdout + stderr).toMatch(/^[\P{Cc}\n]+$/u);
});

test.skipIf(!existsSync('/dev/full'))(
  'a full disk is named, and a closed standard error changes nothing',
  () => {
    const full = openSync('/dev/full', 'w');
    const run = (input, stdio) =>
      spawnSync(process.execPath, ['dist/node/cli.js', 'solve', input], {
        stdio,
        encoding: 'utf8',
      });
    expect(run('W:WKa1:Bd4', ['ignore', full, 'pipe'])).toMatchObject({
      status: 3,
      stderr: 'dama: The output could not be written: the disk is full.\n',
    });
    expect(run('W:Wz9', ['ignore', 'pipe', full]).status).toBe(2);
  },
);

test('puzzles come with solutions that replay, and follow their seed', () => {
  const asked = 'puzzles --rules english --theme give-1-take-2 --count 3 --seed club';
  const made = dama(`${asked} --format json`)
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(made.map(({ goal, line }) => [goal, line.map(({ taken }) => taken.length)])).toEqual(
    Array.from({ length: 3 }, () => ['gain', [0, 1, 2]]),
  );
  const replayed = dama('replay - --format json', dama(asked).stdout).stdout.trim().split('\n');
  expect(replayed.map((line) => JSON.parse(line).moves)).toEqual(made.map(({ line }) => line));
  expect(dama('puzzles --rules english --theme which-capture')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is not a theme under these rules'),
  });
  expect(dama('puzzles --rules english --theme give-2-take-3 --size 4').status).toBe(3);
});

test('dama knight --tour gives one line of squares, or says why there is none', () => {
  const squares = dama('knight --from c5 --tour --size 64').stdout.trimEnd().split(' ');
  expect([squares[0], squares.length, new Set(squares).size]).toEqual(['c5', 4096, 4096]);
  for (const [args, why] of [
    ['a1 --size 4', 'no tour on a 4 × 4'],
    ['b1 --size 63', 'colour'],
  ])
    expect(dama(`knight --tour --from ${args}`)).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining(why),
      status: 0,
    });
});

test('verify says what a study asks, and what is amiss in it', () => {
  const shot = '[GameType "20"][FEN "W:W28,33,39:B5,17,19"]';
  expect(dama('verify -', `${shot} 28-23 19x28 33x11 *`)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/The pupil has White.*\nRight first moves: 28-23\./),
  });
  const lines = dama(
    'verify - --format json',
    `${shot} *\n\n[GameType "21"][FEN "W:W21:B13,14"][Result "0-1"] 0-1\n\n[GameType "25"][FEN "W:Wa1:Bh8"] *`,
  ).stdout;
  const [gain, slip, nothing] = lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(gain).toMatchObject({ side: 'white', goal: 'gain', accepted: [{ path: ['e5', 'f6'] }] });
  expect(slip.side).toBe('black');
  expect(slip.remarks).toContainEqual({ kind: 'result-differs', ply: null });
  expect(nothing).toMatchObject({ goal: null, accepted: [], remarks: [{ kind: 'no-goal' }] });
});

test('review names each mistake and a better move', () => {
  const game = '[GameType "20"][FEN "W:W28,33,39,45:B5,17,19"] 1. 45-40 17-21 *';
  expect(dama('review -', game).stdout).toContain('1. 45-40? Misses a shot.');
  expect(JSON.parse(dama('review - --format json', game).stdout).remarks).toMatchObject([
    { ply: 1, kind: 'missed', better: { path: ['e5', 'f6'] } },
  ]);
});

test('explore counts moves across transpositions, in words and as JSON', () => {
  const games =
    '1. 32-28 20-25 2. 33-29 15-20 2-0\n\n1. 33-29 20-25 2. 32-28 15-20 *\n\n1. 32-28 17-22 1-1';
  const explore = (...more) => dama(['explore', '-', '--rules', 'international', ...more], games);
  expect(explore().stdout).toMatch(
    /3 of 3 games\nmove +games +White +draw +Black\n32-28 +2 +1 +1 +0\n33-29 +1 +0 +0 +0\n$/,
  );
  const { stdout, status } = explore('--format', 'json', '--fen', 'B:W28,29,31,34-50:B1-19,25');
  expect([status, stdout.replace(/"fen":"[^"]*"/, '"fen":""')]).toEqual([
    0,
    '{"rules":"international","size":10,"fen":"","games":2,"moves":[{"path":["j8","i7"],"taken":[],"games":2,"white":1,"draw":0,"black":0}]}\n',
  ]);
  expect(dama('explore -', 'Dear coach')).toMatchObject({ status: 2, stdout: '' });
});
