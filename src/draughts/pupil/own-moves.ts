import { readFromTab, writeToTab } from '../../state/storage/tab-storage';
import { triedQuery, UNTOUCHED, type Tried } from '../exercise/tried';

/**
 * Moves stand in the address, and are judged for whoever is at the device. An older tab, a reload or
 * Back can bring those of the pupil before, so each tab remembers who has moved in it.
 */

const [MOVER, LAST] = ['mover', 'moved'];

const textOf = (who: string, tried: Tried): string => who + JSON.stringify(triedQuery(tried));

export function noteMoves(who: string, tried: Tried): void {
  const mover = readFromTab(MOVER);
  writeToTab(MOVER, !mover || mover === who ? who : 'several');
  writeToTab(LAST, textOf(who, tried));
}

/** Where another has moved in this tab, only the moves that this pupil made last are theirs. */
export function ownMoves(who: string, tried: Tried): Tried {
  const mover = readFromTab(MOVER);
  return !mover || mover === who || readFromTab(LAST) === textOf(who, tried) ? tried : UNTOUCHED;
}
