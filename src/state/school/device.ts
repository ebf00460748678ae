import * as v from 'valibot';
import type { Worker } from '../../core/school/commands/work';
import type { HandIn } from '../../core/school/hand-in';
import { UNNAMED } from '../../core/school/names';
import { RosterSchema, type Roster } from '../../core/school/roster';
import { newId } from '../ids';
import { localStore } from '../storage/local-store';
import { COPY } from '../sync/account';
import { shallow } from 'zustand/shallow';

/** Who is at this device. What they have done is in the record. */

const NOBODY: Worker = { id: UNNAMED, name: '' };
const DEVICE_ID = 5;

const device = localStore(
  `${COPY}.device`,
  v.object({
    /** Made with the first name or try. It keeps this device's sittings in their order. */
    id: v.optional(v.string(), ''),
    /** One pupil, or a pair. Those who have shown a card have its picture. */
    workers: v.optional(
      v.array(v.object({ id: v.string(), name: v.string(), picture: v.optional(v.number()) })),
      [NOBODY],
    ),
    /** When they last touched the device, to the minute. */
    activeAt: v.optional(v.number(), 0),
    /** Counts the changes of hands, each of which begins a new sitting. */
    turn: v.optional(v.number(), 0),
    /** When a name that is new here was typed on a certificate, or 0. */
    signedAt: v.optional(v.number(), 0),
    /** What a class has solved toward its goal, as its server or its link last said. */
    classSolved: v.optional(v.object({ of: v.string(), count: v.number() }), { of: '', count: 0 }),
    /** By sitting, how many of its attempts the pupil says that the teacher has. */
    handedIn: v.optional(v.record(v.string(), v.number()), {}),
    /** The class whose link was opened last. */
    roster: v.optional(RosterSchema),
  }),
);

export const useDevice = device.use;
export const workersNow = (): readonly Worker[] => useDevice.getState().workers;

export function deviceId(): string {
  const fresh = newId(DEVICE_ID);
  if (!useDevice.getState().id) device.update(({ id }) => ({ id: id || fresh }));
  return useDevice.getState().id;
}

/** With no workers, the device is nobody's. */
export function seatWorkers(workers: readonly Worker[], signedAt = 0): void {
  const id = deviceId();
  device.update((before) => ({
    id,
    workers: workers.length > 0 ? [...workers] : [NOBODY],
    turn: before.turn + 1,
    signedAt,
  }));
}

export const noteRoster = (roster: Roster): void => device.update(() => ({ roster }));

/** After a break this long, it may well be another child. */
export const LONGEST_BREAK = 30 * 60_000;

export const noteActivity = (): void => device.update(() => ({ activeAt: Date.now() }));

export function noteClassSolved(of: string, count: number): void {
  if (!shallow(useDevice.getState().classSolved, { of, count }))
    device.update(() => ({ classSolved: { of, count } }));
}

export function noteHandedIn({ sittings }: HandIn): void {
  const counts = sittings.map(({ id, attempts }) => [id, attempts.length] as const);
  if (counts.some(([id, count]) => useDevice.getState().handedIn[id] !== count))
    device.update(({ handedIn }) => ({ handedIn: { ...handedIn, ...Object.fromEntries(counts) } }));
}

/** The teacher may have renamed a pupil since their card was printed. */
export const renameWorker = (worker: Worker): void =>
  device.update(({ workers }) => ({
    workers: workers.map((own) => (own.id === worker.id ? worker : own)),
  }));

export function unseat(pupil: string): void {
  const { workers: seated, roster: listed } = useDevice.getState();
  if (![...seated, ...(listed?.pupils ?? [])].some(({ id }) => id === pupil)) return;
  device.update(({ workers, turn, roster }) => {
    const isHere = workers.some(({ id }) => id === pupil);
    return {
      ...(isHere && { workers: [NOBODY], turn: turn + 1 }),
      roster: roster && { ...roster, pupils: roster.pupils.filter(({ id }) => id !== pupil) },
    };
  });
}
