export class OutOfMemory extends Error {}

/** What a kernel calls when its memory may grow no more. */
export function runOut(): never {
  throw new OutOfMemory();
}
