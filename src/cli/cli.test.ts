import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { makeNativeFen } from '../core/notation/fen';
import { lattice } from '../core/puzzles/lattice';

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
  ['dance', 'no command "dance"'],
])('dama %s is bad input', (args, cause) => {
  const { stdout, stderr, status } = dama(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/\n\s+at /);
});
