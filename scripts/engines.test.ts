import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('every locked package runs on each Node that package.json allows', () => {
  const { node } = readJson('package.json').engines;
  const allowed = Array.from(
    { length: 1600 },
    (_, i) => `${Math.floor(i / 40)}.${i % 40}.0`,
  ).filter((version) => semver.satisfies(version, node));
  const stricter = Object.entries(readJson('package-lock.json').packages).filter(
    ([, { engines, optional }]) =>
      !optional && allowed.some((version) => !semver.satisfies(version, engines?.node ?? '*')),
  );
  expect(allowed).not.toEqual([]);
  expect(stricter.map(([folder, { engines }]) => [folder, engines.node])).toEqual([]);
});
