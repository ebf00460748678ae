import type { RequestListener } from 'node:http';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { isTooDeep, parseMessage } from '../core/live/envelopes';
import {
  API_PATH,
  API_VERSION,
  Denial,
  DENIALS,
  HEADERS,
  REQUESTS,
  SERVER_LIMITS,
  type Replies,
  type RequestTo,
  type Route,
} from '../core/sync/api';
import { isOwnPage, isPrivateLine, sourceOf } from './origin';
import { bearerOf } from './people/passes';
import { teacherWith } from './people/teachers';
import { epochOf } from './record/rows';
import { ROUTES, type Handler, type Site } from './routes';
import { isFull } from './storage/database';
import type { GenericSchema } from 'valibot';

/** The checks that every route goes through, before its request is even read. */

type Http = Context<{ Bindings: HttpBindings }>;

const SCHEMAS: { readonly [Name in Route]: GenericSchema<unknown, RequestTo<Name>> } = REQUESTS;

/** It gives the route's answer, bound to its caller. */
function admit<Name extends Route>(
  site: Site,
  publicUrl: URL | undefined,
  handler: Handler<Name>,
  { env: { incoming }, req }: Http,
): (request: RequestTo<Name>) => Replies[Name] | Promise<Replies[Name]> {
  if (!isOwnPage(incoming, publicUrl)) throw new Denial('foreign-page');
  if ((req.header(HEADERS.version) ?? API_VERSION) !== API_VERSION)
    throw new Denial('other-version');
  const [db, key] = [site.folder.existing(), req.header(HEADERS.key) ?? ''];
  const call = { ...site, key, source: sourceOf(incoming) };
  if (handler.who === 'pupil') {
    bearerOf(db, key);
    return (request) => handler.answer({ ...call, db: db! }, request);
  }
  if (!isPrivateLine(incoming, publicUrl)) throw new Denial('insecure');
  if (handler.who === 'anyone') return (request) => handler.answer(call, request);
  const teacher = teacherWith(db, key);
  if (!teacher) throw new Denial('signed-out', db && epochOf(db));
  return (request) => handler.answer({ ...call, db: db!, teacher }, request);
}

function tooLarge(): never {
  throw new Denial('large-request');
}

function denialFor(error: Error, { env }: Http): Denial {
  if (error instanceof Denial) return error;
  if (!env.incoming.readableAborted)
    console.error('A request failed.', isFull(error) ? error.message : error);
  return new Denial(isFull(error) ? 'disk-full' : 'unreachable');
}

export function apiOf(site: Site, publicUrl: URL | undefined): RequestListener {
  const app = new Hono<{ Bindings: HttpBindings }>().basePath(API_PATH);
  // oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- It ties a handler to its own request.
  function add<Name extends Route>(name: Name): void {
    const handler: Handler<Name> = ROUTES[name];
    const maxSize = SERVER_LIMITS[handler.who === 'teacher' ? 'teacherBytes' : 'pupilBytes'];
    const limit = bodyLimit({ maxSize, onError: tooLarge });
    app.post(name, async (http) => {
      const answer = admit(site, publicUrl, handler, http);
      // The library makes a stream of each body, which a short one of known length can do without.
      if (!(Number(http.req.header('content-length')) <= maxSize))
        await limit(http, async () => undefined);
      const text = await http.req.text();
      const request = isTooDeep(text) ? undefined : parseMessage(SCHEMAS[name], text);
      if (!request) throw new Denial('bad-request');
      return http.body(JSON.stringify(await answer(request)), 200, {
        'content-type': 'application/json',
      });
    });
  }
  for (const name of Object.keys(ROUTES).filter((own): own is Route => own in REQUESTS)) add(name);
  app.onError((error, http) => {
    const { reason, epoch } = denialFor(error, http);
    return http.json({ reason, epoch }, DENIALS[reason]);
  });
  const listener = getRequestListener(app.fetch);
  return (request, response) => void listener(request, response);
}
