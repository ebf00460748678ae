import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { parseCommand, parsePort, TEXT, UsageError } from './options';
import { flush, print } from './output';

/** Saved sets belong to an address, so the port stays the same from run to run when it can. */
const USUAL_PORT = 4173;
const LOOPBACK = '127.0.0.1';

async function listens(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return true;
  } catch {
    return false;
  }
}

export async function serve(args: string[]): Promise<void> {
  const { values } = parseCommand(args, { port: TEXT });
  const folder = join(import.meta.dirname, '../app');
  if (!existsSync(join(folder, 'index.html')))
    throw new UsageError('The app is not built. Run npm run build.');

  const port = values.port === undefined ? USUAL_PORT : parsePort(values.port);
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  const isListening =
    (await listens(server, port)) || (values.port === undefined && (await listens(server, 0)));
  const address = server.address();
  if (!isListening || typeof address !== 'object')
    throw new UsageError(`Port ${port} is in use or not allowed. Choose another with --port.`);
  await print(`Dama is at http://${LOOPBACK}:${address?.port}/\n`);
  await flush();
}
