// Runs `dama serve` from this clone, and opens it in the browser.
import { spawn } from 'node:child_process';
import open from 'open';

const given = process.argv.slice(2);
const lacks = (option) => !given.some((arg) => arg.split('=')[0] === option);

// Saved sets belong to an address, and this is the one that `npm start` has always had.
const usual = [
  ...(lacks('--host') ? ['--host', 'localhost'] : []),
  ...(lacks('--port') ? ['--port', '5173'] : []),
];

const server = spawn(process.execPath, ['dist/node/cli.js', 'serve', ...usual, ...given], {
  stdio: ['inherit', 'pipe', 'inherit'],
});
server.stdout.pipe(process.stdout);
server.stdout.once('data', (said) => {
  const [, port] = /http:\S+:(\d+)\//.exec(said) ?? [];
  // A machine with no browser still serves.
  if (port)
    open(`http://localhost:${port}/`).then(
      (browser) => browser.on('error', () => undefined),
      () => undefined,
    );
});
server.on('exit', (code) => (process.exitCode = code ?? 1));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill(signal));
