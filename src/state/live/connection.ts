import type * as v from 'valibot';
import ReconnectingWebSocket from 'partysocket/ws';
import {
  BEAT_MILLISECONDS,
  closingOf,
  parseMessage,
  PROTOCOL,
  RELAY_PATH,
  type Closing,
  type Role,
} from '../../core/live/envelopes';
import { teachersKey } from '../sync/account';

interface Listeners<Message> {
  readonly onMessage: (message: Message) => void;
  /** It is tried again, unless the connection is hung up. */
  readonly onDown: (why: Closing | undefined) => void;
}

export interface Connection<Outgoing> {
  /** What cannot go now is dropped, since each side says all again when it is back. */
  readonly send: (message: Outgoing) => void;
  readonly hangUp: () => void;
}

const SILENCE = 3 * BEAT_MILLISECONDS;

/** A connection to a room that comes back by itself. */
export function openConnection<Incoming, Outgoing>(
  role: Role,
  secret: string,
  code: string,
  schema: v.GenericSchema<unknown, Incoming>,
  { onMessage, onDown }: Listeners<Incoming>,
): Connection<Outgoing> {
  // A proxy can send each room to a process of its own by this code.
  const url = new URL(`${RELAY_PATH}?room=${code}`, location.href).href.replace(/^http/, 'ws');
  const protocols = (): string[] =>
    [PROTOCOL, role, secret, role === 'teacher' ? teachersKey() : ''].filter(Boolean);
  const socket = new ReconnectingWebSocket(url, protocols, {
    minReconnectionDelay: 400 + 600 * Math.random(),
    maxReconnectionDelay: 3000,
    maxEnqueuedMessages: 0,
  });
  const listening = new AbortController();
  const { signal } = listening;
  let heardAt = Date.now();
  socket.addEventListener(
    'message',
    ({ data }) => {
      heardAt = Date.now();
      const message = parseMessage(schema, data);
      if (message) onMessage(message);
    },
    { signal },
  );
  socket.addEventListener('close', (event) => onDown(closingOf(event.code)), { signal });

  function redial(): void {
    heardAt = Date.now();
    onDown(undefined);
    socket.reconnect();
  }
  const check = (): void => (Date.now() - heardAt > SILENCE ? redial() : undefined);
  const timer = setInterval(check, BEAT_MILLISECONDS);
  document.addEventListener('visibilitychange', check, { signal });
  // On the teacher's own computer the connection outlasts the network, so it is only tried again.
  for (const type of ['online', 'offline']) addEventListener(type, redial, { signal });
  return {
    send: (message) => void socket.send(JSON.stringify(message)),
    hangUp() {
      listening.abort();
      clearInterval(timer);
      socket.close();
    },
  };
}
