import type { Arrival, Attempt, Sitting } from './records';

/** When things were done. A device's clock may be wrong, and work may be on its way for days. */

/** The longest that a hand-in can be on its way. A link waits in a mailbox, and a code in a photograph. */
export const DELAYS = { live: 0, file: 366 * 24 * 3_600_000 } as const;
export type Carrier = keyof typeof DELAYS;

/**
 * A clock is believed unless it says that the work was sent after it arrived, before its class was
 * made, or longer ago than its carrier allows. Then the work is taken to have been sent just now.
 */
export function arrivalOf(
  sitting: Sitting,
  {
    carrier,
    sentAt,
    notBefore,
  }: { carrier: Carrier; sentAt: number | undefined; notBefore: number },
  now: number,
): Arrival {
  const error = DELAYS[carrier];
  if (sentAt === undefined) return { at: now, offset: 0, error: DELAYS.file };
  const isPlausible = sentAt <= now && sentAt >= Math.max(now - error, notBefore);
  // A clock that was ahead may have been set right since. No try comes after its own hand-in.
  const lead = Math.max(
    0,
    timeOf({ ...sitting, arrival: undefined }, sitting.attempts.at(-1)) - sentAt,
  );
  return { at: now, offset: (isPlausible ? 0 : now - sentAt) - lead, error };
}

export const timeOf = ({ startedAt, arrival }: Sitting, attempt: Attempt | undefined): number =>
  startedAt + 1000 * (attempt?.after ?? 0) + (arrival?.offset ?? 0);

export const lastTryIn = (sittings: readonly Sitting[]): number =>
  Math.max(...sittings.map((sitting) => timeOf(sitting, sitting.attempts.at(-1))));

const compareTexts = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** The attempts of some sittings, earliest first. Those of one device keep their order whatever the times say. */
function inOrder(sittings: readonly Sitting[]): readonly Attempt[] {
  if (sittings.length === 1) return sittings[0]!.attempts;
  const byDevice = sittings.toSorted(
    (a, b) =>
      compareTexts(a.device, b.device) || a.startedAt - b.startedAt || compareTexts(a.id, b.id),
  );
  let [device, time] = ['', -Infinity];
  const timed = byDevice.flatMap((sitting) => {
    if (sitting.device !== device) [device, time] = [sitting.device, -Infinity];
    return sitting.attempts.map((attempt) => ({
      attempt,
      time: (time = Math.max(time, timeOf(sitting, attempt))),
    }));
  });
  return timed.sort((a, b) => a.time - b.time).map(({ attempt }) => attempt);
}

/** For each of `count` positions its attempts, earliest first. */
export function byPosition(sittings: readonly Sitting[], count: number): Attempt[][] {
  const lists = Array.from({ length: count }, (): Attempt[] => []);
  for (const attempt of inOrder(sittings)) lists[attempt.position]?.push(attempt);
  return lists;
}

/** For this long after it was begun or given, a lesson is still today's. */
const SCHOOL_DAY = 12 * 3_600_000;

export const isSameDay = (at: number, now: number): boolean => Math.abs(now - at) < SCHOOL_DAY;
