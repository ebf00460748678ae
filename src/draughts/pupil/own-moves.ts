import type { Work } from '../../state/progress';
import { readFromTab, writeToTab } from '../../state/storage/tab-storage';
import { triedQuery, UNTOUCHED, type Tried } from '../exercise/tried';

/**
 * Moves stand in the address, and are judged for whoever is at the device. An older tab, a reload or
 * Back can bring those of the pupil before, so each tab remembers who has moved in it.
 */

const [MOVER, LAST] = ['mover', 'moved'];

const whoIs = ({ member, name }: Work): string => JSON.stringify([member, name]);
const textOf = (work: Work, tried: Tried): string =>
  whoIs(work) + JSON.stringify(triedQuery(tried));

export function noteMoves(work: Work, tried: Tried): void {
  const mover = readFromTab(MOVER);
  writeToTab(MOVER, !mover || mover === whoIs(work) ? whoIs(work) : 'several');
  writeToTab(LAST, textOf(work, tried));
}

/** Where another has moved in this tab, only the moves that this pupil made last are theirs. */
export function ownMoves(work: Work, tried: Tried): Tried {
  const mover = readFromTab(MOVER);
  return !mover || mover === whoIs(work) || readFromTab(LAST) === textOf(work, tried)
    ? tried
    : UNTOUCHED;
}
