import { readFromTab, writeToTab } from '../storage/tab-storage';

/** A child has no menu to find a game again by, so their home leads back to the one that they left. */

const KEY = 'unfinished';

export const noteUnfinished = (who: string, hash: string | false): void =>
  void writeToTab(KEY, hash ? `${who}\n${hash}` : '');

export function unfinishedGame(who: string): string | undefined {
  const [owner, hash] = readFromTab(KEY)?.split('\n') ?? [];
  return owner === who ? hash : undefined;
}

/** Its address has the child's name. */
export function forgetUnfinished(pupil: string): void {
  if (readFromTab(KEY)?.split('\n')[0]!.split(',').includes(pupil)) writeToTab(KEY, '');
}
