import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import type { Position } from '../src/core/board/position';
import { makeNativeFen, parseFen } from '../src/core/notation/fen';
import { perft } from '../src/core/lookahead/perft';
import { finish, take } from '../src/core/tasks/task';
import { Search, searchFully } from '../src/core/solver/search';
import { EVERYDAY, EXTREME, HARD } from '../src/testing/hard-positions';
import { PERFT_SERIES } from '../src/testing/perft-series';
import { BASELINE, baselineFile } from './baseline';
import { depthFirstCount } from './plain-searches';
import {
  geometricMean,
  ms,
  median,
  row,
  sum,
  table,
  target,
  time,
  times,
  timeWarm,
} from './report';

function count(position: Position): Search {
  const search = searchFully(position);
  search.summary();
  return search;
}

function everyday(): void {
  const { Draughts }: { Draughts: new (fen: string) => { captures(): unknown[] } } = createRequire(
    import.meta.url,
  )('draughts');
  table('Everyday positions', 'position', 'Dama', 'baseline', 'ratio', 'target');
  const [own, theirs]: [number[], number[]] = [[], []];
  for (const { name, position, routes } of EVERYDAY) {
    assert.equal(count(position).graph?.total, BigInt(routes!));
    const isInternational = position.rules === 'international';
    const dama = timeWarm(25, () => count(position));
    const baseline = timeWarm(5, () =>
      isInternational
        ? new Draughts(makeNativeFen(position)).captures()
        : depthFirstCount(position),
    );
    if (isInternational) {
      own.push(dama);
      theirs.push(baseline);
    }
    row(
      name,
      ms(dama),
      `${ms(baseline)} (${isInternational ? '`draughts`' : 'depth first'})`,
      times(baseline / dama),
      target(dama < 16, '16 ms'),
    );
  }
  const ratio = sum(theirs) / sum(own);
  row(
    'International, in all',
    ms(sum(own)),
    ms(sum(theirs)),
    times(ratio),
    target(ratio >= 20, '20×'),
  );
}

const FIRST_RUNS = 5;

/** The median of first runs, each in a new process. */
const timeFirstRun = (name: string): number =>
  median(Array.from({ length: FIRST_RUNS }, () => timeAlone(name)));

function hard(): void {
  table(
    'Hard positions',
    'position',
    'depth first',
    'first run',
    'ratio',
    'warm',
    'ratio',
    'slowest page of 50',
  );
  const ratios = HARD.map(({ name, position, routes = 0 }) => {
    const first = timeFirstRun(name);
    const warm = timeWarm(5, () => count(position));
    const baseline = time(() => assert.equal(depthFirstCount(position), routes));
    const search = count(position);
    const page = Math.max(
      ...Array.from({ length: 100 }, (_, i) =>
        time(() => take(search.routes(BigInt(Math.floor((routes * i) / 100))), 50)),
      ),
    );
    row(
      name,
      ms(baseline),
      ms(first),
      times(baseline / first),
      ms(warm),
      times(baseline / warm),
      ms(page),
    );
    return { first: baseline / first, warm: baseline / warm };
  });
  const first = geometricMean(ratios.map((ratio) => ratio.first));
  const warm = geometricMean(ratios.map((ratio) => ratio.warm));
  row(
    'geometric mean',
    '',
    '',
    `${times(first)} (${target(first >= 45, '45×')})`,
    '',
    times(warm),
    '',
  );
}

/** Run in a process of its own, so that its memory and its cold start are measured. */
export function solveAlone(name: string): void {
  const { position, captures, routes } = [...HARD, ...EXTREME].find(
    (benchmark) => benchmark.name === name,
  )!;
  const start = performance.now();
  const search = new Search(position);
  if (routes) finish(search.task);
  while (!search.summary().proved) search.task.next();
  const elapsed = performance.now() - start;
  const megabytes = process.resourceUsage().maxRSS / 1024;
  assert.equal(search.summary().captures, captures);
  if (routes) assert.equal(search.graph?.total, BigInt(routes));
  const met = routes
    ? target(elapsed < 10_000 && megabytes < 512, '10 s, 512 MB')
    : target(elapsed < 100, '100 ms');
  row(name, routes ? 'counted' : 'proved', ms(elapsed), `${Math.round(megabytes)} MB`, met);
}

/** The time in the row that `solveAlone` prints. */
function timeAlone(name: string): number {
  const printed = execFileSync(process.execPath, [process.argv[1]!, '--alone', name], {
    encoding: 'utf8',
  });
  const [, milliseconds] = /\| ([\d.]+) ms \|/.exec(printed) ?? assert.fail(printed);
  return Number(milliseconds);
}

export function solver(): void {
  everyday();
  hard();
  table('Extreme positions', 'position', 'result', 'time', 'peak memory', 'target');
  for (const { name } of EXTREME)
    execFileSync(process.execPath, [process.argv[1]!, '--alone', name], { stdio: 'inherit' });
  table(`The same in ${BASELINE}`, 'position', 'result', 'time', 'peak memory', 'target');
  for (const { name } of EXTREME)
    execFileSync(process.execPath, [baselineFile('bench/bench.js'), '--alone', name], {
      stdio: 'inherit',
    });
}

export function allPerft(): void {
  table('Published move counts', 'rules', 'counting', 'depth', 'sequences', 'time');
  for (const [rules, fen, counting, byDepth] of PERFT_SERIES) {
    const counts = (): number[] =>
      byDepth.map((_, i) => perft(parseFen(fen, { rules }), i + 1, counting));
    row(
      rules,
      counting,
      byDepth.length,
      byDepth.at(-1),
      ms(time(() => assert.deepEqual(counts(), byDepth))),
    );
  }
}
