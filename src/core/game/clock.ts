import type { Colour } from '../board/piece';

/** A game's two clocks, in milliseconds. */
export interface Clock {
  /** What each side began with. */
  readonly allowed: number;
  readonly left: Readonly<Record<Colour, number>>;
  /** When the clock of the side to move was started. Without it, both stand still. */
  readonly since: number | undefined;
}

export const freshClock = (allowed: number): Clock => ({
  allowed,
  left: { white: allowed, black: allowed },
  since: undefined,
});

/** Stops the clock of the side to move. */
export const stopped = ({ allowed, left, since }: Clock, turn: Colour, now: number): Clock => ({
  allowed,
  left: { ...left, [turn]: Math.max(0, left[turn] - Math.max(0, now - (since ?? now))) },
  since: undefined,
});

/** Stops it, and starts that of whoever is to move next. */
export const pressed = (clock: Clock, turn: Colour, now: number): Clock => ({
  ...stopped(clock, turn, now),
  since: now,
});
