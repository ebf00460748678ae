import {
  API_PATH,
  API_VERSION,
  Denial,
  DENIALS,
  HEADERS,
  type Reason,
  type Replies,
  type RequestTo,
  type Route,
} from '../../core/sync/api';
import { teachersKey } from './account';

/** Thirty tablets may be fetching their year over one poor line. */
const TIMEOUT = 45_000;
/** A request this small may outlive its page. */
const SMALL = 16_000;

export const reasonOf = (error: unknown): Reason =>
  error instanceof Denial ? error.reason : 'unreachable';

/** Whatever goes wrong, it throws a `Denial`. A proxy or a hotel's wifi may answer in the server's place. */
export async function ask<Name extends Route>(
  route: Name,
  request: RequestTo<Name>,
  key = teachersKey(),
): Promise<Replies[Name]> {
  const body = JSON.stringify(request);
  try {
    const response = await fetch(`${API_PATH}/${route}`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        [HEADERS.key]: key,
        [HEADERS.version]: API_VERSION,
      },
      body,
      keepalive: body.length < SMALL,
      signal: AbortSignal.timeout(TIMEOUT),
    });
    if (response.status === DENIALS['large-request']) throw new Denial('large-request');
    const reply = await response.json();
    if (response.ok) return reply;
    throw new Denial(
      Object.hasOwn(DENIALS, reply.reason) ? reply.reason : 'unreachable',
      reply.epoch,
    );
  } catch (error) {
    throw error instanceof Denial ? error : new Denial('unreachable');
  }
}
