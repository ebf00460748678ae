import type { IncomingMessage } from 'node:http';

/** Where a request comes from. None of this grants a right: that takes a key. */

const isLoopback = (host = ''): boolean =>
  /^(localhost|(::ffff:)?127(\.\d+){3}|\[?::1\]?)$/.test(host);

/** A program that is no browser names no page, and counts as one on the host that it asked for. */
function pageOf({ headers: { origin, host } }: IncomingMessage): URL | undefined {
  const address = origin ?? `http://${host}`;
  return URL.canParse(address) ? new URL(address) : undefined;
}

/** Browsers say which page asks. A proxy must pass on the host that it was asked for, unless `--public-url` names it. */
export function isOwnPage(request: IncomingMessage, publicUrl: URL | undefined): boolean {
  const { origin, host } = request.headers;
  const page = pageOf(request);
  return (
    origin === undefined || (!!page && (page.host === host || page.origin === publicUrl?.origin))
  );
}

/** Whether the page was loaded over HTTPS, which only a proxy can offer, or on this very computer. */
export function isPrivateLine(request: IncomingMessage, publicUrl: URL | undefined): boolean {
  const [page, isNear] = [pageOf(request), isLoopback(request.socket.remoteAddress)];
  if (page?.protocol === 'https:') return isNear || page.origin === publicUrl?.origin;
  return isNear && isLoopback(page?.hostname) && !request.headers['x-forwarded-for'];
}

/** Behind a proxy on this computer, the address that the proxy saw. */
export function sourceOf({ socket: { remoteAddress = '' }, headers }: IncomingMessage): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '')
    .split(',')
    .at(-1)!
    .trim();
  return (isLoopback(remoteAddress) && forwarded.slice(0, 50)) || remoteAddress;
}
