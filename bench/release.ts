import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** The commit of the released solver. */
export const RELEASE = '555dde4';

/** False without git, in a download and in a shallow clone. */
export const hasRelease = (): boolean =>
  spawnSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`]).status === 0;

/** Builds the release's own benchmark in a temporary folder, and lends its script to `measure`. */
export function withReleasedBench<Result>(measure: (script: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), 'dama-release-'));
  try {
    execFileSync('git', ['archive', '--output', join(folder, 'release.tar'), RELEASE]);
    execFileSync('tar', ['-xf', 'release.tar'], { cwd: folder });
    // Today's packages build both, so that only the source differs.
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    const vite = resolve('node_modules/vite/bin/vite.js');
    execFileSync(process.execPath, [vite, 'build', '--mode', 'bench', '--logLevel', 'error'], {
      cwd: folder,
    });
    return measure(join(folder, 'dist/bench/bench.js'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
