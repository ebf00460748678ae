import { diagramOf } from '../board/diagram';
import { studyOf, type Study } from '../game/study';
import { turnedStudy } from '../game/twin';
import type { Entry } from './entry';
import { makeStudyEntry, parseStudyEntry } from './study-entry';

/** An exercise of the course may stand in the place of an earlier one, whose star it keeps. */

/** The same exercise for the other colour, without its words. */
export const forOtherSide = ({ position, goal, moves }: Study): Study =>
  turnedStudy({ ...studyOf(diagramOf(position)), goal, moves });

/** In `former`, it says that the exercise was the other colour's. Otherwise that is the earlier FEN, goal and moves. */
export const TURNED = '~';

export function formerOf(entry: Entry): Entry | undefined {
  const { former, ...own } = entry;
  if (!former) return undefined;
  if (former === TURNED) return makeStudyEntry(forOtherSide(parseStudyEntry(own).study));
  const [fen = '', goal, moves] = former.split('|');
  return { ...own, fen, goal, moves };
}
