import type { Study } from '../game/study';
import { makeGoal, parseGoal } from '../notation/goal';
import { checkMovetext, type Flaw } from '../pdn/legality';
import { parseMovetext } from '../pdn/syntax';
import { makeTags, parseTags } from '../pdn/tags';
import { makeMovetext } from '../pdn/write';
import { makeEntry, parseEntry, type Entry } from './entry';

/** Tags that only repeat the study's own fields, as those of a lone position do, are not stored. */
const addsNothing = ({ tags }: Study): boolean =>
  tags.every(([name]) => ['event', 'gametype', 'variant', 'fen'].includes(name.toLowerCase()));

export function makeStudyEntry(study: Study): Entry {
  const moves = makeMovetext(study);
  return {
    ...makeEntry(study),
    ...(moves && { moves }),
    ...(study.goal && { goal: makeGoal(study.goal) }),
    ...(!addsNothing(study) && { tags: makeTags(study.tags) }),
  };
}

/** With the moves that are legal. `flaws` says what is wrong with any others. */
export function parseStudyEntry(entry: Entry): { study: Study; flaws: Flaw[] } {
  const diagram = parseEntry(entry);
  const { flaws, ...played } = checkMovetext(
    diagram.position,
    parseMovetext(entry.moves ?? ''),
    'stored',
  );
  const goal = parseGoal(entry.goal, diagram.position);
  return {
    study: { ...diagram, ...played, ...(goal && { goal }), tags: parseTags(entry.tags ?? '') },
    flaws,
  };
}
