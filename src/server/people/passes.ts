import { createHmac } from 'node:crypto';
import { lettersOf } from '../../core/live/codes';
import { CARD_LENGTH, holderOf, type Cardholder } from '../../core/school/card';
import type { Pupil } from '../../core/school/records';
import { classIdIn, isKind, isLive, keyFor, keyOf, revised } from '../../core/school/school';
import { Denial, type Codes, type RequestTo } from '../../core/sync/api';
import { checkMember, isMember } from '../record/members';
import { pupilsIn, putRow, recordAt, rowAt } from '../record/rows';
import type { Database } from '../storage/database';
import { hashOf } from './secrets';

/** A pupil's way in: their card, or for one live lesson the pass that a tap on their name gives. */

const HOUR = 3_600_000;
/** A lesson that nobody ends is over by then. */
const LONGEST_LESSON = 12 * HOUR;
/** For this long after a lesson, a tablet that was cut off may still bring in what was done. */
export const LATE_WORK = 30 * 24 * HOUR;

interface Pass {
  readonly hash: string;
  readonly pupil: string;
  readonly card: number | null;
  readonly ends_at: number | null;
}

const codeFor = (cardKey: Buffer, pupil: string, card: number): string =>
  lettersOf(createHmac('sha256', cardKey).update(`${pupil} ${card}`).digest(), CARD_LENGTH);

const cardOf = (db: Database, pupil: string): Pass | undefined =>
  db.get('SELECT * FROM passes WHERE pupil = ? AND card NOT NULL ORDER BY card DESC', pupil);

function issueCard(db: Database, cardKey: Buffer, pupil: string, card: number): void {
  db.run('UPDATE passes SET ends_at = ? WHERE pupil = ? AND card NOT NULL', Date.now(), pupil);
  const hash = hashOf(codeFor(cardKey, pupil, card));
  db.run('INSERT INTO passes VALUES (?, ?, ?, NULL, NULL, NULL)', hash, pupil, card);
}

/** Each pupil gets the card that their record names, so a restored server catches up when it is sent that record. */
export function issueCards(
  db: Database,
  cardKey: Buffer,
  pupils: readonly Pick<Pupil, 'id' | 'card'>[],
): void {
  for (const { id, card = 1 } of pupils)
    if (card > (cardOf(db, id)?.card ?? 0)) issueCard(db, cardKey, id, card);
}

export function codesOf(db: Database, cardKey: Buffer, teacher: string, classId: string): Codes {
  return Object.fromEntries(
    pupilsIn(db, checkMember(db, classId, teacher)).flatMap(({ id }) => {
      const pass = cardOf(db, id);
      const code = pass && codeFor(cardKey, id, pass.card!);
      return code && hashOf(code) === pass.hash ? [[id, code]] : [];
    }),
  );
}

export function replaceCards(
  db: Database,
  cardKey: Buffer,
  teacher: string,
  { classId, pupils }: RequestTo<'replace-cards'>,
): Codes {
  const replaced = pupilsIn(db, checkMember(db, classId, teacher))
    .filter(({ id }) => pupils.includes(id))
    .map((own) => revised(own, { card: (cardOf(db, own.id)?.card ?? 0) + 1 }, Date.now()));
  for (const pupil of replaced) putRow(db, classId, pupil, rowAt(db, classId, keyOf(pupil)));
  issueCards(db, cardKey, replaced);
  return codesOf(db, cardKey, teacher, classId);
}

/** The room's other passes end, and those of a tablet that was put out cannot even bring in late work. */
export function seatPupils(db: Database, teacher: string, request: RequestTo<'seats'>): void {
  const [room, now] = [`${teacher} ${request.room}`, Date.now()];
  db.run('UPDATE passes SET ends_at = min(ends_at, ?) WHERE room = ?', now, room);
  for (const { key, pupil, tablet } of request.seats) {
    if (!isMember(db, classIdIn(pupil), teacher)) throw new Denial('forbidden');
    db.run(
      `INSERT INTO passes VALUES (?, ?, NULL, ?, ?, ?)
       ON CONFLICT DO UPDATE SET ends_at = excluded.ends_at WHERE room = excluded.room`,
      hashOf(key),
      pupil,
      room,
      tablet,
      now + LONGEST_LESSON,
    );
  }
  for (const tablet of request.removed)
    db.run(
      'UPDATE passes SET ends_at = ? WHERE room = ? AND tablet = ?',
      now - LATE_WORK - 1,
      room,
      tablet,
    );
}

export interface Bearer {
  readonly pupil: string;
  /** The lesson is over, so the pass reads nothing. */
  readonly isLate: boolean;
}

/** A pupil in the bin may come back, so their tablet keeps what it has. */
export function bearerOf(db: Database | undefined, key: string): Bearer {
  const pass = db?.get<Pass>('SELECT * FROM passes WHERE hash = ?', hashOf(key));
  if (!db || !pass) throw new Denial('unknown-card');
  const classId = classIdIn(pass.pupil)!;
  const owners = [keyFor('class', classId), keyFor('pupil', pass.pupil)].map((own) =>
    recordAt(db, classId, own),
  );
  if (owners.some((own) => own?.kind === 'tombstone')) throw new Denial('erased-pupil');
  const over = Date.now() - (pass.ends_at ?? Infinity);
  if (pass.card ? pass.ends_at : over > LATE_WORK) throw new Denial('replaced-card');
  if (!owners.every((own) => own && isLive(own))) throw new Denial('unknown-card');
  return { pupil: pass.pupil, isLate: over >= 0 };
}

export function holderFor(db: Database, id: string): Cardholder {
  const classId = classIdIn(id)!;
  const [own, pupil] = [keyFor('class', classId), keyFor('pupil', id)].map((key) =>
    recordAt(db, classId, key),
  );
  if (!isKind(own, 'class') || !isKind(pupil, 'pupil')) throw new Denial('unknown-card');
  return holderOf(own, pupil, pupilsIn(db, classId));
}
