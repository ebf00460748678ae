import * as v from 'valibot';
import { PupilMessageSchema, TeacherMessageSchema } from './messages';
import { SERVER_LIMITS } from '../sync/api';

/** What the relay itself understands. A socket asks for this protocol, with its role, its secret and a teacher's key as more. */
export const PROTOCOL = 'dama.2';
export const ROLES = ['teacher', 'pupil'] as const;
export type Role = (typeof ROLES)[number];
export const SECRET_LENGTH = 26;

/** Beside the page, so that it works under any path. */
export const RELAY_PATH = 'live';

export const LIVE_LIMITS = {
  rooms: 200,
  roomsOfATeacher: 10,
  pupils: 100,
  windows: 8,
  pupilBytes: SERVER_LIMITS.pupilBytes,
  teacherBytes: SERVER_LIMITS.teacherBytes,
  depth: SERVER_LIMITS.depth,
  messagesASecond: 20,
  hoursWithoutTeacher: 3,
} as const;

/** The relay speaks at least this often, so silence means a dead line. */
export const BEAT_MILLISECONDS = 5000;

/** Why a connection was closed, as its code. */
export const CLOSINGS = {
  'no-room': 4000,
  ended: 4001,
  removed: 4002,
  replaced: 4003,
  'room-full': 4004,
  'server-full': 4005,
  taken: 4006,
  guessing: 4007,
  'too-fast': 4008,
  malformed: 4009,
  version: 4010,
  'too-deep': 4011,
  'too-many-windows': 4012,
  'signed-out': 4013,
  'too-many-rooms': 4014,
  'too-large': 1009,
} as const;
export type Closing = keyof typeof CLOSINGS;

export const closingOf = (code: number): Closing | undefined =>
  Object.keys(CLOSINGS)
    .filter((name): name is Closing => name in CLOSINGS)
    .find((name) => CLOSINGS[name] === code);

export const FromTeacherSchema = v.variant('type', [
  v.object({ type: v.literal('send'), to: v.array(v.string()), body: v.unknown() }),
  v.object({ type: v.literal('remove'), peer: v.string() }),
  v.object({ type: v.literal('end') }),
  /** The answer to a beat. A browser answers pings even for a page that it has frozen. */
  v.object({ type: v.literal('alive') }),
  v.object({ type: v.literal('lead') }),
]);
export type FromTeacher = v.InferOutput<typeof FromTeacherSchema>;

const beat = v.object({ type: v.literal('beat') });

export const ToTeacherSchema = v.variant('type', [
  beat,
  /** Of a teacher's windows, the lead alone answers pupils. */
  v.object({
    type: v.literal('room'),
    peers: v.array(v.string()),
    windows: v.number(),
    isLead: v.boolean(),
  }),
  v.object({ type: v.literal('from'), peer: v.string(), body: PupilMessageSchema }),
]);
export type ToTeacher = v.InferOutput<typeof ToTeacherSchema>;

export const ToPupilSchema = v.variant('type', [
  beat,
  /** A window of the teacher's has come, or without an `id`, the last has gone. */
  v.object({ type: v.literal('teacher'), id: v.optional(v.string()) }),
  v.object({ type: v.literal('message'), body: TeacherMessageSchema }),
]);

/** Writing a value as JSON recurses, so its depth is checked first, on its text. */
export function isTooDeep(json: string): boolean {
  let [depth, isQuoted] = [0, false];
  for (let i = 0; i < json.length; i++) {
    const sign = json[i];
    if (sign === '"') isQuoted = !isQuoted;
    else if (isQuoted) i += Number(sign === '\\');
    else if (sign === ']' || sign === '}') depth--;
    else if ((sign === '[' || sign === '{') && ++depth > LIVE_LIMITS.depth) return true;
  }
  return false;
}

/** A message of that shape, or nothing. */
export function parseMessage<Message>(
  schema: v.GenericSchema<unknown, Message>,
  text: unknown,
): Message | undefined {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return success ? output : undefined;
}
