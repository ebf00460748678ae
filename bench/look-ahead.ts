import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Analysis } from '../src/core/lookahead/analysis';
import { perft } from '../src/core/lookahead/perft';
import { parseFen } from '../src/core/notation/fen';
import { squareNumber, startingPosition } from '../src/core/rules/layout';
import { runFor } from '../src/core/tasks/task';
import { peerPerft } from './peer';
import { ms, row, table, target, times, timeWarm } from './report';

export function speed(): void {
  table(
    'Counting moves',
    'rules',
    'depth',
    'sequences',
    'Dama',
    'rapid-draughts',
    'ratio',
    'target',
  );
  const [english, international] = [3_963_680, 41_022_423];
  const dama = timeWarm(5, () => assert.equal(perft(startingPosition('english'), 9), english));
  const peer = timeWarm(2, () => assert.equal(peerPerft(9), english));
  row(
    'english',
    9,
    english,
    ms(dama),
    ms(peer),
    times(peer / dama),
    target(peer / dama >= 8, '8×'),
  );
  const large = timeWarm(1, () =>
    assert.equal(perft(startingPosition('international'), 9, 'outcomes'), international),
  );
  row('international', 9, international, ms(large), '', '', '');
}

/** The sample files are not Dama's to pass on, so they are read from the folder in `DAMA_PDN`. */
function samples(...names: string[]): string | undefined {
  const folder = process.env['DAMA_PDN'];
  if (folder) return names.map((name) => readFileSync(join(folder, name), 'latin1')).join('\n');
  console.log(`\nSkipped: set DAMA_PDN to a folder that holds ${names.join(' and ')}.`);
  return undefined;
}

const COMPOSITION = /\[FEN "([^"]+)"\][^[]*?1\.\s*(\d+-\d+)/g;

export function compositions(): void {
  const text = samples('PWCP_2.pdn', 'Cat.B1.pdn');
  if (!text) return;
  const firstMoves = new Map(
    Array.from(text.matchAll(COMPOSITION), ([, fen, move]) => [fen!, move!]),
  );
  table('Compositions that 1 s does not solve', 'position', 'composer', 'depth', 'score', 'best');
  let [wins, named] = [0, 0];
  for (const [fen, composers] of firstMoves) {
    const analysis = new Analysis(parseFen(fen, { rules: 'international' }));
    runFor(analysis.task, 1000);
    const { depth, score, best } = analysis.outlook!;
    const names = best
      .map(({ path }) => path.map((square) => squareNumber('international', 10, square)).join('-'))
      .join(' ');
    if (score === 'win') wins++;
    else if (names === composers) named++;
    else row(fen, composers, depth, score, names);
  }
  table('Compositions', 'in all', 'win proved', 'only best move', 'target');
  row(firstMoves.size, wins, named, target(wins + named >= 78, '78'));
}
