import { expect, test } from 'vitest';
import { bestLanguage } from './language';

test.each([
  [['pt-BR'], 'pt-PT'],
  [['cs-CZ'], 'cs'],
  [['de-DE'], 'en'],
  [['de-DE', 'NL', 'fr'], 'nl'],
  [[''], 'en'],
])('a browser that wishes for %j gets %s', (wishes, language) =>
  expect(bestLanguage(wishes)).toBe(language),
);
