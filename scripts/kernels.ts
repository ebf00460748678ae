import { execFile } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { Plugin } from 'vite';

const COMPILER = 'node_modules/assemblyscript/bin/asc.js';
const SOURCES = 'src/kernels';
/** The four builds and the tests need the same kernels, and each takes seconds to compile. */
const CACHE = 'node_modules/.cache/kernels';

// No collector, no assertions and no calls to the host but those that a kernel declares.
const OPTIONS =
  '-O3 --runtime stub --noAssert --use abort= --enable simd --disableWarning 201'.split(' ');

const sourcesOf = (kernel: string): string[] =>
  readdirSync(SOURCES, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => join(SOURCES, path))
    .filter(
      (path) => kernel.endsWith('training') || [kernel, 'shared'].includes(basename(dirname(path))),
    )
    .sort();

async function compile(kernel: string, file: string): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  const source = `${SOURCES}/${kernel}/index.ts`;
  mkdirSync(CACHE, { recursive: true });
  await promisify(execFile)(process.execPath, [COMPILER, source, '-o', draft, ...OPTIONS]);
  // Another process may be reading the same file.
  renameSync(draft, file);
}

/** The workers are built side by side, and may ask for one kernel at once. */
const compiling = new Map<string, Promise<void>>();

/** `import code from 'kernel:solver'` compiles `src/kernels/solver`, and gives its WebAssembly in base 64. */
export const kernels = (): Plugin => ({
  name: 'kernels',
  resolveId: (id) => (id.startsWith('kernel:') ? `\0${id}` : undefined),
  async load(id) {
    if (!id.startsWith('\0kernel:')) return undefined;
    const kernel = id.slice('\0kernel:'.length);
    const hash = createHash('sha256').update(OPTIONS.join());
    for (const path of [...sourcesOf(kernel), 'node_modules/assemblyscript/package.json']) {
      this.addWatchFile(path);
      hash.update(readFileSync(path));
    }
    const file = join(CACHE, `${kernel}-${hash.digest('hex').slice(0, 16)}.wasm`);
    if (!existsSync(file) && !compiling.has(file)) compiling.set(file, compile(kernel, file));
    await compiling.get(file);
    const script = `export default '${readFileSync(file, 'base64')}';`;
    // The browser tests import some sources without Vite, and `e2e/kernels.json` sends them here.
    writeFileSync(join(CACHE, `${kernel}.mjs`), script);
    return script;
  },
});
