import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { squaresOf, type Position } from '../src/core/board/position';
import { RULE_SETS, RULES_IDS, type RulesId } from '../src/core/board/rule-sets';
import { rowOf } from '../src/core/board/square';
import { endingOf } from '../src/core/game/ending';
import { lineOf, mainLine, nodeOf, type Study } from '../src/core/game/study';
import {
  makeTermRow,
  mapWeek,
  termFor,
  WEEK_IDS,
  type TermEntry,
  type Week,
} from '../src/core/lessons/term';
import { allowsShot, isPlain, mistakesIn, TERM_RECIPES } from '../src/core/lessons/term-recipes';
import { withEffort } from '../src/core/lookahead/effort';
import { makeFen } from '../src/core/notation/fen';
import { answerOf, isFit, StudyFinder } from '../src/core/puzzles/compose';
import { isTidy } from '../src/core/puzzles/recipes';
import { makeStudyEntry, parseStudyEntry } from '../src/core/sets/study-entry';
import { seededRandom } from '../src/core/tasks/random';
import { finish } from '../src/core/tasks/task';
import { SYLLABUS, type Slot } from './syllabus';

const FOLDER = 'src/core/lessons/term';
/** The pauses that one slot may take, and one position that is tried for it. */
const PATIENCE = 15_000;
const EFFORT_PER_POSITION = 1000;

const lengthOf = ({ moves }: Study): number =>
  mainLine(moves).reduce((sum, { move }, ply) => sum + (ply % 2 ? 0 : move.path.length - 1), 0);

/** White has left its home rows, and neither side has lost more than one piece. */
function isUnderWay(position: Position, { armies }: Slot): boolean {
  const [white, black] = [squaresOf(position, 'white'), squaresOf(position, 'black')];
  const [, lastHomeRow] = RULE_SETS[position.rules].homeRows;
  const mayLose = Number(Math.min(armies.white, armies.black) > 3);
  return (
    white.some((square) => rowOf(square) > lastHomeRow) &&
    white.length >= armies.white - mayLose &&
    black.length >= armies.black - mayLose &&
    !endingOf([position])
  );
}

/** A safe move alone shows nothing, so a mistake and its refutation stand beside it. */
function withMistake(study: Study): Study {
  const mistakes = finish(mistakesIn(study));
  const { move, sequel } =
    mistakes.find((own) => allowsShot(study.position, own)) ?? mistakes.at(0)!;
  const variation = { ...nodeOf(move, lineOf(sequel)), marks: ['?'] };
  return { ...study, moves: [...study.moves, variation] };
}

/** What will do for a slot, best first. Some rules need more pieces, or a king, for the same idea. */
function standInsFor(slot: Slot, rules: RulesId): Slot[] {
  const { kind, armies } = slot;
  const larger = { ...armies, white: armies.white + 1, black: armies.black + 1 };
  const stronger = { white: armies.white + 1, black: armies.black, whiteKings: 1 };
  // A man that also steps sideways can hardly be blocked.
  const own: Slot =
    kind === 'block' && RULE_SETS[rules].lines === 'straight'
      ? { ...slot, kind: 'take-all', length: undefined }
      : slot;
  const last: Slot =
    kind === 'block' || kind === 'take-all'
      ? { kind: 'take-all', armies: stronger, length: undefined }
      : { ...slot, armies: larger };
  return [own, { ...own, length: undefined }, last];
}

const marksOf = (study: Study): string[] => [makeFen(study.position), answerOf(study)];

const entriesIn = ({ demonstration, exercises, playOut, homework }: Week): TermEntry[] => [
  ...demonstration,
  ...exercises,
  playOut,
  ...homework,
];

/** Pupils' progress refers to the positions, so one that still does its job is kept. */
function isStillGood(entry: TermEntry): boolean {
  const { study } = parseStudyEntry(entry);
  return !entry.goal || (finish(isFit(TERM_RECIPES[entry.kind], study)) && finish(isPlain(study)));
}

function composeTerm(rules: RulesId, before: readonly Week[]): unknown {
  const finder = new StudyFinder(rules, RULE_SETS[rules].size, seededRandom(`course ${rules}`));
  const entries = before.flatMap(entriesIn);
  const used = new Set(entries.flatMap((entry) => marksOf(parseStudyEntry(entry).study)));

  function find(slot: Slot): Study | undefined {
    const finding = finder.find(
      {
        recipe: TERM_RECIPES[slot.kind],
        armies: () => slot.armies,
        admits: (position) => isUnderWay(position, slot) && isTidy(position),
        effort: EFFORT_PER_POSITION,
      },
      (study) =>
        (slot.length ?? lengthOf(study)) === lengthOf(study) &&
        !marksOf(study).some((mark) => used.has(mark)) &&
        (slot.kind.endsWith('game') || finish(isPlain(study))),
    );
    return finish(withEffort(PATIENCE, finding));
  }

  function entryFor(wanted: Slot): TermEntry {
    for (const slot of standInsFor(wanted, rules)) {
      const { kind } = slot;
      const study = find(slot);
      if (!study) continue;
      if (slot !== wanted)
        console.log(`  a stand-in for ${JSON.stringify(wanted)}: ${JSON.stringify(slot)}`);
      for (const mark of marksOf(study)) used.add(mark);
      if (kind.endsWith('game'))
        return { kind, ...makeStudyEntry({ ...study, goal: undefined, moves: [] }) };
      return { kind, ...makeStudyEntry(study.goal?.kind === 'safe' ? withMistake(study) : study) };
    }
    throw new Error(`Nothing was found under ${rules} rules for ${JSON.stringify(wanted)}.`);
  }

  return Object.fromEntries(
    WEEK_IDS.map((id, i) => {
      const old = before[i] ? entriesIn(before[i]) : [];
      const rowFor = (slot: Slot): string => {
        const entry = old.shift();
        if (entry && isStillGood(entry)) return makeTermRow(entry);
        console.log(`  a new position for ${id}: ${slot.kind}`);
        return makeTermRow(entryFor(slot));
      };
      return [id, mapWeek(SYLLABUS[id], rowFor)];
    }),
  );
}

/** Brings the course's files up to date. `DAMA_RULES` may name a few rule sets, with commas. */
export async function course(): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  const named = process.env['DAMA_RULES']?.split(',');
  for (const rules of RULES_IDS.filter((id) => named?.includes(id) ?? true)) {
    console.log(rules);
    const file = `${FOLDER}/${rules}.json`;
    const term = composeTerm(rules, existsSync(file) ? await termFor(rules) : []);
    writeFileSync(file, `${JSON.stringify(term, null, 2)}\n`);
  }
}
