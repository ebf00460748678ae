import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Dama from '../src/index';

/** The last release whose searches were all TypeScript. */
export const BASELINE = '4ba0383';

// It finds its packages further up, in ours.
const FOLDER = resolve('node_modules/.cache', BASELINE);

/** A file of that release's `dist`, which is built from git when it is first needed. */
export function baselineFile(path: 'node/index.js' | 'node/cli.js' | 'bench/bench.js'): string {
  const file = resolve(FOLDER, 'dist', path);
  if (existsSync(file)) return file;
  mkdirSync(FOLDER, { recursive: true });
  const input = execFileSync('git', ['archive', BASELINE], { maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: FOLDER, input });
  const vite = resolve('node_modules/vite/bin/vite.js');
  for (const mode of ['node', 'bench'])
    execFileSync(process.execPath, [vite, 'build', '--mode', mode], { cwd: FOLDER });
  return file;
}

export const baselineLibrary = (): Promise<typeof Dama> =>
  import(/* @vite-ignore */ pathToFileURL(baselineFile('node/index.js')).href);
