import assert from 'node:assert/strict';
import { RULE_SETS, RULES_IDS } from '../src/core/board/rule-sets';
import { MemoryStore } from '../src/core/endings/store';
import { planOf } from '../src/core/judge/find-plan';
import { endingThemesFor, GRADES } from '../src/core/puzzles/ending-themes';
import { USUAL_PUZZLES } from '../src/core/puzzles/generate';
import { standardEndingsFor } from '../src/core/puzzles/standard-endings';
import { generateThemed } from '../src/core/puzzles/themes';
import { finish } from '../src/core/tasks/task';
import { checkEndingPuzzle, checkStandardEnding } from '../src/testing/ending-puzzles';
import { followHints } from '../src/testing/exercises';
import { ms, percentile, row, table } from './report';

const STORE_MEGABYTES = 128;

/** Every theme and grade under every rule set. Each puzzle is checked, and solved by its hints. */
function endingPuzzles(): void {
  table('Twelve endings', 'rules', 'first batch', 'median', 'slowest', 'fewest', 'most hints');
  for (const rules of RULES_IDS) {
    const store = new MemoryStore(STORE_MEGABYTES);
    const request = { rules, size: RULE_SETS[rules].size, count: USUAL_PUZZLES, seed: '1' };
    const runs = endingThemesFor(rules).flatMap((theme) =>
      GRADES.map((grade) => {
        const start = performance.now();
        const { puzzles } = finish(generateThemed({ ...request, theme, grade }, store));
        const elapsed = performance.now() - start;
        const hints = puzzles.map((study) => {
          checkEndingPuzzle(study, theme, grade, store);
          const plan = finish(planOf(study));
          assert.deepEqual([plan.goal, plan.side], [study.goal, 'white']);
          return Math.ceil(followHints(study, plan).length / 2);
        });
        return { elapsed, hints };
      }),
    );
    const [first, ...later] = runs.map(({ elapsed }) => elapsed);
    const fewest = Math.min(...runs.map(({ hints }) => hints.length));
    const mostHints = Math.max(...runs.flatMap(({ hints }) => hints));
    row(rules, ms(first!), ms(percentile(later, 0.5)), ms(Math.max(...later)), fewest, mostHints);
  }
}

function standardEndings(): void {
  table('Standard endings', 'rules', 'proved');
  for (const rules of RULES_IDS) {
    const store = new MemoryStore(STORE_MEGABYTES);
    const endings = standardEndingsFor(rules);
    for (const ending of endings) checkStandardEnding(ending, store);
    row(rules, endings.map(({ id, plies }) => `${id} ${plies ?? 'draw'}`).join(', '));
  }
}

export const ENDING_PUZZLES = {
  'ending-puzzles': endingPuzzles,
  'standard-endings': standardEndings,
};
