import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

/** Writes the licence notices of a build from the modules and assets that are really in it, its workers' too. */

const FILE_NAME = 'licences.md';

const read = (path: string): string => readFileSync(path, 'utf8').trim();

/** The Apache licence is the same text for everyone, and one of Dama's packages carries it. */
const apache = (): string => read('node_modules/pdfjs-dist/LICENSE');

/** Other people's code that a package has compiled in, which its own licence does not cover. */
const COMPILED_IN: Readonly<Record<string, () => string>> = {
  'zxing-wasm': () =>
    `## zxing-cpp, in zxing-wasm's reader (Apache-2.0)\n\nhttps://github.com/zxing-cpp/zxing-cpp\n\n${apache()}`,
  'pdfjs-dist': () =>
    '## core-js, in pdfjs-dist (MIT)\n\nCopyright (c) Denis Pushkarev. https://github.com/zloirock/core-js/blob/master/LICENSE',
};

function noticeOf(folder: string): string {
  const { name, version, license, licenses, author }: Manifest = JSON.parse(
    read(join(folder, 'package.json')),
  );
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => read(join(folder, file)));
  const kind = license ?? licenses?.[0]?.type;
  const by = typeof author === 'object' ? author.name : author;
  return [
    `## ${name} ${version}${kind ? ` (${kind})` : ''}`,
    ...(texts.length > 0
      ? texts
      : [`The package has no licence file.${by ? ` It is by ${by}.` : ''}`]),
    ...(COMPILED_IN[name] ? [COMPILED_IN[name]()] : []),
  ].join('\n\n');
}

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly licenses?: readonly { readonly type: string }[];
  readonly author?: string | { readonly name: string };
}

/** It comes in through a style sheet, which lists no modules. */
export const FONT = '@fontsource-variable/inter';

/** Workbox writes the service worker after the bundler has finished. */
export const SERVICE_WORKER = ['core', 'precaching', 'routing', 'strategies', 'expiration'].map(
  (part) => `workbox-${part}`,
);

/**
 * `inWorkers` goes into a build's workers, which are bundled first, and `inMain` into the build itself.
 * With `isOnePage` the notices go into the page, since that is all that is passed on.
 */
export function licences({
  also = [],
  isOnePage = false,
}: { also?: readonly string[]; isOnePage?: boolean } = {}): {
  inWorkers: () => Plugin;
  inMain: Plugin;
} {
  // The kernels hold parts of their compiler's standard library.
  const folders = new Set(['assemblyscript', ...also].map((name) => join('node_modules', name)));
  function collect(bundle: Rolldown.OutputBundle): void {
    const paths = Object.values(bundle).flatMap((file) =>
      file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
    );
    for (const path of paths) {
      const folder = /node_modules\/(?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+/.exec(path)?.[0];
      if (folder) folders.add(folder);
    }
  }
  const notices = (): string =>
    [
      '# Licences',
      `## Dama (MIT)\n\n${read('LICENSE')}`,
      ...[...folders].toSorted().map(noticeOf),
    ].join('\n\n');
  return {
    inWorkers: () => ({
      name: 'licences-in-workers',
      generateBundle(_, bundle) {
        collect(bundle);
      },
    }),
    inMain: {
      name: 'licences',
      apply: 'build',
      enforce: 'post',
      generateBundle(_, bundle) {
        collect(bundle);
        const page = bundle['index.html'];
        if (!isOnePage || page?.type !== 'asset')
          return void this.emitFile({
            type: 'asset',
            fileName: FILE_NAME,
            source: `${notices()}\n`,
          });
        page.source = `${String(page.source)}\n<!--\n${notices().replaceAll('-->', '->')}\n-->\n`;
      },
    },
  };
}
