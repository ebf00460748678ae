import { setTimeout } from 'node:timers/promises';

const LONGEST_TIMER = 2 ** 31 - 1;

/** Gives `false` at a time of `performance.now`. It does not keep the process alive. */
export const atDeadline = (deadline: number): Promise<false> =>
  setTimeout(Math.min(LONGEST_TIMER, Math.max(0, deadline - performance.now())), false, {
    ref: false,
  });
