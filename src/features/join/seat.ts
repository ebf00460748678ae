import * as v from 'valibot';
import { create } from 'zustand';
import { LIVE_LIMITS, parseMessage, SECRET_LENGTH } from '../../core/live/envelopes';
import { ViewSchema } from '../../core/live/messages';
import { SquaresSchema } from '../../core/live/picture';
import { newId } from '../../state/ids';
import { SEAT_KEY, useHasJoined } from '../../state/live/role';
import { localStore } from '../../state/storage/local-store';
import { readFromTab, writeToTab } from '../../state/storage/tab-storage';

const SeatSchema = v.object({
  room: v.string(),
  secret: v.string(),
  /** The teacher who was there first. Nobody else is listened to, should another open a room with this code. */
  teacher: v.optional(v.string()),
  /** When that teacher was last heard from. */
  heardAt: v.optional(v.number()),
  view: v.optional(ViewSchema),
  /** Which work the tablet was sent to, and where it stood when it was called away. */
  work: v.optional(v.object({ id: v.string(), hash: v.string() })),
  answer: v.optional(v.object({ id: v.string(), path: SquaresSchema })),
  /** A move that the teacher's page has yet to confirm. */
  move: v.optional(v.object({ id: v.string(), ply: v.number(), path: SquaresSchema })),
  /** Hand-ins that it has yet to save, by their assignment and their pupils. */
  outbox: v.record(v.string(), v.string()),
  hasHandUp: v.boolean(),
});

/** A tablet's place in a room. It outlasts a reload. */
export type Seat = v.InferOutput<typeof SeatSchema>;

/** A tablet that slept through the end of its lesson is not told of it once the server has been started again. */
export const isLongOver = (seat: Seat | undefined): boolean =>
  !!seat?.view &&
  Math.abs(Date.now() - (seat.heardAt ?? 0)) > LIVE_LIMITS.hoursWithoutTeacher * 3_600_000;

export const useSeat = create<{ seat: Seat | undefined }>(() => ({ seat: undefined }));

export const seatNow = (): Seat | undefined => useSeat.getState().seat;

/** The last seat on this device, for a pupil who has closed the tab or left. */
const last = localStore(
  'dama.seat',
  v.object({ seat: v.optional(SeatSchema), pupils: v.optional(v.array(v.string()), []) }),
);
export const useLastSeat = last.use;

const forgetLast = (): void => last.update(() => ({ seat: undefined, pupils: [] }));

/** The last seat holds the names of those who had it, and their unconfirmed work. */
export function forgetSeatOf(pupil: string): void {
  const { seat, pupils } = last.use.getState();
  const listed = seat?.view?.kind === 'seated' ? seat.view.roster.pupils.map(({ id }) => id) : [];
  if ([...pupils, ...listed].includes(pupil)) forgetLast();
}

export function takeSeat(seat: Seat | undefined): void {
  const before = seatNow();
  writeToTab(SEAT_KEY, seat ? JSON.stringify(seat) : '');
  useSeat.setState({ seat });
  useHasJoined.setState(!!seat, true);
  const wasLast = before?.secret === last.use.getState().seat?.secret;
  const view = seat?.view;
  // With a school's server, the seat keeps no names: the room gives them again.
  if (view?.kind === 'seated')
    last.update(() => ({
      seat: view.passes ? { ...seat!, view: undefined } : seat,
      pupils: view.roster.pupils.map(({ id }) => id),
    }));
  else if (seat && wasLast && before && seat.secret === before.secret) forgetLast();
}

/** The name stays taken in the room, so the way back to it is kept while the seat is good. */
export function leaveSeat(isOver: boolean): void {
  if (isOver && seatNow()?.secret === last.use.getState().seat?.secret) forgetLast();
  takeSeat(undefined);
}

export function changeSeat(change: Partial<Seat>): void {
  const seat = seatNow();
  if (seat) takeSeat({ ...seat, ...change });
}

export const enter = (room: string): void =>
  takeSeat({ room, secret: newId(SECRET_LENGTH), outbox: {}, hasHandUp: false });

const stored = parseMessage(SeatSchema, readFromTab(SEAT_KEY));
if (isLongOver(stored)) takeSeat(undefined);
else useSeat.setState({ seat: stored });
