import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, FIRST, test } from './fixtures';

const PROGRAM = `import { dama, solve, type Solution } from 'dama-papista';
const solutions: Solution[] = dama(4, [1, 1], [[2, 2]]);
const count: bigint = solve('${FIRST}').routeCount;
console.log([solutions.length, count].join());
// @ts-expect-error There is no such rule set.
export const wrong = () => solve({ rules: 'go', size: 8, fen: '' });
`;

test('the tarball, installed elsewhere, solves, serves and has its types', async ({
  app,
  page,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'dama-'));
  const run = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: 'utf8' });
  // Packed from a copy without scripts: packing here would rebuild under the other tests.
  const source = join(folder, 'source');
  cpSync('dist', join(source, 'dist'), { recursive: true });
  writeFileSync(
    join(source, 'package.json'),
    JSON.stringify({ ...JSON.parse(readFileSync('package.json', 'utf8')), scripts: {} }),
  );
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  run(
    'npm',
    'install',
    '--prefer-offline',
    '--ignore-scripts',
    '--silent',
    `./${run('npm', 'pack', '--silent', source).trim()}`,
  );

  const dama = join(folder, 'node_modules/.bin/dama');
  expect(run(dama, 'solve', FIRST)).toContain('c3xf6xd8xb6xg1');
  writeFileSync(join(folder, 'program.ts'), PROGRAM);
  run(
    resolve('node_modules/.bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    'program.ts',
  );
  expect(run(process.execPath, 'program.js')).toBe('2,1\n');

  const data = join(folder, 'data');
  expect(run(dama, 'invite', '--data', data)).toContain('#/welcome?key=');
  const server = spawn(dama, ['--port', '0', '--data', data]);
  await page.goto(/http\S+/.exec(String(await once(server.stdout, 'data')))[0]);
  await expect(app.status).toContainText('4 captures');
  await page.goto('about:blank');
  server.kill();
  rmSync(folder, { recursive: true });
});
