/** A class that waits for its room asks for one code again and again, so only different ones count. */
const MOST_WRONG_CODES = 60;
const FORGOTTEN_AFTER = 60_000;

/** Keeps an address from trying codes in turn. */
export class Guesses {
  private readonly wrong = new Map<string, Set<string>>();

  isSpent(address: string): boolean {
    return (this.wrong.get(address)?.size ?? 0) >= MOST_WRONG_CODES;
  }

  note(address: string, code: string): void {
    if (!this.wrong.has(address)) {
      this.wrong.set(address, new Set());
      setTimeout(() => this.wrong.delete(address), FORGOTTEN_AFTER).unref();
    }
    this.wrong.get(address)!.add(code);
  }
}
