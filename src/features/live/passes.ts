import { create } from 'zustand';
import { publicIdOf } from '../../core/live/codes';
import type { RoomLesson } from '../../core/live/room-lesson';
import { keyFor } from '../../core/school/school';
import type { RequestTo } from '../../core/sync/api';
import { useStore } from '../../state/school/store';
import { teacherOfTab } from '../../state/sync/account';
import { ask } from '../../state/sync/ask';
import { syncNow } from '../../state/sync/schedule';
import { lessonNow } from '../../state/live/lesson';

/** With a school's server, a tap on a name opens that pupil's work for as long as they have the seat. */

type Seats = RequestTo<'seats'>;

/** Every window of the teacher's works out the same keys, and nobody else can. */
const seatsIn = ({ secret, seats, removed }: RoomLesson): Seats => ({
  room: publicIdOf(secret),
  seats: Object.entries(seats).flatMap(([tablet, pupils]) =>
    pupils.map((pupil) => ({ tablet, pupil, key: publicIdOf(`${secret} ${tablet} ${pupil}`) })),
  ),
  removed,
});

/** What the server has taken. While it is slow, tablets go on without passes, and their work comes through the room. */
export const useGranted = create<{ granted: Seats | undefined; isSlow: boolean }>(() => ({
  granted: undefined,
  isSlow: false,
}));

const SLOW = 3000;

let granting: Promise<void> | undefined;

async function grant(wanted: Seats): Promise<void> {
  const timer = setTimeout(() => useGranted.setState({ isSlow: true }), SLOW);
  try {
    // A pupil who has just typed their name is new to the server.
    if (wanted.seats.some(({ pupil }) => !useStore.getState().bases.has(keyFor('pupil', pupil))))
      await syncNow();
    await ask('seats', wanted);
    useGranted.setState({ granted: wanted, isSlow: false });
  } catch {
    useGranted.setState({ isSlow: true });
    await new Promise((resolve) => setTimeout(resolve, SLOW));
  }
  clearTimeout(timer);
}

/** Tells the server of the room's seats, if they have changed. */
export function grantPasses(): void {
  const lesson = lessonNow();
  if (!teacherOfTab || !lesson.secret || granting) return;
  const wanted = seatsIn(lesson);
  if (JSON.stringify(wanted) === JSON.stringify(useGranted.getState().granted)) return;
  granting = grant(wanted).then(() => {
    granting = undefined;
    grantPasses();
  });
}

/** A seated tablet's passes. It is `pending` while its view should wait for them. */
export function passesAt(peer: string): { pupil: string; key: string }[] | 'pending' | undefined {
  if (!teacherOfTab) return undefined;
  const { granted, isSlow } = useGranted.getState();
  const { secret, seats } = lessonNow();
  const own =
    granted?.room === publicIdOf(secret)
      ? granted.seats.filter(({ tablet }) => tablet === peer)
      : [];
  if (own.map(({ pupil }) => pupil).join() === seats[peer]?.join())
    return own.map(({ pupil, key }) => ({ pupil, key }));
  return isSlow ? undefined : 'pending';
}

/** If the server does not hear of it, the passes end by themselves within the day. */
export async function endPasses(lesson: RoomLesson): Promise<void> {
  if (!teacherOfTab) return;
  await granting;
  await ask('seats', { ...seatsIn(lesson), seats: [] }).catch(() => undefined);
  await syncNow();
}
