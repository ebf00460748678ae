import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs some work against the built command's server, on a free port of loopback. Its data is never the user's own. */
export async function withServer(
  work: (address: string, pid: number) => Promise<void>,
  data = join(tmpdir(), 'dama-no-school'),
): Promise<void> {
  const server = spawn(process.execPath, [
    'dist/node/cli.js',
    'serve',
    '--port',
    '0',
    '--data',
    data,
  ]);
  try {
    await work(/http\S+/.exec(String(await once(server.stdout, 'data')))![0], server.pid!);
  } finally {
    server.kill();
  }
}

const BYTES_PER_MILLISECOND = 125;
const ROUND_TRIP = 40;
const PACKET = 1460;

/** Lends the address of a line to a server, on which all connections share 1 Mbit/s. */
export async function withSlowLine(
  address: string,
  work: (address: string) => Promise<void>,
): Promise<void> {
  const { hostname, port } = new URL(address);
  let freeAt = 0;
  async function* slowly(replies: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const reply of replies)
      for (let at = 0; at < reply.length; at += PACKET) {
        const packet = reply.subarray(at, at + PACKET);
        // A timer wakes late, which must not slow the line further.
        freeAt = Math.max(freeAt, performance.now() - 5) + packet.length / BYTES_PER_MILLISECOND;
        await setTimeout(freeAt - performance.now());
        yield packet;
      }
  }
  async function* late(requests: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const request of requests) yield await setTimeout(ROUND_TRIP, request);
  }
  const line = createServer((tablet) => {
    const server = connect(Number(port), hostname);
    // The browser drops its connections when it closes.
    pipeline(tablet.setNoDelay(), late, server, slowly, tablet).catch(() => undefined);
  });
  await once(line.listen(0, hostname), 'listening');
  try {
    const own = line.address();
    await work(`http://${hostname}:${typeof own === 'object' ? own?.port : ''}/`);
  } finally {
    line.close();
  }
}
