import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('every locked package runs on each Node that package.json allows', () => {
  const { node } = readJson('package.json').engines;
  const allowed = Array.from(
    { length: 1600 },
    (_, i) => new semver.SemVer(`${Math.floor(i / 40)}.${i % 40}.0`),
  ).filter((version) => semver.satisfies(version, node));
  const stricter = Object.entries(readJson('package-lock.json').packages).filter(
    ([, { engines, optional }]) => {
      const range = new semver.Range(engines?.node ?? '*');
      return !optional && allowed.some((version) => !range.test(version));
    },
  );
  expect(allowed).not.toEqual([]);
  expect(stricter.map(([folder, { engines }]) => [folder, engines.node])).toEqual([]);
});
