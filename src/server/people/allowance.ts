/** Counts failures by a key. It allows `burst` of them at once, and then one for each `interval` that passes. */
export class Allowance {
  /** When each key will have its whole allowance again. */
  private readonly wholeAt = new Map<string, number>();
  private sweepAt = 1000;

  constructor(
    private readonly burst: number,
    private readonly interval: number,
  ) {}

  has(key: string): boolean {
    return (this.wholeAt.get(key) ?? 0) - Date.now() <= (this.burst - 1) * this.interval;
  }

  spend(key: string): void {
    const now = Date.now();
    this.wholeAt.set(key, Math.max(now, this.wholeAt.get(key) ?? 0) + this.interval);
    if (this.wholeAt.size < this.sweepAt) return;
    for (const [other, time] of this.wholeAt) if (time <= now) this.wholeAt.delete(other);
    this.sweepAt = 1000 + 2 * this.wholeAt.size;
  }

  refund(key: string): void {
    this.wholeAt.set(key, (this.wholeAt.get(key) ?? 0) - this.interval);
  }
}
