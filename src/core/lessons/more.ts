import { oneTo } from '../board/square';
import type { Study } from '../game/study';
import { withEffort } from '../lookahead/effort';
import { makeFen } from '../notation/fen';
import { makeStudyEntry, parseStudyEntry } from '../sets/study-entry';
import { pick, seededRandom, sortedBy } from '../tasks/random';
import type { Task } from '../tasks/task';
import { Composer, sourcesAt, type Means } from './composer';
import { makeRow, type Lesson } from './course';
import { difficultyOf } from './difficulty';
import { isClubKind, type Kind } from './kinds';
import { formerOf, forOtherSide, TURNED } from '../sets/former';
import { FIRST_WITH_BLACK } from './syllabus';

/** The pauses that a first puzzle may take before an easier one will do, and those for each rival. */
const [PATIENCE, SPARE] = [3000, 300];
const CLUB_PATIENCE = 1200;
const RIVALS = 2;

/**
 * A fresh puzzle for a lesson, as a row. `level` is from 0 to 1. Of the few that it finds, it gives
 * the one whose difficulty is nearest to that of the lesson's exercise at the level.
 */
export function* puzzleFor(
  { rules, number, subject, exercises, homework }: Lesson,
  level: number,
  seed: string,
  means: Means = {},
): Task<string> {
  const composer = new Composer(rules, `${subject.id} ${seed}`, means);
  const random = seededRandom(seed);
  const known = new Set(
    exercises.map((entry) => (entry.former === TURNED ? formerOf(entry)! : entry).fen),
  );
  const isNew = ({ position }: Study): boolean => !known.has(makeFen(position));
  const isBlacks = number >= FIRST_WITH_BLACK && seededRandom(`side ${seed}`)() < 0.5;
  const found: { kind: Kind; study: Study }[] = [];
  function* look(at: number, pauses: number): Task<void> {
    const [common, own] = [subject.sources, sourcesAt(subject, at)].map((all) =>
      all.filter(({ isRare }) => !isRare),
    );
    const source = pick(random, own!.length > 0 ? own! : common!);
    const study = yield* withEffort(
      pauses,
      composer.find(source, at, isNew, isBlacks ? 'black' : 'white'),
    );
    if (study) found.push({ kind: source.kind, study });
  }

  const peer = exercises[Math.round(level * (exercises.length - 1))]!;
  if (isClubKind(peer.kind)) {
    yield* look(level, CLUB_PATIENCE);
    // Some ideas are rare in strong play. A pupil then gets one of the lesson's, for the other colour.
    const { kind, ...entry } = pick(random, [...exercises, ...homework]);
    if (found.length === 0 && isClubKind(kind))
      return makeRow(kind, makeStudyEntry(forOtherSide(parseStudyEntry(entry).study)));
  }
  for (let at = level; found.length === 0; at = random()) yield* look(at, PATIENCE);
  for (const _ of oneTo(RIVALS)) yield* look(level, SPARE);
  const wanted = difficultyOf(parseStudyEntry(peer).study);
  const [best] = sortedBy(found, ({ study }) => Math.abs(difficultyOf(study) - wanted));
  return makeRow(best!.kind, makeStudyEntry(isBlacks ? forOtherSide(best!.study) : best!.study));
}
