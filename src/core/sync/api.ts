import * as v from 'valibot';
import { IdSchema, NameSchema, TimeSchema, type SchoolRecord } from '../school/records';
import type { Cardholder } from '../school/card';
import type { Key } from '../school/school';

/** What a page may ask of a school's server. Each route is a POST of JSON to `api/<route>`. */

export const API_PATH = 'api';
export const API_VERSION = '1';

/** `Authorization` is left free for a school's own proxy. No other site can make a browser send these. */
export const HEADERS = { key: 'dama-key', version: 'dama-version' } as const;

export const SERVER_LIMITS = {
  teacherBytes: 1024 * 1024,
  pupilBytes: 64 * 1024,
  depth: 32,
  shortestPassword: 10,
  invitationDays: 7,
  sessionDays: 30,
  backupDays: 14,
  /** Of one pupil's work. A busy year is half a megabyte. */
  workMegabytes: 20,
} as const;

/** Why the server said no, with the HTTP status of each. */
export const DENIALS = {
  'bad-request': 400,
  'weak-password': 400,
  'signed-out': 401,
  'wrong-password': 401,
  'unknown-card': 401,
  'replaced-card': 401,
  'bad-invitation': 403,
  'foreign-page': 403,
  insecure: 403,
  forbidden: 403,
  /** Only a page says this, of two cards that cannot be a pair. */
  'other-class': 409,
  'name-taken': 409,
  'other-version': 409,
  'erased-pupil': 410,
  'large-request': 413,
  guessing: 429,
  /** A page says this too when no answer comes. */
  unreachable: 503,
  'disk-full': 507,
} as const;
export type Reason = keyof typeof DENIALS;

export class Denial extends Error {
  constructor(
    readonly reason: Reason,
    /** With `signed-out`, it tells a page whether the server still has what it confirmed. */
    readonly epoch?: string,
  ) {
    super(reason);
  }
}

/** Why one record was not taken. It stays on its device. */
export type Objection = 'foreign' | 'damaged' | 'too-large' | 'too-many';

const serial = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const LONGEST_PASSWORD = 200;
const text = v.pipe(v.string(), v.maxLength(LONGEST_PASSWORD));

/** How far a copy has read. A restored backup begins a new epoch, in which old cursors mean nothing. */
const CursorSchema = v.object({ epoch: text, at: v.tuple([serial, serial]) });
export type Cursor = v.InferOutput<typeof CursorSchema>;

const ExchangeSchema = v.object({
  cursor: v.optional(CursorSchema),
  /** `base` is the revision that the change was made to. A sitting brings only its new attempts. */
  uploads: v.array(v.object({ key: text, record: v.unknown(), base: v.optional(serial) })),
  /** By the sender's clock. */
  sentAt: TimeSchema,
});
export type Exchange = v.InferOutput<typeof ExchangeSchema>;

export interface News {
  readonly cursor: Cursor;
  readonly hasMore: boolean;
  /** The uploads that are on the disk now. */
  readonly taken: readonly Key[];
  readonly refused: readonly (readonly [Key, Objection])[];
  readonly records: readonly SchoolRecord[];
  /** Records that have become another's, such as a sitting that was moved to a classmate. */
  readonly dropped: readonly Key[];
  /** Classes that are no longer shared with this teacher. */
  readonly ended: readonly string[];
}

const nothing = v.object({});
const ofClass = v.object({ classId: IdSchema });

export const REQUESTS = {
  invitation: v.object({ key: text }),
  welcome: v.object({ key: text, name: NameSchema, password: text }),
  'sign-in': v.object({
    name: NameSchema,
    password: text,
    marks: v.pipe(v.array(text), v.maxLength(50)),
  }),
  'sign-out': nothing,
  password: v.object({ old: text, password: text }),
  invite: nothing,
  sync: ExchangeSchema,
  colleagues: v.partial(ofClass),
  share: v.object({ classId: IdSchema, teacher: IdSchema, isShared: v.boolean() }),
  'send-set': v.object({ set: IdSchema, teacher: IdSchema }),
  cards: ofClass,
  'replace-cards': v.object({ classId: IdSchema, pupils: v.array(IdSchema) }),
  /** Every tablet that has a name in a room now, and those that were put out of it. */
  seats: v.object({
    room: text,
    seats: v.array(v.object({ tablet: text, pupil: IdSchema, key: v.pipe(text, v.minLength(24)) })),
    removed: v.array(text),
  }),
  card: nothing,
  work: ExchangeSchema,
};

export type Route = keyof typeof REQUESTS;
export type RequestTo<Name extends Route> = v.InferOutput<(typeof REQUESTS)[Name]>;

export interface Teacher {
  readonly id: string;
  readonly name: string;
}

export interface Session extends Teacher {
  readonly key: string;
  /** A browser that shows it has signed in before, so another's guesses do not hold it up. */
  readonly mark: string;
}

export interface Colleague extends Teacher {
  readonly role: 'owner' | 'colleague' | undefined;
}

/** A pupil's code. It is missing where the server's card key has been lost: the card works, but cannot be printed again. */
export type Codes = Readonly<Record<string, string | undefined>>;

export interface Replies {
  readonly invitation: { readonly name: string; readonly isReset: boolean };
  readonly welcome: Session;
  readonly 'sign-in': Session;
  readonly 'sign-out': object;
  readonly password: Session;
  readonly invite: { readonly key: string };
  readonly sync: News;
  readonly colleagues: readonly Colleague[];
  readonly share: object;
  readonly 'send-set': object;
  readonly cards: Codes;
  readonly 'replace-cards': Codes;
  readonly seats: object;
  readonly card: Cardholder;
  readonly work: News & {
    /** The lesson of this pass is over, so it only brings in what was done. */
    readonly isLate: boolean;
    /** As the teacher now has them. It is left out of the answer to a try. */
    readonly holder?: Cardholder | undefined;
    /** Toward the class's goal. It comes with the holder. */
    readonly classSolved?: number | undefined;
  };
}
