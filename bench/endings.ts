import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { buildOnAllCores } from '../src/cli/ending-pool';
import type { Position } from '../src/core/board/position';
import type { RulesId } from '../src/core/board/rule-sets';
import { Oracle, TABLET } from '../src/core/endings/oracle';
import { TablePlan, type Cost } from '../src/core/endings/table-plan';
import { MemoryStore, tablebaseFor } from '../src/core/endings/store';
import { parseFen } from '../src/core/notation/fen';
import { finish } from '../src/core/tasks/task';
import { ENDING_CASES } from '../src/testing/ending-cases';
import { AMPLE, census, oracleFor, pliesAndKeeps } from '../src/testing/endings';
import { studiesIn } from '../src/testing/reading';
import { BASELINE, baselineFile } from './baseline';
import { samples } from './look-ahead';
import { solvePlainly, type PlainNode } from './plain-endings';
import { ms, row, table, target, time, times } from './report';

type Timed = readonly [rules: RulesId, fen: string, seconds: number];

/** Men at home need the most tables. */
const SMALL: readonly Timed[] = [
  ['english', 'W:Wa1,c1:Bf8,h8', 4],
  ['russian', 'W:Wa1,c1,e1:Bh8', 4],
  ['international', 'W:Wa1,c1:Bh10,j10', 40],
  ['frisian', 'W:Wa1,c1,e1:Bj10', 40],
  ['turkish', 'W:Wa1,c1:Bh8', 2],
  ['canadian', 'W:Wa1,c1:Bl12', 2],
];
const LARGE: readonly Timed[] = [
  ['english', 'W:Wa1,c1,e1:Bf8,h8', 8],
  ['russian', 'W:Wa1,c1,e1:Bf8,h8', 8],
  ['brazilian', 'W:Wa1,c1,e1,g1:Bh8', 8],
];

const SAY_PEAK = `data:text/javascript,import{isMainThread as main}from'node:worker_threads';
  if(main)process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;

const perSecond = (count: number, milliseconds: number): string =>
  `${(count / milliseconds / 1000).toFixed(2)} M`;

function runEnding(
  program: string,
  rules: RulesId,
  fen: string,
): { took: number; peak: number; printed: string } {
  const command = [program, 'ending', fen, '--rules', rules, '--format', 'json'];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [
    '--import',
    SAY_PEAK,
    ...command,
  ]);
  const took = performance.now() - start;
  assert.equal(status, 0);
  return { took, peak: Math.round(Number(stderr) / 1024), printed: String(stdout) };
}

function fromNothing(cases: readonly Timed[]): void {
  table(
    'dama ending, from nothing',
    'rules',
    'position',
    'entries',
    'time',
    'peak',
    BASELINE,
    'ratio',
    'target',
  );
  for (const [rules, fen, seconds] of cases) {
    const { positions } = new TablePlan(parseFen(fen, { rules }), AMPLE);
    const before = runEnding(baselineFile('node/cli.js'), rules, fen);
    const { took, peak, printed } = runEnding('dist/node/cli.js', rules, fen);
    assert.equal(printed, before.printed);
    row(
      rules,
      fen,
      positions,
      ms(took),
      `${peak} MB`,
      `${ms(before.took)}, ${before.peak} MB`,
      times(before.took / took),
      target(took <= 1000 * seconds && peak <= 512, `${seconds} s, 512 MB`),
    );
  }
}

/** Both are credited with the positions that the plain solver reaches, though the tables hold more. */
function besidePlain(): void {
  table('Positions a second, on one core', 'rules', 'positions', 'tables', 'plain solver', 'ratio');
  for (const rules of ['english', 'russian'] as const) {
    const start = parseFen('W:Wa1,c1:Bh8', { rules });
    let nodes: PlainNode[] = [];
    const plain = time(() => (nodes = solvePlainly(start)));
    const oracle = oracleFor(start);
    const own = time(() => oracleFor(start));
    for (const { position, plies } of nodes) assert.equal(oracle.known(position).plies, plies);
    row(
      rules,
      nodes.length,
      perSecond(nodes.length, own),
      perSecond(nodes.length, plain),
      times(plain / own),
    );
  }
}

async function filled(store: MemoryStore, position: Position, budget: Cost): Promise<Oracle> {
  const plan = new TablePlan(position, budget);
  await buildOnAllCores(plan, store);
  return new Oracle(finish(tablebaseFor(plan, store)));
}

async function referenceCases(store: MemoryStore): Promise<void> {
  for (const [rules, fen, plies, keeps] of ENDING_CASES) {
    const position = parseFen(fen, { rules });
    await buildOnAllCores(new TablePlan(position, AMPLE), store);
    assert.deepEqual(pliesAndKeeps(position, store), [plies, keeps], `${rules} ${fen}`);
  }
  const kings = parseFen('W:WKa1,Kc1,Ke1:BKb8,Kd8', { rules: 'english' });
  assert.equal(census(oracleFor(kings, store), [0, 3], [0, 2]).longestWin, 67);
  console.log(`\nAll ${ENDING_CASES.length} reference endings agree.`);
}

async function problems(store: MemoryStore): Promise<void> {
  const text = samples('beginner.pdn');
  if (!text) return;
  const positions = studiesIn(text, { rules: 'english' }).map(({ position }) => position);
  table(`Proofs of ${positions.length} problems`, 'tables', 'effort', 'proved', 'search', 'open');
  const trials = [
    ["a tablet's", TABLET, 300],
    ["a tablet's", TABLET, 3000],
    ['five pieces', { seconds: 40, megabytes: 230 }, 3000],
  ] as const;
  for (const [name, budget, effort] of trials) {
    const open: number[] = [];
    let took = 0;
    for (const [i, position] of positions.entries()) {
      const oracle = await filled(store, position, budget);
      took += time(() => finish(oracle.worthOf(position, effort)).value ?? open.push(i + 1));
    }
    row(name, effort, positions.length - open.length, ms(took), open.join(' '));
  }
}

export function endings(): void {
  besidePlain();
  fromNothing(SMALL);
}

export const LONG_ENDINGS = {
  'five-pieces': (): void => fromNothing(LARGE),
  async proofs(): Promise<void> {
    const store = new MemoryStore(400);
    await referenceCases(store);
    await problems(store);
  },
};
