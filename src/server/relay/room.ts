import type { GenericSchema } from 'valibot';
import type { WebSocket } from 'ws';
import {
  CLOSINGS,
  FromTeacherSchema,
  isTooDeep,
  LIVE_LIMITS,
  parseMessage,
  type Closing,
  type FromTeacher,
  type ToTeacher,
} from '../../core/live/envelopes';
import { PupilMessageSchema } from '../../core/live/messages';
import { contain } from '../contain';

/** A reader that is this far behind has gone. It will connect again. */
const MOST_UNSENT_BYTES = 4 * 2 ** 20;
/** A tablet that comes back sends what it has saved up, all at once. */
const BURST = 2 * LIVE_LIMITS.messagesASecond;

/** The beats that a window may owe an answer to. One is always on its way. */
const MOST_MISSED = 2;

const MOST_KNOWN = 10 * LIVE_LIMITS.pupils;

export const dismiss = (socket: WebSocket, why: Closing): void => socket.close(CLOSINGS[why], why);

export function deliver(socket: WebSocket | undefined, text: string): void {
  if (socket && socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
  else socket?.send(text);
}

interface Listener<Message> {
  readonly schema: GenericSchema<unknown, Message>;
  readonly isInTime?: () => boolean;
  readonly onMessage: (message: Message) => void;
  readonly onClose: () => void;
}

/** Hears a socket for as long as it keeps the rules. What it sent after breaking one is dropped. */
function listen<Message>(
  socket: WebSocket,
  { schema, isInTime = () => true, onMessage, onClose }: Listener<Message>,
): void {
  const cut = (): void => socket.terminate();
  socket.on('message', (data, isBinary) =>
    contain(cut, () => {
      if (socket.readyState !== socket.OPEN) return;
      if (!isInTime()) return dismiss(socket, 'too-fast');
      const text = !isBinary && Buffer.isBuffer(data) ? data.toString() : '';
      if (isTooDeep(text)) return dismiss(socket, 'too-deep');
      const message = parseMessage(schema, text);
      if (message) onMessage(message);
      else dismiss(socket, 'malformed');
    }),
  );
  socket.on('close', () => contain(cut, onClose));
}

/** Says of each message whether it comes within the limit. */
function pace(): () => boolean {
  let [allowance, last] = [BURST, performance.now()];
  return () => {
    const now = performance.now();
    allowance =
      Math.min(BURST, allowance + ((now - last) / 1000) * LIVE_LIMITS.messagesASecond) - 1;
    last = now;
    return allowance >= 0;
  };
}

/** Passes messages between one teacher's windows and the tablets. Tablets never reach each other. */
export class Room {
  /** The one that leads first, each with the beats that it has left unanswered. */
  private windows = new Map<WebSocket, number>();
  private readonly pupils = new Map<string, WebSocket>();
  /** Tablets that the teacher has spoken to. */
  private readonly known = new Set<string>();
  private lonely: NodeJS.Timeout | undefined;

  constructor(
    readonly teacher: string,
    /** The account that opened it. */
    readonly host: string,
    /** It is given the tablets whose lesson is over: none, if the room is only empty. */
    private readonly onClosed: (released: Iterable<string>) => void,
  ) {}

  knows(peer: string): boolean {
    return this.known.has(peer);
  }

  addWindow(socket: WebSocket): void {
    if (this.windows.size >= LIVE_LIMITS.windows) return dismiss(socket, 'too-many-windows');
    clearTimeout(this.lonely);
    this.windows.set(socket, 0);
    listen(socket, {
      schema: FromTeacherSchema,
      onMessage: (message) => this.hearWindow(socket, message),
      onClose: () => {
        this.windows.delete(socket);
        if (this.windows.size === 0)
          this.lonely = setTimeout(() => this.end(), LIVE_LIMITS.hoursWithoutTeacher * 3_600_000);
        this.announceWindows();
        this.closeIfEmpty();
      },
    });
    this.announceWindows();
  }

  addPupil(peer: string, socket: WebSocket): void {
    const earlier = this.pupils.get(peer);
    if (!earlier && this.pupils.size >= LIVE_LIMITS.pupils) return dismiss(socket, 'room-full');
    if (earlier) dismiss(earlier, 'replaced');
    this.pupils.set(peer, socket);
    listen(socket, {
      schema: PupilMessageSchema,
      isInTime: pace(),
      onMessage: (body) => {
        const text = JSON.stringify({ type: 'from', peer, body } satisfies ToTeacher);
        for (const window of this.windows.keys()) deliver(window, text);
      },
      onClose: () => {
        if (this.pupils.get(peer) === socket) this.pupils.delete(peer);
        this.announce();
        this.closeIfEmpty();
      },
    });
    this.announce();
    deliver(socket, this.presence());
  }

  /** A window that has frozen loses the lead. With none left, tablets are told that the teacher is away. */
  beat(): void {
    const before = this.lead();
    for (const [window, missed] of this.windows) this.windows.set(window, missed + 1);
    if (this.lead() !== before) this.announceWindows();
  }

  private lead(): WebSocket | undefined {
    return [...this.windows].find(([, missed]) => missed <= MOST_MISSED)?.[0];
  }

  private hearWindow(socket: WebSocket, message: FromTeacher): void {
    const before = this.lead();
    // One that wakes goes to the back, so the lead does not change twice.
    if (this.windows.get(socket)! > MOST_MISSED) this.windows.delete(socket);
    this.windows.set(socket, 0);
    if (message.type === 'lead') this.windows = new Map([[socket, 0], ...this.windows]);
    if (this.lead() !== before) this.announceWindows();
    this.obey(message);
  }

  private obey(message: FromTeacher): void {
    if (message.type === 'alive' || message.type === 'lead') return;
    if (message.type === 'end') return this.end();
    if (message.type === 'remove') return this.pupils.get(message.peer)?.close(CLOSINGS.removed);
    const text = JSON.stringify({ type: 'message', body: message.body });
    for (const peer of new Set(message.to)) {
      if (this.pupils.has(peer) && this.known.size < MOST_KNOWN) this.known.add(peer);
      deliver(this.pupils.get(peer), text);
    }
  }

  private presence(): string {
    return JSON.stringify({
      type: 'teacher',
      id: this.lead() && this.teacher,
    });
  }

  /** A new window knows nothing, so each tablet is told, and says all again. */
  private announceWindows(): void {
    this.announce();
    for (const socket of this.pupils.values()) deliver(socket, this.presence());
  }

  private announce(): void {
    const peers = [...this.pupils.keys()];
    for (const window of this.windows.keys())
      deliver(
        window,
        JSON.stringify({
          type: 'room',
          peers,
          windows: this.windows.size,
          isLead: window === this.lead(),
        } satisfies ToTeacher),
      );
  }

  private end(): void {
    for (const socket of [...this.pupils.values(), ...this.windows.keys()])
      dismiss(socket, 'ended');
    this.onClosed(this.known);
  }

  /** Nothing is lost with it, since the teacher's secret opens it again. */
  private closeIfEmpty(): void {
    if (this.windows.size + this.pupils.size > 0) return;
    clearTimeout(this.lonely);
    this.onClosed([]);
  }
}
