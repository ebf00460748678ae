import type { Plugin } from 'vite';

const NAMED_IMPORT = /^import \{([^}]*)\} from (["']\.[^"']+["']);/gm;

/**
 * Vitest reads each use of an import through a getter, which makes the searches several times slower
 * than they are in a build. This reads the core's imports once instead. Lines keep their numbers.
 */
export const plainImports = (): Plugin => ({
  name: 'plain-imports',
  enforce: 'post',
  transform(code, id) {
    if (!/\/src\/(core|testing)\/.*\.ts$/.test(id)) return undefined;
    let count = 0;
    const plain = code.replace(NAMED_IMPORT, (_, names: string, from: string) => {
      const module = `__module${count++}`;
      return `import * as ${module} from ${from}; const {${names.replaceAll(' as ', ': ')}} = ${module};`;
    });
    return { code: plain, map: null };
  },
});
