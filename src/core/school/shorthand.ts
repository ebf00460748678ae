import type { Square } from '../board/square';
import { mainLine } from '../game/study';
import type { Entry } from '../sets/entry';
import { exerciseKey } from '../sets/exercise';
import { parseStudyEntry } from '../sets/study-entry';
import { tryStep, type Step } from './steps';

/** Most tries follow the author's line, so a link gives those by their number of moves alone. */

const ALONG = '+';

const lines = new Map<string, readonly (readonly Square[])[]>();

function lineOf(entry: Entry): readonly (readonly Square[])[] {
  const key = exerciseKey(entry);
  if (!lines.has(key))
    lines.set(
      key,
      mainLine(parseStudyEntry(entry).study.moves).map(({ move }) => move.path),
    );
  return lines.get(key)!;
}

export function abridged(entry: Entry, step: Step): Step {
  const plies = step.split(' ').length;
  return entry.moves && step === tryStep(lineOf(entry).slice(0, plies)) ? ALONG + plies : step;
}

export const unabridged = (entry: Entry, step: Step): Step =>
  step.startsWith(ALONG) ? tryStep(lineOf(entry).slice(0, Number(step))) : step;
