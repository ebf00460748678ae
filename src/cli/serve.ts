import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { hasTeachers } from '../server/people/teachers';
import { scheduleChores, schoolServer } from '../server/server';
import { folderAt, parsePublicUrl, USUAL_PORT, welcomeLink, withFolder } from './data';
import { parseCommand, parsePort, TEXT, UsageError } from './options';
import { flush, print } from './output';
import { roomAddresses } from './networks';

/** Many classes begin on the hour, and their connections all come at once. */
const BACKLOG = 4096;
const LOOPBACK = '127.0.0.1';

const EVERY_NETWORK = ['0.0.0.0', '::'];

/** The port, or why it cannot be had. */
async function listen(server: Server, port: number, host: string): Promise<number | string> {
  try {
    await once(server.listen(port, host, BACKLOG), 'listening');
    const address = server.address();
    return typeof address === 'object' && address ? address.port : port;
  } catch (error) {
    return error instanceof Error && 'code' in error ? String(error.code) : 'unknown';
  }
}

/** Where other devices can reach a host. */
function namesOf(host: string): string[] {
  if (!EVERY_NETWORK.includes(host)) return [host.includes(':') ? `[${host}]` : host];
  return roomAddresses(networkInterfaces());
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
  const { values } = parseCommand(filled, {
    port: TEXT,
    host: TEXT,
    data: TEXT,
    'public-url': TEXT,
  });
  const host = values.host || LOOPBACK;
  const app = join(import.meta.dirname, '../app');
  if (!existsSync(join(app, 'index.html')))
    throw new UsageError('The app is not built. Run npm run build.');

  const wanted = values.port === undefined ? USUAL_PORT : parsePort(values.port);
  const [folder, publicUrl] = [folderAt(values.data), parsePublicUrl(values['public-url'])];
  let isNew = true;
  await withFolder(folder, () => void (isNew = !hasTeachers(folder.existing())));
  if (process.exitCode) return;
  // A laptop changes networks while the server runs.
  let addresses = (): string[] => [];
  const { gate, listener } = schoolServer({
    folder,
    app,
    publicUrl,
    address: () => publicUrl?.href ?? addresses()[0],
    onChange: scheduleChores(folder),
  });
  const server = listener();
  let port = await listen(server, wanted, host);
  if (port === 'EADDRINUSE' && values.port === undefined) port = await listen(server, 0, host);
  if (typeof port === 'string')
    throw new UsageError(
      ['EADDRINUSE', 'EACCES'].includes(port)
        ? `Port ${wanted} is in use or not allowed. Choose another with --port.`
        : `"${host}" is not an address of this computer. Use --host alone for all of them.`,
    );

  let own = `http://${LOOPBACK}:${port}/`;
  if ([LOOPBACK, 'localhost', '::1'].includes(host)) {
    own = `http://${namesOf(host)[0]}:${port}/`;
    await print(`Dama is at ${own}\n`);
  } else {
    addresses = () => namesOf(host).map((name) => `http://${name}:${port}/`);
    // The teacher's sets, the camera and offline use all belong to the loopback address.
    const hasOwn =
      EVERY_NETWORK.includes(host) || (await listen(listener(), port, LOOPBACK)) === port;
    await print(describeRoom(addresses(), hasOwn ? own : undefined));
  }
  // A password may travel only over HTTPS, or on this computer.
  const forTeachers = publicUrl?.protocol === 'https:' ? publicUrl.href : own;
  if (publicUrl) await print(`Links and cards will name ${publicUrl.href}\n`);
  await print(
    isNew
      ? `To keep classes on this server, its first teacher opens this link. It works once:\n${welcomeLink(forTeachers, gate.firstKey)}\n`
      : `The school's record is in ${folder.path}\n`,
  );
  try {
    folder.noteAddress(forTeachers);
  } catch {
    // A server that only relays lessons needs no folder that it can write to.
  }
  await flush();
}
