import assert from 'node:assert/strict';
import type { RulesId } from '../src/core/board/rule-sets';
import { mainLine } from '../src/core/game/study';
import { makeRecord } from '../src/core/pdn/write';
import { read } from '../src/core/reader/read';
import { startingPosition } from '../src/core/rules/layout';
import { seededRandom } from '../src/core/tasks/random';
import { randomGame } from '../src/testing/games';
import { ms, row, table, target, time, times } from './report';

const DIFFERENT_GAMES = 200;

/** Games of up to 120 moves by chance, with players and a result but no GameType. */
function fileOf(rules: RulesId, count: number): string {
  const records = Array.from({ length: DIFFERENT_GAMES }, (_, i) => {
    const record = makeRecord(
      randomGame(startingPosition(rules), seededRandom(`${rules} ${i}`), 120),
    );
    return `[Event "Round ${i}"]\n[White "A"]\n[Black "B"]\n\n${record} 1-0\n\n`;
  });
  return records.join('').repeat(count / DIFFERENT_GAMES);
}

export function games(): void {
  table(
    'Reading and checking games, rules told from the moves',
    'rules',
    'moves a game',
    '1,000',
    '10,000',
    'growth',
    'target',
  );
  for (const rules of ['international', 'english', 'russian', 'frisian'] as const) {
    let moves = 0;
    const [small, large] = [1000, 10_000].map((count) => {
      const text = fileOf(rules, count);
      return time(() => {
        moves = 0;
        for (const reading of read(text, { asks: 'on-a-tie' })) {
          if (reading.kind === 'study') moves += mainLine(reading.study.moves).length / count;
          else if (reading.kind === 'rules')
            assert.deepEqual([reading.chosen, reading.legal], [rules, count]);
          else assert.equal(reading.kind, 'note');
        }
      });
    });
    row(
      rules,
      Math.round(moves),
      ms(small!),
      ms(large!),
      times(large! / small!),
      target(small! <= 1000 && large! < 15 * small!, '1 s, about 10×'),
    );
  }
}
