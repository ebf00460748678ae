import { expect, test } from 'vitest';
import { solved } from '../../testing/positions';
import { distance } from '../board/square';
import { makeFen } from '../notation/fen';
import { gridOf } from '../rules/grid';
import { chainAlong } from '../rules/chain';
import { straySquares } from '../rules/layout';
import { legalMoves } from '../rules/moves';
import { RULE_SETS, RULES_IDS } from '../board/rule-sets';
import { finish } from '../tasks/task';
import { generatePuzzles, PRESETS } from './generate';

const generate = (request) =>
  finish(
    generatePuzzles({
      rules: 'papista',
      size: 8,
      count: 12,
      seed: '1',
      ...PRESETS.medium,
      ...request,
    }),
  );

test.each(RULES_IDS.flatMap((rules) => Object.keys(PRESETS).map((level) => [rules, level])))(
  '%s, %s',
  (rules, level) => {
    const { captures, unique, trap } = PRESETS[level];
    const { positions } = generate({ rules, ...PRESETS[level] });
    expect(
      new Set(positions.map((position) => solved(position).summary().best.path.join())).size,
    ).toBe(12);
    for (const position of positions) {
      const legal = legalMoves(gridOf(position));
      const best = legal.filter(({ taken }) => taken.length >= captures);
      expect(new Set(best.map(({ taken }) => taken.length))).toEqual(new Set([captures]));
      expect(straySquares(position)).toEqual([]);
      if (unique) expect(best).toHaveLength(1);
      if (!trap) continue;
      const [start, landing] = best[0].path;
      const wrong = chainAlong(position, [start])
        .options()
        .filter(({ to }) => to !== landing);
      const margin = RULE_SETS[rules].kings === 'short' ? 1 : 0;
      expect(Math.min(...wrong.map(({ to }) => distance(start, to)))).toBeLessThan(
        distance(start, landing) + margin,
      );
    }
  },
);

test('the same seed gives the same puzzles, and another gives others', () => {
  expect(generate({ seed: 'class 5b' })).toEqual(generate({ seed: 'class 5b' }));
  expect(generate({ seed: 'class 5b' })).not.toEqual(generate({ seed: 'class 5c' }));
});

test('a seed keeps its puzzles from release to release, since links rely on it', () => {
  expect(makeFen(generate({}).positions.at(-1))).toBe('W:WKb4:Bb2,b8,c7,d6,e5,f4,g7');
});

test('an impossible request says so, and a fruitless one does not claim to be impossible', () => {
  expect(generate({ size: 4, captures: 3 })).toEqual({ positions: [], shortfall: 'no-room' });
  expect(generate({ captures: 1, trap: true }).shortfall).toBe('no-trap');
  expect(generate({ rules: 'english', captures: 12 })).toEqual({
    positions: [],
    shortfall: 'not-found',
  });
});
