import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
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

/** No request may end the server, however odd. */
function filesOf(folder: string): RequestListener {
  const send = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    // HTTP lets a server answer a range that it does not like with the whole file.
    const [, from, to] = /^bytes=(\d{1,15})-(\d{0,15})$/.exec(request.headers.range ?? '') ?? [];
    if (!from || (to && Number(to) < Math.max(1, Number(from)))) delete request.headers.range;
    try {
      send(request, response);
    } catch {
      if (response.headersSent) response.destroy();
      else response.writeHead(400).end();
    }
  };
}

export async function serve(args: string[]): Promise<void> {
  const { values } = parseCommand(args, { port: TEXT });
  const folder = join(import.meta.dirname, '../app');
  if (!existsSync(join(folder, 'index.html')))
    throw new UsageError('The app is not built. Run npm run build.');

  const port = values.port === undefined ? USUAL_PORT : parsePort(values.port);
  const server = createServer(filesOf(folder));
  const isListening =
    (await listens(server, port)) || (values.port === undefined && (await listens(server, 0)));
  const address = server.address();
  if (!isListening || typeof address !== 'object')
    throw new UsageError(`Port ${port} is in use or not allowed. Choose another with --port.`);
  await print(`Dama is at http://${LOOPBACK}:${address?.port}/\n`);
  await flush();
}
