export type Point = readonly [x: number, y: number];

/** A window with empty storage. Its pointer and keys are the browser's own input, not made-up events. */
export interface Tab {
  /** Uncaught errors, and errors on the console. */
  errors(): Promise<readonly string[]>;
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  back(): Promise<unknown>;
  /** `script` runs in the page, so it sees only its arguments. */
  run<Args extends unknown[], Result>(
    script: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>>;
  /** Presses at the first point and lets go at the last, so one point is a click. */
  stroke(from: Point, ...through: Point[]): Promise<unknown>;
  /** Holds the keys down together. Each is a character, or a name as in `KeyboardEvent.key`. */
  chord(...keys: string[]): Promise<unknown>;
  /** Sets the size of the page, not of the window around it. */
  resize(width: number, height: number): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export interface Browser {
  newTab(): Promise<Tab>;
  close(): Promise<unknown>;
}
