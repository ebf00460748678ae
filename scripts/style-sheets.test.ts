import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { compileSheet } from './style-sheets';

const read = (ending: string): { path: string; text: string }[] =>
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => join('src', name))
    .map((path) => ({ path, text: readFileSync(path, 'utf8').replace(/\/\*.*?\*\//gs, '') }));

const found = (text: string, pattern: RegExp): string[] => [
  ...new Set([...text.matchAll(pattern)].map((match) => match[1])),
];

const sheets = read('.css').map((sheet) => ({
  ...sheet,
  classes: found(sheet.text, /\.([a-z][\w-]*)(?=[^;{}]*\{)/gi),
  isModule: sheet.path.endsWith('.module.css'),
}));

describe('the style sheets', () => {
  it('ask about the window only by the named breakpoints', () => {
    const sized = sheets.filter(({ text }) => /@media[^{]*(width|height)/.test(text));
    expect(sized.map(({ path }) => path)).toEqual([]);
  });

  it('style each shared class in one place', () => {
    const shared = sheets.filter(({ isModule }) => !isModule).flatMap(({ classes }) => classes);
    expect(shared.filter((name, i) => shared.indexOf(name) !== i)).toEqual([]);
    expect(sheets.filter(({ text }) => text.includes(':global'))).toEqual([]);
  });

  it('leave the areas of the workbench to its layouts', () => {
    const reaching = sheets.filter(
      ({ path, text }) => !/ui.layout/.test(path) && /\[data-area[^\]]*\]\s*[{,]/.test(text),
    );
    expect(reaching.map(({ path }) => path)).toEqual([]);
  });

  it('have just the classes that their components use', () => {
    const used = read('.tsx').flatMap(({ path, text }) =>
      [...text.matchAll(/import (\w+) from '(.*\.module\.css)'/g)].flatMap(([, styles, sheet]) =>
        found(text, new RegExp(`(?<![\\w/])${styles}\\.(\\w+)`, 'g')).map(
          (name) => `${join(dirname(path), sheet)} ${name}`,
        ),
      ),
    );
    const defined = sheets
      .filter(({ isModule }) => isModule)
      .flatMap(({ path, classes }) => classes.map((name) => `${path} ${name}`));
    expect([...new Set(used)].toSorted()).toEqual(defined.toSorted());
  });
});

describe('compileSheet', () => {
  it('gives a sheet its layer and its breakpoints', () => {
    expect(compileSheet('@media (--phone) {}', '/src/ui/Tabs.module.css')).toBe(
      '@layer base,shared,ui,layouts,screens; @layer ui { @media (width < 480px) {} }',
    );
  });

  it('refuses an unknown breakpoint, and a global sheet beside a screen', () => {
    expect(() => compileSheet('@media (--huge) {}', '/src/ui/styles/text.css')).toThrow('--huge');
    expect(() => compileSheet('', '/src/features/play/play.css')).toThrow('CSS module');
  });
});
