import { clearArena, keepUpTo, top } from '../shared/arena';
import { Army } from './army';
import { makeBoard } from './board';
import { prepareCaptures } from './captures';
import { prepareFirstPass } from './first-pass';
import { makeBinomials } from './ranks';
import { makeTable } from './retrograde';

/**
 * The kernel that builds ending tables, as `core/endings/kernel.ts` sees it. It keeps every army
 * that it has listed, and the rest for one table only.
 *
 *   | the board | an army | an army | … | the table's codes | its counts | sightings | smaller tables' halves |
 */

export { listArmy, makeArmy, setFirstPlace } from './army';
export { setGait, setNeighbour, setPlace, setTurns } from './board';
export { codesStart, makeHalf } from './exits';
export { enterRanks } from './first-pass';
export { closeTable, codes, spread } from './retrograde';

let lasting: usize = 0;

export function begin(spots: i32, rows: i32, liftsAtOnce: bool): void {
  clearArena(Infinity);
  makeBoard(spots, rows, liftsAtOnce);
  makeBinomials();
  prepareCaptures();
  prepareFirstPass();
}

export function beginTable(first: Army, second: Army): void {
  lasting = top;
  makeTable(first, second);
}

export function dropTable(): void {
  keepUpTo(lasting);
}
