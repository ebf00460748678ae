import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import type { Plugin } from 'vite';

/** A smaller file gains less than a packet. */
const LEAST_BYTES = 16_000;

/**
 * Puts a Brotli copy beside each large script and style sheet, which `dama serve` sends where a
 * browser takes it. That is a seventh less than gzip, and too slow to make for each request.
 */
export const precompress: Plugin = {
  name: 'precompress',
  apply: 'build',
  async writeBundle({ dir = '' }, bundle) {
    const paths = Object.keys(bundle).filter((name) => /\.(js|css)$/.test(name));
    await Promise.all(
      paths.map(async (name) => {
        const bytes = await readFile(join(dir, name));
        if (bytes.length >= LEAST_BYTES)
          await writeFile(join(dir, `${name}.br`), await promisify(brotliCompress)(bytes));
      }),
    );
  },
};
