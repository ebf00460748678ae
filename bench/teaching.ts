import assert from 'node:assert/strict';
import { countOnAllCores } from '../src/cli/queens-pool';
import { read } from '../src/core/reader/read';
import { MOST_BYTES } from '../src/core/notation/text';
import { generatePuzzles, PRESETS } from '../src/core/puzzles/generate';
import { constructSolution, MAX_CONSTRUCTED } from '../src/core/queens/question';
import { RULES_IDS } from '../src/core/board/rule-sets';
import { finish } from '../src/core/tasks/task';
import { mirrorCount } from './plain-searches';
import { ms, row, table, target, time, times } from './report';

const FILLINGS = {
  'PDN games': '[Event "A"]\n[GameType "20"]\n[FEN "W:W31,32,K33:B1-12"]\n\n1. 32-28 {note} *\n\n',
  'comments on one line': '{c} ',
  'unclosed JSON': '{"a":[{"fen":',
  'FEN lines': 'W:WKc3:Ba7,c7,e5,e7,f2,g5,h2\n',
  'queries on one line': 'dama(8, 3/3, [1/7, 3/7, 5/7, 5/5], L). ',
  'broken queries': 'dama(8, 3/3, [1/7,, /* \n',
  'unclosed tags': '[FEN "W:W1 ',
  'one endless FEN': 'W:Wa1,',
  'no position at all': 'w : k, ',
};

export function reader(): void {
  table('Reading', 'text', '1 MB', '10 MB', 'growth', 'target');
  for (const [name, filling] of Object.entries(FILLINGS)) {
    const [small, large] = [MOST_BYTES / 10, MOST_BYTES].map((length) => {
      const text = `[Event "A"] ${filling.repeat(Math.floor((length - 20) / filling.length))}`;
      return time(() => finish(read(text)));
    });
    row(
      name,
      ms(small!),
      ms(large!),
      times(large! / small!),
      target(large! < 20 * small!, 'about 10×'),
    );
  }
}

export function puzzles(): void {
  table('Twelve puzzles on 8×8', 'level', 'slowest rule set', 'time', 'target');
  for (const [level, kind] of Object.entries(PRESETS)) {
    const runs = RULES_IDS.map((rules) => ({
      rules,
      elapsed: time(() =>
        assert.equal(
          finish(generatePuzzles({ ...kind, rules, size: 8, count: 12, seed: 'bench' })).positions
            .length,
          12,
        ),
      ),
    }));
    const { rules, elapsed } = runs.sort((a, b) => b.elapsed - a.elapsed)[0]!;
    row(level, rules, ms(elapsed), target(elapsed < 1000, '1 s'));
  }
}

const QUEENS = [
  [13, 73_712, 9233],
  [14, 365_596, 45_752],
  [15, 2_279_184, 285_053],
  [16, 14_772_512, 1_846_955],
] as const;

export async function queens(): Promise<void> {
  table('N queens', 'N', 'solutions', 'up to symmetry', 'Dama', 'one thread, mirror', 'target');
  for (const [size, solutions, classes] of QUEENS) {
    const start = performance.now();
    assert.deepEqual(await countOnAllCores({ size, fixed: [], oneOf: [] }), {
      solutions,
      classes,
      complete: true,
    });
    const dama = performance.now() - start;
    const baseline = size === 16 ? time(() => assert.equal(mirrorCount(size), solutions)) : 0;
    row(
      size,
      solutions,
      classes,
      ms(dama),
      baseline ? `${ms(baseline)} (${times(baseline / dama)})` : '',
      baseline ? target(baseline >= 2 * dama, '2×') : '',
    );
  }
  const constructing = time(() => constructSolution(MAX_CONSTRUCTED));
  row(MAX_CONSTRUCTED, 'one', '', ms(constructing), '', target(constructing < 1000, '1 s'));
}
