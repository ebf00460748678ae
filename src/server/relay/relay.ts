import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type ServerOptions, type WebSocket } from 'ws';
import { CODE_LENGTH, codeOf, publicIdOf } from '../../core/live/codes';
import {
  BEAT_MILLISECONDS,
  LIVE_LIMITS,
  PROTOCOL,
  RELAY_PATH,
  ROLES,
  SECRET_LENGTH,
} from '../../core/live/envelopes';
import { contain } from '../contain';
import { Guesses } from './guesses';
import { deliver, dismiss, Room } from './room';
import { sourceOf } from '../origin';

interface Door {
  readonly isOwnPage: (request: IncomingMessage) => boolean;
  /** The teacher whose key this is. It is empty on a server that has no teachers, where anyone may open a room. */
  readonly hostOf: (key: string) => string | undefined;
}

/** A socket that was dismissed has this long to hang up. The library would wait half a minute. */
export const CLOSE_TIMEOUT = 2000;

function serverFor(maxPayload: number): WebSocketServer {
  const options: ServerOptions & { closeTimeout: number } = {
    noServer: true,
    maxPayload,
    closeTimeout: CLOSE_TIMEOUT,
    handleProtocols: ([first]) => first ?? false,
  };
  return new WebSocketServer(options);
}

const FORBIDDEN = 'HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n';

const MOST_RELEASED = LIVE_LIMITS.rooms * LIVE_LIMITS.pupils;

/** The rooms of live lessons. It stores nothing. Pupils' names and moves pass through it, and it does not read them. */
export class Relay {
  private readonly rooms = new Map<string, Room>();
  /** A tablet that slept through the end of its lesson, or reloads after it, must still hear of it. */
  private readonly released = new Set<string>();
  private readonly guesses = new Guesses();
  private readonly servers = {
    teacher: serverFor(LIVE_LIMITS.teacherBytes),
    pupil: serverFor(LIVE_LIMITS.pupilBytes),
  };
  /** The session that each signed-in teacher's window came with. */
  private readonly keys = new WeakMap<WebSocket, string>();
  private readonly silent = new WeakMap<WebSocket, number>();

  constructor(private readonly door: Door) {
    setInterval(() => this.beat(), BEAT_MILLISECONDS).unref();
  }

  readonly upgrade = (request: IncomingMessage, stream: Duplex, head: Buffer): void => {
    stream.on('error', () => undefined);
    contain(
      () => stream.destroy(),
      () => this.admit(request, stream, head),
    );
  };

  private admit(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const [path, query] = request.url?.split('?') ?? [];
    // The secret is no part of the address, which a proxy would write in its log.
    const [protocol, asked, secret = '', key = ''] =
      request.headers['sec-websocket-protocol']?.split(/, */) ?? [];
    const role = ROLES.find((own) => own === asked);
    if (
      path !== `/${RELAY_PATH}` ||
      !role ||
      secret.length !== SECRET_LENGTH ||
      !this.door.isOwnPage(request)
    )
      // No timeout watches an upgrade, so it is not left to the other side to hang up.
      return void stream.end(FORBIDDEN, () => stream.destroy());
    // With no `verifyClient`, the library calls back at once, so this too is contained.
    this.servers[role].handleUpgrade(request, stream, head, (socket) => {
      // The library closes a socket that errs, and no other.
      socket.on('error', () => undefined).on('pong', () => this.silent.delete(socket));
      if (protocol !== PROTOCOL) dismiss(socket, 'version');
      else if (role === 'teacher') this.open(socket, secret, key);
      else
        this.join(socket, secret, new URLSearchParams(query).get('room') ?? '', sourceOf(request));
    });
  }

  private open(socket: WebSocket, secret: string, key: string): void {
    const host = this.door.hostOf(key);
    if (host === undefined) return dismiss(socket, 'signed-out');
    if (host) this.keys.set(socket, key);
    const [code, teacher] = [codeOf(secret), publicIdOf(secret)];
    if (!this.rooms.has(code)) {
      const own = [...this.rooms.values()].filter((room) => host && room.host === host);
      if (own.length >= LIVE_LIMITS.roomsOfATeacher) return dismiss(socket, 'too-many-rooms');
      if (this.rooms.size >= LIVE_LIMITS.rooms) return dismiss(socket, 'server-full');
    }
    const room: Room =
      this.rooms.get(code) ?? new Room(teacher, host, (peers) => this.close(code, room, peers));
    if (room.teacher !== teacher) return dismiss(socket, 'taken');
    this.rooms.set(code, room);
    room.addWindow(socket);
  }

  private close(code: string, room: Room, peers: Iterable<string>): void {
    if (this.rooms.get(code) === room) this.rooms.delete(code);
    for (const peer of peers) this.released.add(code + peer);
    for (const oldest of this.released) {
      if (this.released.size <= MOST_RELEASED) break;
      this.released.delete(oldest);
    }
  }

  private join(socket: WebSocket, secret: string, code: string, address: string): void {
    const [room, peer] = [this.rooms.get(code), publicIdOf(secret)];
    if (!room && this.released.has(code + peer)) return dismiss(socket, 'ended');
    // A whole school may have one address, so a guesser must not shut out those who were in.
    if (this.guesses.isSpent(address) && !room?.knows(peer)) return dismiss(socket, 'guessing');
    if (room) return room.addPupil(peer, socket);
    this.guesses.note(address, code.slice(0, CODE_LENGTH));
    dismiss(socket, 'no-room');
  }

  private checkSession(socket: WebSocket): void {
    const key = this.keys.get(socket);
    if (key && this.door.hostOf(key) === undefined) dismiss(socket, 'signed-out');
  }

  /** A tablet that sleeps closes nothing, so one that misses three pings is let go. */
  private beat(): void {
    for (const room of this.rooms.values()) room.beat();
    for (const socket of [...this.servers.teacher.clients, ...this.servers.pupil.clients]) {
      const missed = this.silent.get(socket) ?? 0;
      if (missed >= 3) socket.terminate();
      this.silent.set(socket, missed + 1);
      socket.ping();
      deliver(socket, '{"type":"beat"}');
      contain(
        () => socket.terminate(),
        () => this.checkSession(socket),
      );
    }
  }
}
