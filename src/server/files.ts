import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import compression from '@polka/compression';
import sirv from 'sirv';
import { contain } from './contain';
import { API_PATH } from '../core/sync/api';

const beingRead = new WeakMap<Socket, Set<Readable>>();

/**
 * `sirv` only pipes a file. One that cannot be read would end the process, and each download that
 * was broken off would keep its file open until no more can be opened.
 */
function watchOver(file: Readable, socket: Socket): void {
  const files = beingRead.get(socket) ?? new Set();
  // A response that waits behind another never hears that its connection has gone.
  if (!beingRead.has(socket)) socket.on('close', () => files.forEach((own) => own.destroy()));
  beingRead.set(socket, files.add(file));
  file.on('error', () => socket.destroy()).on('close', () => files.delete(file));
}

/** Serves the app's files, and hands the rest to `api`. No request may end the server, however odd. */
export function filesOf(
  folder: string,
  about: () => object,
  api: RequestListener,
): RequestListener {
  const send = sirv(folder, { dev: true, etag: true, brotli: true });
  // Thirty tablets share one connection. A part of a file is sent as it is.
  const compress = compression({ threshold: 4096, mimes: /text|javascript|json|xml|wasm/ });

  function answer(request: IncomingMessage, response: ServerResponse): void {
    // The teacher's page asks whether there is a relay, and which address its links should carry.
    if (request.url === '/room.json')
      return void response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(JSON.stringify({ ...about(), live: true }));
    if (request.url?.startsWith(`/${API_PATH}/`)) {
      compress(request, response.setHeader('cache-control', 'no-store'));
      return api(request, response);
    }
    // HTTP lets a server answer a range that it does not like with the whole file.
    const [, from, to] = /^bytes=(\d{1,15})-(\d{0,15})$/.exec(request.headers.range ?? '') ?? [];
    if (!from || (to && Number(to) < Math.max(1, Number(from)))) delete request.headers.range;
    response.setHeader('vary', 'accept-encoding');
    response.on('pipe', (file) => watchOver(file, request.socket));
    if (!request.headers.range) compress(request, response);
    send(request, response);
  }

  return (request, response) =>
    contain(
      () => request.socket.destroy(),
      () => answer(request, response),
    );
}
