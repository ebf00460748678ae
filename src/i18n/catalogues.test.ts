import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import board from './catalogues/en/board';
import { translator } from './translate';

const catalogues = Object.fromEntries(
  Object.entries(
    import.meta.glob('./catalogues/*/index.ts', { eager: true, import: 'default' }),
  ).map(([path, catalogue]) => [path.split('/')[2], catalogue]),
);

const placeholders = (message) => new Set((message.other ?? message).match(/\{(?!king)\w+\}/gi));

describe.each(Object.entries(catalogues))('%s', (language, catalogue) => {
  test('has the keys and placeholders of English', () => {
    expect(Object.keys(catalogue)).toEqual(Object.keys(catalogues.en));
    for (const [key, message] of Object.entries(catalogue)) {
      expect([key, placeholders(message)]).toEqual([key, placeholders(catalogues.en[key])]);
    }
  });

  test('has a form for every whole count', () => {
    const forms = new Set(
      Array.from({ length: 200 }, (_, count) => new Intl.PluralRules(language).select(count)),
    );
    // In Russian only fractions are `other`, so that key holds the form for many.
    if (forms.delete('many')) forms.add('other');
    for (const [key, message] of Object.entries(catalogue)) {
      if (typeof message !== 'string')
        expect([key, new Set(Object.keys(message))]).toEqual([key, forms]);
    }
  });
});

test('plurals and large numbers', () => {
  const routes = (language, counts) =>
    counts.map((count) => translator(language, catalogues[language])('result.routes', { count }));
  expect(routes('cs', [0, 1, 4, 5])).toEqual(['0 cest', '1 cesta', '4 cesty', '5 cest']);
  expect(routes('pt-PT', [0, 1])).toEqual(['0 percursos', '1 percurso']);
  expect(routes('en', [2n ** 64n + 1n])).toEqual(['18,446,744,073,709,551,617 routes']);
});

test('English calls the crowned piece as the rules do, and leaves what users typed alone', () => {
  expect(translator('en', catalogues.en, 'queen')('figure.white-king')).toBe('white queen');
  expect(translator('en', catalogues.en)('sets.deleted', { name: '{king} $&' })).toBe(
    'Deleted “{king} $&”.',
  );
});

test('the code that comes with the page uses only the words that come with it', () => {
  const files = new Set(['src/app/main.tsx']);
  const late = Object.keys(catalogues.en).filter((key) => !(key in board));
  const misplaced = [];
  for (const file of files) {
    const code = readFileSync(file, 'utf8');
    for (const [, path] of code.matchAll(/^import (?!type )[^;]*? from '(\.[^'?]+)(?<!css)'/gm))
      files.add(
        ['.ts', '.tsx', '/index.ts'].map((end) => join(dirname(file), path + end)).find(existsSync),
      );
    // An action's label is read only by a screen that offers it.
    if (file.endsWith('table.ts') || file.includes('catalogues')) continue;
    const stems = [...code.matchAll(/`(\w+\.[\w.-]*)\$\{/g)].map(([, stem]) => stem);
    for (const key of late)
      if (code.includes(`'${key}'`) || stems.some((stem) => key.startsWith(stem)))
        misplaced.push(`${key} in ${file}`);
  }
  expect(files).toContain('src/features/board/ResultCard.tsx');
  expect(misplaced).toEqual([]);
});
