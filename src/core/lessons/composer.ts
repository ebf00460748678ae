import { squaresOf, type Position } from '../board/position';
import { RULE_SETS, type RulesId } from '../board/rule-sets';
import { rowOf } from '../board/square';
import type { TableStore } from '../endings/store';
import { endingOf } from '../game/ending';
import type { Study } from '../game/study';
import { leadOf } from '../lookahead/material';
import { StudyFinder, type Commission } from '../puzzles/compose';
import { GRADES, isEndingTheme, type EndingTheme } from '../puzzles/ending-themes';
import { endingPuzzles } from '../puzzles/endings';
import type { Armies } from '../puzzles/playout';
import { isTidy } from '../puzzles/recipes';
import { seededRandom, type Random } from '../tasks/random';
import { reportingAs, type Task } from '../tasks/task';
import type { PlayedKind } from './kinds';
import { isPlain } from './mistakes';
import { RECIPES } from './recipes';
import type { Source, Subject } from './syllabus';
import { isSound } from './soundness';

/** The pauses that the proofs of one position may take. A harder one would be slow to judge. */
const EFFORT_PER_POSITION = 1000;

const at = ([easiest, hardest]: readonly [number, number], level: number): number =>
  Math.round(easiest + level * (hardest - easiest));

function armiesOf(
  { white, black, whiteKings = 0, blackKings = 0 }: Source,
  level: number,
): Armies | undefined {
  return (
    white && black && { white: at(white, level), black: at(black, level), whiteKings, blackKings }
  );
}

/** White has left its home rows, and neither side has lost more than one piece. */
function isUnderWay(position: Position, armies: Armies): boolean {
  const [white, black] = [squaresOf(position, 'white'), squaresOf(position, 'black')];
  const [, lastHomeRow] = RULE_SETS[position.rules].homeRows;
  const mayLose = Number(Math.min(armies.white, armies.black) > 3);
  return (
    white.some((square) => rowOf(square) > lastHomeRow) &&
    white.length >= armies.white - mayLose &&
    black.length >= armies.black - mayLose
  );
}

function commissionFor(source: Source, kind: PlayedKind, level: number): Commission {
  const armies = armiesOf(source, level);
  const takes = source.takes && at(source.takes, level);
  const recipe = RECIPES[kind];
  return {
    recipe: {
      ...recipe,
      prefilter: (playout) =>
        (takes ?? playout.longest) === playout.longest && recipe.prefilter(playout),
    },
    armies: () => armies,
    plies: source.plies && at(source.plies, level),
    admits: (position) =>
      (armies ? isUnderWay(position, armies) : leadOf(position) === 0) &&
      (kind === 'rescue' || isTidy(position)) &&
      !endingOf([position]),
    effort: EFFORT_PER_POSITION,
  };
}

/** The sources that a subject uses at a level. */
export const sourcesAt = ({ sources }: Subject, level: number): Source[] =>
  sources.filter(({ levels: [from, until] = [0, 1] }) => level >= from && level <= until);

/** Makes positions for lessons. What it finds depends on its seed alone. */
export class Composer {
  private readonly random: Random;
  private readonly finder: StudyFinder;

  constructor(
    private readonly rules: RulesId,
    seed: string,
    private readonly tables?: TableStore,
  ) {
    this.random = seededRandom(seed);
    this.finder = new StudyFinder(rules, RULE_SETS[rules].size, this.random);
  }

  /** `level` is from 0 to 1. It goes on until it finds one. */
  *find(source: Source, level: number, isNew: (study: Study) => boolean): Task<Study> {
    const { kind } = source;
    for (;;) {
      if (isEndingTheme(kind)) {
        const ending = yield* this.ending(kind, level);
        if (ending && isNew(ending)) return ending;
        yield;
        continue;
      }
      const study = yield* this.finder.find(commissionFor(source, kind, level), isNew);
      // No man can be crowned within sight of the starting position, and a first crown is only a rule.
      const isDrill = source.kind === 'crown';
      if ((source.plies || (yield* isPlain(study))) && (isDrill || (yield* isSound(study))))
        return study;
    }
  }

  private *ending(theme: EndingTheme, level: number): Task<Study | undefined> {
    const { rules } = this;
    const request = {
      rules,
      size: RULE_SETS[rules].size,
      count: 1,
      seed: String(this.random()),
      theme,
      grade: GRADES[level < 0.65 ? 0 : 1],
    };
    return (yield* reportingAs(undefined, endingPuzzles(request, this.tables)))[0];
  }
}
