import { onTestFinished, vi } from 'vitest';

/** For the rest of a test, each look at the clock takes a millisecond, whatever the machine's speed. */
export function countTimeInLooks(): void {
  let looks = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => looks++);
  onTestFinished(() => clock.mockRestore());
}
