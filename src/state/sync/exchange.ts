import { areEqual } from '../../core/school/join';
import type { SchoolRecord } from '../../core/school/records';
import { keyOf, NO_SCHOOL, type School } from '../../core/school/school';
import type { Cursor, Exchange, News, Objection } from '../../core/sync/api';
import { droppedFrom, unconfirmed, unsentIn, type Copy } from '../../core/sync/copy';
import { parcelOf, updatesBy, waitsForClass } from '../../core/sync/exchange';
import { updateCopy, useStore } from '../school/store';
import { useStatus } from './status';

/** One teacher's or one pupil's part of this copy. */
export interface Party<Reply extends News = News> {
  /** It names their cursor. */
  readonly id: string;
  readonly bytes: number;
  readonly isOwn: (record: SchoolRecord, school: School) => boolean;
  readonly send: (request: Exchange) => Promise<Reply>;
  /** It is asked again when the answer has come, since they may have left meanwhile. */
  readonly isWanted: () => boolean;
  /** A year of records is read before any is sent, since the server may have nearly all of them. */
  readonly readsFirst: boolean;
}

/** What a party has yet to send, and can. */
export function sendable(copy: Copy, { isOwn }: Pick<Party, 'isOwn'>): SchoolRecord[] {
  const { refusals } = useStatus.getState();
  const isRefused = (record: SchoolRecord): boolean =>
    refusals.has(keyOf(record)) && areEqual(refusals.get(keyOf(record))!.record, record);
  return unsentIn(copy).filter(
    (record) => isOwn(record, copy.school) && !isRefused(record) && !waitsForClass(copy, record),
  );
}

function noteRefusals(refused: readonly (readonly [SchoolRecord, Objection])[]): void {
  if (refused.length === 0) return;
  const added = refused.map(
    ([record, objection]) => [keyOf(record), { record, objection }] as const,
  );
  useStatus.setState(({ refusals }) => ({ refusals: new Map([...refusals, ...added]) }));
}

interface Progress {
  readonly cursor: Cursor | undefined;
  /** The last answer said that there is more. */
  readonly isBehind: boolean;
}

const UNREAD: Progress = { cursor: undefined, isBehind: true };

async function exchange<Reply extends News>(
  party: Party<Reply>,
): Promise<{ reply: Reply; isDone: boolean }> {
  let [copy, from]: [Copy, Progress] = [{ school: NO_SCHOOL, bases: NO_SCHOOL }, UNREAD];
  await updateCopy(async (own, cursors) => {
    [copy, from] = [own, (await cursors.get(party.id)) ?? UNREAD];
    return [];
  });
  if (party.readsFirst && !useStatus.getState().trouble)
    useStatus.setState({ isLoading: from.isBehind });
  const unsent = sendable(copy, party);
  const parcel = parcelOf(copy, party.readsFirst && from.isBehind ? [] : unsent, party.bytes);
  noteRefusals(parcel.tooLarge.map((record) => [record, 'too-large']));
  const reply = await party.send({
    cursor: from.cursor,
    uploads: parcel.uploads,
    sentAt: Date.now(),
  });
  noteRefusals(reply.refused.map(([key, objection]) => [copy.school.get(key)!, objection]));
  const isRestored = !!from.cursor && from.cursor.epoch !== reply.cursor.epoch;
  const next = { cursor: reply.cursor, isBehind: reply.hasMore || isRestored };
  let isOvertaken = false;
  await updateCopy(async (own, cursors) => {
    // Another window may have stored a later answer.
    isOvertaken = !areEqual((await cursors.get(party.id)) ?? UNREAD, from);
    if (isOvertaken || !party.isWanted()) return [];
    if (!areEqual(next, from)) await cursors.put(next, party.id);
    return isRestored
      ? unconfirmed(own, (record) => party.isOwn(record, own.school))
      : updatesBy(own, parcel, reply);
  });
  if (party.readsFirst) useStatus.setState({ isLoading: next.isBehind });
  const hasSent = parcel.uploads.length > 0 || from.isBehind;
  const isDone =
    !isOvertaken &&
    !next.isBehind &&
    (!hasSent || sendable(useStore.getState(), party).length === 0);
  return { reply, isDone };
}

/** A year's class goes in a dozen requests. Whatever is left after this many waits for the next turn. */
const MOST_EXCHANGES = 300;

/** Sends and fetches until nothing is left of either. It gives the last answer. */
export async function bringInStep<Reply extends News>(party: Party<Reply>): Promise<Reply> {
  for (let count = 1; ; count++) {
    const { reply, isDone } = await exchange(party);
    if (isDone || !party.isWanted() || count === MOST_EXCHANGES) return reply;
  }
}

/** Drops what the server has of a party, and keeps what it has not. */
export async function shed(
  id: string,
  isTheirs: (record: SchoolRecord, school: School) => boolean,
  isSafe: (cursor: Cursor | undefined, copy: Copy) => boolean = () => true,
): Promise<void> {
  await updateCopy(async (copy, cursors) => {
    const { cursor }: Progress = (await cursors.get(id)) ?? UNREAD;
    if (!isSafe(cursor, copy)) return [];
    const isLeft = unsentIn(copy).some((record) => isTheirs(record, copy.school));
    if (isLeft && cursor)
      await cursors.put({ cursor: { ...cursor, at: [0, 0] }, isBehind: true }, id);
    else await cursors.delete(id);
    return droppedFrom(
      copy,
      (record) => record === copy.bases.get(keyOf(record)) && isTheirs(record, copy.school),
    );
  });
}
