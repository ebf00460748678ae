import { expect, test } from 'vitest';
import { localRules } from './local-rules';

test.each([
  ['en-US', 'english'],
  ['en', 'english'],
  ['en-NL', 'international'],
  ['nl', 'international'],
  ['fr-SN', 'international'],
  ['fr-CA', 'canadian'],
  ['pt-BR', 'brazilian'],
  ['pt-PT', 'portuguese'],
  ['uk', 'russian'],
  ['cs', 'czech'],
  ['ja-JP', 'international'],
  ['en-US@posix', 'english'],
  ['', 'international'],
])('a browser in "%s" learns %s draughts', (tag, rules) => {
  expect(localRules(tag)).toBe(rules);
});
