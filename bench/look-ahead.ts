import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Position } from '../src/core/board/position';
import { Analysis } from '../src/core/lookahead/analysis';
import { perft } from '../src/core/lookahead/perft';
import { makeNativeFen, parseFen } from '../src/core/notation/fen';
import { makeRoute, squareWriter } from '../src/core/notation/squares';
import { Adviser } from '../src/core/player/adviser';
import { bundledWeights } from '../src/core/player/bundled';
import { lattice } from '../src/core/puzzles/lattice';
import { reviewGame } from '../src/core/review/review';
import { squareNumber, startingPosition } from '../src/core/rules/layout';
import { finish, runFor } from '../src/core/tasks/task';
import { carelessGame } from '../src/testing/games';
import { auditReview } from '../src/testing/plain-review';
import { mainLines, studiesIn } from '../src/testing/reading';
import { peerPerft } from './peer';
import { ms, percentile, row, sum, table, target, time, times, timeWarm } from './report';

function speed(): void {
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
export function samples(...names: string[]): string | undefined {
  const folder = process.env['DAMA_PDN'];
  if (folder) return names.map((name) => readFileSync(join(folder, name), 'latin1')).join('\n');
  console.log(`\nSkipped: set DAMA_PDN to a folder that holds ${names.join(' and ')}.`);
  return undefined;
}

function compositions(): void {
  const text = samples('PWCP_2.pdn', 'Cat.B1.pdn');
  if (!text) return;
  const firstMoves = new Map(
    studiesIn(text, { rules: 'international' }).map(({ position, moves }) => [
      makeNativeFen(position),
      makeRoute(moves[0]!.move, squareWriter(position)),
    ]),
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

function review(): void {
  table(
    'Reviewing careless games',
    'rules',
    'losing moves',
    'marked',
    'excused',
    'unfounded',
    'target',
  );
  for (const rules of ['english', 'russian', 'international'] as const) {
    const start = startingPosition(rules);
    const counts = { losing: 0, marked: 0, excused: 0, remarks: 0, unfounded: 0 };
    for (let seed = 0; seed < 20; seed++) {
      const moves = carelessGame(start, String(seed), 60);
      auditReview(counts, { start, moves, ...finish(reviewGame(start, moves)) }, 4);
    }
    const { losing, marked, excused, remarks, unfounded } = counts;
    row(
      rules,
      losing,
      marked,
      excused,
      `${unfounded} of ${remarks}`,
      target(marked >= 0.95 * (losing - excused), '95% of the rest'),
    );
  }
  const text = samples('nk-ronde-01.pdn', 'kurnik.pdn');
  if (!text) return;
  table('Reviewing 10×10 games', 'games', 'moves', 'remarks', '60 a side', 'at worst', 'target');
  const games = mainLines(text, 'international');
  let remarks = 0;
  const paces = games.map((moves) => {
    const spent = time(() => {
      const start = startingPosition('international');
      const adviser = new Adviser(start, bundledWeights(start));
      remarks += finish(reviewGame(start, moves, adviser)).remarks.length;
    });
    return (120 * spent) / moves.length;
  });
  const [mean, worst] = [sum(paces) / games.length, Math.max(...paces)];
  row(
    games.length,
    games.flat().length,
    remarks,
    ms(mean),
    ms(worst),
    target(worst <= 5000, '5 s'),
  );
}

const PAUSING: Record<string, Position> = {
  'international start': startingPosition('international'),
  'frisian start, 64×64': startingPosition('frisian', 64),
  ...Object.fromEntries(
    [12, 14, 64].flatMap((size) => [
      [`lattice-${size}`, lattice(size)],
      [`lattice-${size}, Black to move`, { ...lattice(size), turn: 'black' }],
    ]),
  ),
};

function pauses(): void {
  table(
    'Looking ahead for up to 10 s',
    'position',
    'time',
    'depth',
    'score',
    'end',
    '99% of slices',
    'longest',
  );
  for (const [name, position] of Object.entries(PAUSING)) {
    const analysis = new Analysis(position);
    const slices: number[] = [];
    let [spent, isDone] = [0, false];
    while (spent < 10_000 && !isDone) {
      const start = performance.now();
      isDone = runFor(analysis.task, 1).done === true;
      slices.push(performance.now() - start);
      spent += slices.at(-1)!;
    }
    const { outlook, outOfMemory } = analysis;
    const end = outOfMemory ? 'memory' : isDone ? 'proved' : 'time';
    const slowest = [0.99, 1].map((share) => ms(percentile(slices, share)));
    row(name, ms(spent), outlook?.depth, outlook?.score, end, ...slowest);
  }
  console.log(`\nPeak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
}

export const LOOK_AHEAD = { speed, compositions, review, pauses };
