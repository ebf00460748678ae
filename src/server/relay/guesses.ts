/** A class that waits for its room asks for one code again and again, so only different ones count. */
const MOST_WRONG_CODES = 60;
/** A guesser may have many addresses. */
const MOST_ADDRESSES = 10;
const FORGOTTEN_AFTER = 60_000;

/** Keeps an address from trying codes in turn. */
export class Guesses {
  private readonly wrong = new Map<string, Set<string>>();

  isSpent(address: string): boolean {
    const all = [...this.wrong.values()].reduce((sum, { size }) => sum + size, 0);
    const own = this.wrong.get(address)?.size ?? 0;
    return own >= MOST_WRONG_CODES || all >= MOST_ADDRESSES * MOST_WRONG_CODES;
  }

  note(address: string, code: string): void {
    if (!this.wrong.has(address)) {
      this.wrong.set(address, new Set());
      setTimeout(() => this.wrong.delete(address), FORGOTTEN_AFTER).unref();
    }
    this.wrong.get(address)!.add(code);
  }
}
