import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs some work against the built command's server, on a free port of loopback. */
export async function withServer(
  work: (address: string, pid: number) => Promise<void>,
): Promise<void> {
  const server = spawn(process.execPath, ['dist/node/cli.js', 'serve', '--port', '0']);
  try {
    await work(/http\S+/.exec(String(await once(server.stdout, 'data')))![0], server.pid!);
  } finally {
    server.kill();
  }
}
