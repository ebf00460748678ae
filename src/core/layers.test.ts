import { expect, test } from 'vitest';

const LAYERS =
  'tasks board rules solver game lookahead player endings notation pdn sets school sync reader collection vision judge review marking puzzles lessons queens knight lecture live'.split(
    ' ',
  );

const sources = import.meta.glob(['./*/**/*.ts', '!./**/*.test.ts'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

test('each folder of the core imports only from those before it', () => {
  const upward = Object.entries(sources).flatMap(([path, source]) => {
    const own = LAYERS.indexOf(path.split('/')[1]);
    return [...source.matchAll(/from '(?:\.\.\/)+(\w+)\//g)]
      .filter(([, folder]) => own < 0 || LAYERS.indexOf(folder) > own)
      .map(([, folder]) => `${path} → ${folder}`);
  });
  expect(Object.keys(sources).length).toBeGreaterThan(LAYERS.length);
  expect(upward).toEqual([]);
});
