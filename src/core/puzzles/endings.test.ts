import { describe, expect, test } from 'vitest';
import { checkEndingPuzzle, checkStandardEnding } from '../../testing/ending-puzzles';
import { followHints } from '../../testing/exercises';
import { RULE_SETS, RULES_IDS, type RulesId } from '../board/rule-sets';
import { MemoryStore } from '../endings/store';
import { planOf } from '../judge/find-plan';
import { makeFen } from '../notation/fen';
import { finish } from '../tasks/task';
import { ENDING_THEMES, endingThemesFor, GRADES } from './ending-themes';
import { standardEndingsFor } from './standard-endings';
import { generateThemed, parseThemes, type ThemeRequest } from './themes';

const store = new MemoryStore(128);

const request = (rules: RulesId, more: Partial<ThemeRequest>): ThemeRequest => ({
  rules,
  size: RULE_SETS[rules].size,
  count: 2,
  seed: '1',
  theme: 'win-ending',
  ...more,
});
const puzzlesOf = (rules: RulesId, more: Partial<ThemeRequest>) =>
  finish(generateThemed(request(rules, more), store)).puzzles;

// One for each kind of line on the board. The benchmark's `ending-puzzles` has all fourteen.
describe.each(['english', 'frisian', 'turkish'] as const)('%s', (rules) => {
  test.each(endingThemesFor(rules))('%s is what it says, and its hints solve it', (theme) => {
    for (const grade of GRADES) {
      const puzzles = puzzlesOf(rules, { theme, grade });
      expect(puzzles).toHaveLength(2);
      for (const study of puzzles) checkEndingPuzzle(study, theme, grade, store);
      const plan = finish(planOf(puzzles[1]));
      expect(plan.goal).toEqual(puzzles[1].goal);
      expect(followHints(puzzles[1], plan).length).toBeLessThan(16);
    }
  });
});

test('a seed keeps its puzzles', () => {
  const firsts = ENDING_THEMES.map((theme) => makeFen(puzzlesOf('english', { theme })[0].position));
  expect(firsts).toMatchInlineSnapshot(`
    [
      "W:Wc3:Bd8",
      "W:We3:Bg7",
      "W:Wc3,g1:Bc5,f4",
      "W:We3:Bh6",
    ]
  `);
});

test('neither cached tables nor the count change them, and neighbours have other pieces', () => {
  const batch = puzzlesOf('english', { count: 12 });
  expect(finish(generateThemed(request('english', { count: 5 }))).puzzles).toEqual(
    batch.slice(0, 5),
  );
  const pieces = batch.map(({ position }) => [...position.pieces.values()].sort().join());
  expect(pieces.filter((own, i) => own === pieces[i - 1])).toEqual([]);
});

test('the opposition is not offered where men capture along columns', () => {
  expect(parseThemes('opposition', 'canadian').theme).toBe('opposition');
  expect(() => parseThemes('opposition', 'frisian')).toThrow('unknown-theme');
  expect(() => parseThemes('opposition', 'turkish')).toThrow('unknown-theme');
});

test('a board that is too large for a tablet’s tables ends with a shortfall', () => {
  expect(finish(generateThemed(request('russian', { size: 64 })))).toEqual({
    puzzles: [],
    shortfall: 'not-found',
  });
});

// The benchmark's `standard-endings` also proves those of four and five pieces.
test.each(RULES_IDS)(
  '%s has standard endings to win and to hold, which its tables prove',
  (rules) => {
    const endings = standardEndingsFor(rules);
    expect(new Set(endings.map(({ value }) => value))).toEqual(new Set(['win', 'draw']));
    for (const ending of endings)
      if (ending.position.pieces.size <= 3) checkStandardEnding(ending, store);
  },
);
