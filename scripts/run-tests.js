import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** The commands of a stage run side by side, since each leaves a core idle for part of its time. */
const STAGES = [
  ['npm run build && vitest run', 'npm run check', 'node scripts/install-browser.js'],
  ['playwright test --grep-invert @long'],
];

/** What a command that is not `isShown` says is kept for later, so that two reports do not mix. */
async function run(command, isShown) {
  const child = spawn(command, {
    shell: true,
    stdio: isShown ? 'inherit' : ['ignore', 'pipe', 'pipe'],
  });
  const said = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (part) => said.push(part));
  const [code] = await once(child, 'close');
  return { command, said: Buffer.concat(said), hasFailed: code !== 0 };
}

for (const stage of STAGES) {
  const runs = await Promise.all(stage.map((command, i) => run(command, i === 0)));
  for (const { said } of runs) process.stdout.write(said);
  const failed = runs.filter(({ hasFailed }) => hasFailed);
  for (const { command } of failed) console.error(`Failed: ${command}`);
  if (failed.length > 0) {
    process.exitCode = 1;
    break;
  }
}
