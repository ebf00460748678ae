import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { RULES_IDS, type RulesId } from '../src/core/board/rule-sets';
import { oneTo, type Square } from '../src/core/board/square';
import { MemoryStore } from '../src/core/endings/store';
import type { Study } from '../src/core/game/study';
import { Composer, sourcesAt, type Means } from '../src/core/lessons/composer';
import {
  makeRow,
  mapParts,
  parseRow,
  TEST_FORMS,
  type Part,
  type Parts,
} from '../src/core/lessons/course';
import type { CourseFile } from '../src/core/lessons/course-file';
import { difficultyOf } from '../src/core/lessons/difficulty';
import { isClubKind, type Kind } from '../src/core/lessons/kinds';
import { withMistake } from '../src/core/lessons/mistakes';
import {
  FIRST_WITH_BLACK,
  SIZES,
  subjectsFor,
  type Source,
  type Subject,
} from '../src/core/lessons/syllabus';
import { withEffort } from '../src/core/lookahead/effort';
import { makeFen } from '../src/core/notation/fen';
import { bundledWeights } from '../src/core/player/bundled';
import { startingPosition } from '../src/core/rules/layout';
import { answerOf } from '../src/core/puzzles/compose';
import { makeStudyEntry, parseStudyEntry } from '../src/core/sets/study-entry';
import { sortedBy } from '../src/core/tasks/random';
import { finish, type Task } from '../src/core/tasks/task';
import { isSound } from '../src/core/lessons/soundness';
import type { Entry } from '../src/core/sets/entry';
import { formerOf, forOtherSide, TURNED } from '../src/core/sets/former';
import { planOf } from '../src/core/judge/find-plan';

const FOLDER = 'src/core/lessons/course';

/** The pauses that one position may take before something easier to find will do. */
const PATIENCE = 4000;

/** A pause of strong play is short, and a lesson's only kind has nothing to stand in for it. */
const patienceFor = ({ kind, isRare }: Source): number =>
  PATIENCE * (isClubKind(kind) ? (isRare ? 5 : 30) : isRare ? 3 : 1);

/** Strong play is slow to give a new answer, so after so many known ones it may repeat one. */
const MOST_REFUSED = 4;

interface Slot {
  readonly source: Source;
  readonly level: number;
  readonly isStory?: boolean;
  readonly isBlacks?: boolean;
}

interface Found {
  readonly kind: Kind;
  /** White is to move in it, whichever colour its row has. */
  readonly study: Study;
  /** The row's FEN, goal and moves in the release that first had this place. */
  readonly first?: string | undefined;
  /** A position from strong play keeps the colour with which it arose. */
  readonly isBlacks?: boolean | undefined;
}

function slotsFor(subject: Subject, part: Part): Slot[] {
  const spread = (levels: number[]): Slot[] =>
    levels.map((level, i) => {
      const sources = sourcesAt(subject, level);
      return { source: sources[i % sources.length]!, level, isBlacks: i % 4 === 1 || i % 4 === 2 };
    });
  const steps = (count: number, highest: number): number[] =>
    Array.from({ length: count }, (_, i) => (highest * i) / (count - 1));
  switch (part) {
    case 'story':
      return subject.story.map((source, i) => ({ source, level: i / 5, isStory: true }));
    case 'exercises':
      return spread(steps(SIZES.exercises, 1));
    case 'homework':
      return spread(steps(SIZES.homework, 0.7));
    case 'test':
      return spread(Array<number>(TEST_FORMS).fill(0.4));
    case 'game':
      return subject.game.from === 'position' ? spread([1]) : [];
  }
}

/** What will do for a slot, best first. Some rules need more pieces, or fewer hops, for the same idea. */
function* standInsFor(subject: Subject, { source, level }: Slot): Generator<Slot, void> {
  yield { source, level };
  const { takes, ...free } = source;
  if (takes) yield { source: { ...free, takes: [takes[0], takes[0]] }, level };
  if (isClubKind(source.kind) && source.isRare)
    for (const own of subject.sources.slice(0, subject.sources.indexOf(source)).toReversed())
      yield { source: own, level };
  for (const other of [level + 0.25, level + 0.5, 1, 0.5, 0])
    for (const own of [source, ...subject.sources])
      yield { source: own, level: Math.min(1, other) };
}

function* forStory(
  composer: Composer,
  { source, level }: Slot,
  isNew: (study: Study) => boolean,
): Task<Study> {
  for (;;) {
    const study = yield* composer.find(source, level, isNew);
    const told =
      study.goal?.kind === 'safe' ? yield* withMistake(study, source.kind === 'avoid-shot') : study;
    if (told) return told;
  }
}

/** Easiest first, and where it can be helped no two neighbours begin with a move from one square. */
function inOrder(found: readonly Found[]): Found[] {
  const left = sortedBy(found, ({ study }) => difficultyOf(study));
  const startOf = (own: Found | undefined): Square | undefined => own?.study.moves[0]!.move.path[0];
  const ordered: Found[] = [];
  while (left.length > 0) {
    const next = left.slice(0, 3).findIndex((own) => startOf(own) !== startOf(ordered.at(-1)));
    ordered.push(...left.splice(Math.max(0, next), 1));
  }
  return ordered;
}

const textOf = ({ fen, goal, moves }: Entry): string => [fen, goal, moves].join('|');

function foundIn(row: string, rules: RulesId): Found {
  const entry = parseRow(row, rules);
  const { study } = parseStudyEntry(entry);
  const forWhite = study.position.turn === 'white' ? study : forOtherSide(study);
  return {
    kind: entry.kind,
    study: forWhite,
    first: textOf(formerOf(entry) ?? entry),
    isBlacks: isClubKind(entry.kind) ? study.position.turn === 'black' : undefined,
  };
}

function rowOf({ kind, study, first, isBlacks: isOwn }: Found, isBlacks: boolean): string {
  const [white, black] = [study, forOtherSide(study)].map((own) => makeStudyEntry(own));
  // The judge's effort is limited and it tries moves in another order for Black, so a rare proof fails there.
  const isTurned =
    isOwn ?? (isBlacks && finish(planOf(forOtherSide(study))).goal?.kind === study.goal?.kind);
  const [entry, other] = isTurned ? [black!, white!] : [white!, black!];
  return makeRow(
    kind,
    entry,
    first === textOf(entry) ? undefined : first === textOf(other) ? TURNED : first,
  );
}

/** The slots of kinds that a part lacks altogether, each with the row that gives way: the last of the commonest kind. */
function renewals(slots: readonly Slot[], rows: readonly Found[]): Map<Found, Slot> {
  const left = [...rows];
  const countOf = ({ kind }: Found): number => left.filter((own) => own.kind === kind).length;
  const lacking = slots.filter(({ source }) => !rows.some(({ kind }) => kind === source.kind));
  return new Map(
    lacking.toReversed().map((slot) => {
      const most = Math.max(...left.map(countOf));
      const sameKind = left.filter((own) => countOf(own) === most);
      const yielding = sameKind[Math.round(slot.level * (sameKind.length - 1))]!;
      left.splice(left.indexOf(yielding), 1);
      return [yielding, slot];
    }),
  );
}

function composeLesson(
  rules: RulesId,
  subject: Subject,
  number: number,
  before: Partial<Parts<string>>,
  fens: Set<string>,
  means: Means,
): Parts<string> {
  const composer = new Composer(rules, `course ${rules} ${subject.id} ${fens.size}`, means);
  const kept = mapParts((part) => (before[part] ?? []).map((row) => foundIn(row, rules)));
  const answers = new Set(
    Object.values(kept)
      .flat()
      .map(({ study }) => answerOf(study)),
  );
  const missed = new Set<string>();

  function findAmong(wanted: Slot, slots: readonly Slot[]): Found | undefined {
    // A short answer has few forms, so in the end another position with the same will do.
    for (const mayRepeat of wanted.source.isRare ? [true] : [false, true]) {
      for (const slot of slots) {
        const name = JSON.stringify([slot.source, Math.round(5 * slot.level), mayRepeat]);
        if (missed.has(name)) continue;
        let refused = isClubKind(slot.source.kind) ? 0 : -Infinity;
        const isNew = (study: Study): boolean =>
          !fens.has(makeFen(study.position)) &&
          (mayRepeat || !answers.has(answerOf(study)) || ++refused > MOST_REFUSED);
        const finding = wanted.isStory
          ? forStory(composer, slot, isNew)
          : composer.find(slot.source, slot.level, isNew, wanted.isBlacks ? 'black' : 'white');
        const study = finish(withEffort(patienceFor(slot.source), finding));
        if (!study) {
          missed.add(name);
          continue;
        }
        fens.add(makeFen(study.position));
        answers.add(answerOf(study));
        const { kind } = slot.source;
        return { kind, study, isBlacks: isClubKind(kind) ? !!wanted.isBlacks : undefined };
      }
    }
    return undefined;
  }

  function find(wanted: Slot): Found {
    const found = findAmong(wanted, [...standInsFor(subject, wanted)]);
    if (found) return found;
    throw new Error(`Nothing was found under ${rules} rules for ${JSON.stringify(wanted)}.`);
  }

  return mapParts((part) => {
    const slots = slotsFor(subject, part);
    const lacking = Math.max(0, slots.length - kept[part].length);
    const open = oneTo(lacking).map((i) => slots[Math.ceil((i * slots.length) / lacking) - 1]!);
    const isList = part === 'exercises' || part === 'homework';
    const isAsked = (isList || part === 'test') && number >= FIRST_WITH_BLACK;
    const wanted = renewals(isList && isAsked && lacking === 0 ? slots : [], kept[part]);
    const renewed = kept[part].map((own, i): Found => {
      const like = slots.filter(({ source }) => source.kind === own.kind);
      const isUnsound =
        (isAsked || (part === 'story' && number >= FIRST_WITH_BLACK)) &&
        !finish(isSound(own.study));
      const slot = wanted.get(own);
      const fresh =
        (slot && findAmong(slot, [slot, { ...slot, level: 0.5 }])) ??
        (isUnsound
          ? find(like[Math.floor((i * like.length) / slots.length)] ?? slots[i]!)
          : undefined);
      return fresh ? { ...fresh, first: own.first } : own;
    });
    // A story shows each kind that its exercises ask for.
    const untold = (part === 'story' && number >= FIRST_WITH_BLACK ? subject.sources : []).filter(
      ({ kind }, i, sources) =>
        sources.findIndex((own) => own.kind === kind) === i &&
        !renewed.some((own) => own.kind === kind),
    );
    const added = untold.flatMap((source) => {
      const tries = [0, 0.5].map((level) => ({ source, level }));
      return (
        (lacking === 0 && subject.game.from !== 'standard' && findAmong(tries[0]!, tries)) || []
      );
    });
    const all = [...renewed, ...open.map(find), ...added];
    const isSorted = isList && (lacking > 0 || wanted.size > 0);
    return (isSorted ? inOrder(all) : all).map((own, i) =>
      part === 'story'
        ? makeRow(own.kind, makeStudyEntry(own.study))
        : rowOf(own, isAsked && (i + (isList ? 0 : number)) % 2 === 1),
    );
  });
}

/**
 * Fills up the course's files. It keeps the rows that are there, but for unsound ones and those that
 * give way to a new kind. A new row names the one that it replaces, so that its star stays. `DAMA_RULES` may name a few rule sets, with commas, and `DAMA_FROM` the first lesson to look at.
 */
export function course(): void {
  const named = process.env['DAMA_RULES']?.split(',');
  for (const rules of RULES_IDS.filter((id) => named?.includes(id) ?? true)) {
    const path = `${FOLDER}/${rules}.json`;
    const file: CourseFile = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
    const rows = Object.values(file).flatMap((parts) => Object.values(parts).flat());
    const fens = new Set(rows.map((row) => makeFen(foundIn(row, rules).study.position)));
    const means = {
      tables: new MemoryStore(Infinity),
      weights: bundledWeights(startingPosition(rules)),
    };
    const subjects = subjectsFor(rules);
    for (const [i, subject] of subjects.entries()) {
      if (i + 1 < Number(process.env['DAMA_FROM'] ?? 1)) continue;
      const began = performance.now();
      file[subject.id] = composeLesson(rules, subject, i + 1, file[subject.id] ?? {}, fens, means);
      const ordered = Object.fromEntries(subjects.map(({ id }) => [id, file[id]]));
      writeFileSync(path, `${JSON.stringify(ordered, null, 2)}\n`);
      console.log(`${rules}, ${subject.id}: ${((performance.now() - began) / 1000).toFixed(1)} s`);
    }
  }
}
