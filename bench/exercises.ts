import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RULE_SETS, RULES_IDS, type RulesId } from '../src/core/board/rule-sets';
import type { Study } from '../src/core/game/study';
import { planOf } from '../src/core/judge/find-plan';
import { isAccepted, Judge } from '../src/core/judge/judge';
import { generateThemed, THEMES, themesFor } from '../src/core/puzzles/themes';
import { gridOf } from '../src/core/rules/grid';
import { legalMoves, sameOutcome } from '../src/core/rules/moves';
import { finish } from '../src/core/tasks/task';
import { followHints } from '../src/testing/exercises';
import { studiesIn } from '../src/testing/reading';
import { ms, percentile, row, table, target, time } from './report';

const SAMPLES: Record<string, RulesId> = {
  'PWCP_2.pdn': 'international',
  'Cat.B1.pdn': 'international',
  'Tricks-traps-and-shots.pdn': 'english',
  'beginner.pdn': 'english',
};

const spread = (times: readonly number[]): string =>
  times.length > 0 ? [0.5, 0.95, 1].map((share) => ms(percentile(times, share))).join(', ') : '';

/** Plans each study, solves it by hints, and has its first two other moves judged. */
function judgeAll(studies: readonly Study[]): unknown[] {
  const [planning, judging]: [number[], number[]] = [[], []];
  let [aimed, seconds] = [0, 0];
  for (const study of studies) {
    const start = performance.now();
    const plan = finish(planOf(study));
    planning.push(performance.now() - start);
    if (plan.line.length === 0) continue;
    aimed += Number(plan.claim !== undefined);
    followHints(study, plan);
    const others = legalMoves(gridOf(new Judge(study, plan).position)).filter(
      (move) => !sameOutcome(move, plan.line[0]!),
    );
    for (const move of others.slice(0, 2))
      judging.push(
        time(() => (seconds += Number(isAccepted(finish(new Judge(study, plan).judge(move)))))),
      );
  }
  return [`${aimed} of ${studies.length}`, spread(planning), spread(judging), seconds];
}

function judge(): void {
  const folder = process.env['DAMA_PDN'];
  if (!folder) return console.log('\nSkipped: set DAMA_PDN to the folder of sample files.');
  table('Judging: median, 95%, most', 'file', 'goal', 'with an aim', 'plan', 'move', 'also right');
  for (const [name, rules] of Object.entries(SAMPLES)) {
    const studies = studiesIn(readFileSync(join(folder, name), 'latin1'), { rules }).slice(0, 30);
    row(name, 'none', ...judgeAll(studies));
    row(name, 'win', ...judgeAll(studies.map((study) => ({ ...study, goal: { kind: 'win' } }))));
  }
}

const TWELVE = 12;
const SEEDS = ['1', '2', '3'];
const MOST_MILLISECONDS: Record<number, number> = { 8: 2000, 10: 5000 };

function themes(): void {
  table('Twelve of a theme', 'theme', 'size', 'median', 'slowest', 'under', 'fewest', 'target');
  for (const theme of THEMES) {
    for (const size of [8, 10, 12]) {
      const runs = RULES_IDS.filter(
        (rules) => RULE_SETS[rules].size === size && themesFor(rules).includes(theme),
      ).flatMap((rules) =>
        SEEDS.map((seed) => {
          const start = performance.now();
          const { puzzles } = finish(generateThemed({ rules, size, count: TWELVE, seed, theme }));
          return { rules, count: puzzles.length, elapsed: performance.now() - start };
        }),
      );
      const { rules, elapsed } = runs.sort((a, b) => b.elapsed - a.elapsed)[0]!;
      const fewest = Math.min(...runs.map(({ count }) => count));
      const most = MOST_MILLISECONDS[size];
      const verdict = most ? target(elapsed <= most && fewest === TWELVE, `${most / 1000} s`) : '';
      row(theme, size, ms(runs[runs.length >> 1]!.elapsed), ms(elapsed), rules, fewest, verdict);
    }
  }
}

export const EXERCISES = { judge, themes };
