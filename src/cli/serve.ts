import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { sortedBy } from '../core/tasks/random';
import { filesOf } from './files';
import { parseCommand, parsePort, TEXT, UsageError } from './options';
import { flush, print } from './output';
import { Relay } from './relay/relay';

/** Saved sets belong to an address, so the port stays the same from run to run when it can. */
const USUAL_PORT = 4173;
const LOOPBACK = '127.0.0.1';

const EVERY_NETWORK = ['0.0.0.0', '::'];

/** The port, or why it cannot be had. */
async function listen(server: Server, port: number, host: string): Promise<number | string> {
  try {
    await once(server.listen(port, host), 'listening');
    const address = server.address();
    return typeof address === 'object' && address ? address.port : port;
  } catch (error) {
    return error instanceof Error && 'code' in error ? String(error.code) : 'unknown';
  }
}

/** Where other devices can reach a host. Networks that look like a school's or a home's come first. */
function namesOf(host: string): string[] {
  if (!EVERY_NETWORK.includes(host)) return [host.includes(':') ? `[${host}]` : host];
  const own = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  return sortedBy(own, (address) => Number(!/^(192\.168|10)\./.test(address)));
}

function describeRoom([first, ...others]: readonly string[], own: string | undefined): string {
  return [
    first
      ? `Dama is at ${first}`
      : 'This computer is on no network, so no other device can reach it.',
    ...others.map((address) => `and, on another network, at ${address}`),
    first && renderUnicodeCompact(first, { border: 2 }),
    own && `On this computer, use ${own} for your saved sets and the camera.`,
    '',
  ]
    .filter((line) => line !== undefined)
    .join('\n');
}

export async function serve(args: string[]): Promise<void> {
  // A bare --host means every network.
  const filled = args.map((arg, i) =>
    arg === '--host' && (args[i + 1] ?? '-').startsWith('-') ? '--host=0.0.0.0' : arg,
  );
  const { values } = parseCommand(filled, { port: TEXT, host: TEXT });
  const host = values.host || LOOPBACK;
  const folder = join(import.meta.dirname, '../app');
  if (!existsSync(join(folder, 'index.html')))
    throw new UsageError('The app is not built. Run npm run build.');

  const wanted = values.port === undefined ? USUAL_PORT : parsePort(values.port);
  let addresses: string[] = [];
  const files = filesOf(folder, () => addresses[0]);
  const { upgrade } = new Relay();
  // A connection that cannot be accepted, as when too many are open, is an error of the server's.
  const newServer = (): Server =>
    createServer(files)
      .on('upgrade', upgrade)
      .on('error', () => undefined);
  const server = newServer();
  let port = await listen(server, wanted, host);
  if (port === 'EADDRINUSE' && values.port === undefined) port = await listen(server, 0, host);
  if (typeof port === 'string')
    throw new UsageError(
      ['EADDRINUSE', 'EACCES'].includes(port)
        ? `Port ${wanted} is in use or not allowed. Choose another with --port.`
        : `"${host}" is not an address of this computer. Use --host alone for all of them.`,
    );

  const own = `http://${LOOPBACK}:${port}/`;
  if ([LOOPBACK, 'localhost', '::1'].includes(host))
    await print(`Dama is at http://${namesOf(host)[0]}:${port}/\n`);
  else {
    addresses = namesOf(host).map((name) => `http://${name}:${port}/`);
    // The teacher's sets, the camera and offline use all belong to the loopback address.
    const hasOwn =
      EVERY_NETWORK.includes(host) || (await listen(newServer(), port, LOOPBACK)) === port;
    await print(describeRoom(addresses, hasOwn ? own : undefined));
  }
  await flush();
}
