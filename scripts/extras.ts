import type { Plugin } from 'vite';

/**
 * Extras are the files that only some devices need. Each is named after who needs it: a language,
 * a rule set, a file of weights or `teacher`. The offline copy takes them as `app/extras.ts` asks for them.
 */
export const EXTRAS = 'assets/extra/';

const OWNERS = [
  /\/catalogues\/(?!en\/)([\w-]+)\//,
  /\/course\/(\w+)\.json$/,
  /\/(weights\/\w+)\.txt$/,
];
const FOR_TEACHERS = /jschardet|pdfjs-dist|pictures\/pdf\.ts$|zxing_reader\.wasm$|squares\.txt$/;

const ownerOf = (path: string): string | undefined =>
  FOR_TEACHERS.test(path)
    ? 'teacher'
    : OWNERS.map((owner) => owner.exec(path)?.[1])
        .find(Boolean)
        ?.replace('/', '-');

function nameFor(paths: readonly string[], extension: string): string {
  const [owner, ...others] = new Set(paths.filter((path) => !path.startsWith('\0')).map(ownerOf));
  return owner && others.length === 0
    ? `${EXTRAS}${owner}.[hash]${extension}`
    : `assets/[name]-[hash]${extension}`;
}

export const extraNames = {
  chunkFileNames: (chunk: { moduleIds: string[] }): string => nameFor(chunk.moduleIds, '.js'),
  // The first script lists every style sheet, so their names are short.
  assetFileNames: (asset: { names: string[]; originalFileNames: string[] }): string =>
    asset.names[0]?.endsWith('.css')
      ? 'assets/[hash].css'
      : nameFor(asset.originalFileNames, '[extname]'),
};

export const listExtras: Plugin = {
  name: 'list-extras',
  apply: 'build',
  generateBundle: {
    // The worker's files join the bundle late.
    order: 'post',
    handler(_, bundle) {
      const files = Object.keys(bundle).filter((name) => name.startsWith(EXTRAS));
      this.emitFile({ type: 'asset', fileName: 'extras.json', source: JSON.stringify(files) });
    },
  },
};
