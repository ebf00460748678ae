import type { Plugin } from 'vite';

const [PHONE, NARROW, MEDIUM, LARGE] = [480, 700, 900, 1240];

/** The only sizes that a style sheet may ask about, as in `@media (--phone)`. */
const BREAKPOINTS: Record<string, string | undefined> = {
  phone: `(width < ${PHONE}px)`,
  narrow: `(width < ${NARROW}px)`,
  medium: `(width < ${MEDIUM}px)`,
  large: `(width < ${LARGE}px)`,
  /** A phone on its side. */
  short: `(height < ${PHONE}px)`,
  /** The panel is below the board, not beside it. */
  stacked: `(((width < ${MEDIUM}px) and (orientation: portrait)) or ((width < ${NARROW}px) and (height >= ${PHONE}px)))`,
};

/** Weakest first. A sheet is in the first layer that matches its path. */
const LAYERS = {
  base: /\/ui\/styles\/(tokens|base)\.css$/,
  shared: /\/ui\/styles\//,
  ui: /\/ui\/.*\.module\.css$/,
  layouts: /\/ui\/layout\/layouts\//,
  screens: /\.module\.css$/,
};

/** Browsers have no named media queries yet. */
const withBreakpoints = (css: string): string =>
  css.replace(/@media[^{]*/g, (query) =>
    query.replace(/\(--([\w-]+)\)/g, (_, name: string) => {
      const condition = BREAKPOINTS[name];
      if (!condition) throw new Error(`There is no breakpoint --${name}.`);
      return condition;
    }),
  );

/** Every sheet states the order of the layers, so it does not matter which one loads first. */
export function compileSheet(css: string, path: string): string {
  const layer = Object.entries(LAYERS).find(([, paths]) => paths.test(path))?.[0];
  if (!layer) throw new Error(`${path} must be a CSS module, or stand in ui/styles.`);
  return `@layer ${Object.keys(LAYERS).join()}; @layer ${layer} { ${withBreakpoints(css)} }`;
}

export const styleSheets: Plugin = {
  name: 'style-sheets',
  enforce: 'pre',
  // Each name is sent twice, in the sheet and in the script.
  config: (_, { command }) =>
    command === 'build' ? { css: { modules: { generateScopedName: '_[hash:base64:4]' } } } : null,
  transform: {
    filter: { id: { include: /\.css$/, exclude: /node_modules|\.html/ } },
    handler: (css, path) => ({ code: compileSheet(css, path), map: null }),
  },
};
