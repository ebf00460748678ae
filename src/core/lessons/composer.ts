import type { Colour } from '../board/piece';
import { squaresOf, type Position } from '../board/position';
import { RULE_SETS, type RulesId } from '../board/rule-sets';
import { rowOf } from '../board/square';
import type { TableStore } from '../endings/store';
import { endingOf } from '../game/ending';
import type { Study } from '../game/study';
import { leadOf } from '../lookahead/material';
import type { Weights } from '../player/learnt';
import { StudyFinder, type Commission } from '../puzzles/compose';
import { GRADES, isEndingTheme, type EndingTheme } from '../puzzles/ending-themes';
import { endingPuzzles } from '../puzzles/endings';
import type { Armies } from '../puzzles/playout';
import { isTidy } from '../puzzles/recipes';
import { StrongPlay, type Phase } from '../puzzles/strong-play';
import { forOtherSide } from '../sets/former';
import { seededRandom, type Random } from '../tasks/random';
import { reportingAs, type Task } from '../tasks/task';
import { CLUB_RECIPES } from './club-recipes';
import { isClubKind, type ClubKind, type PlayedKind } from './kinds';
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

/** A middlegame has between these shares of the starting pieces: 18 to 33 of 40. */
const MIDDLEGAME = [0.45, 0.825] as const;
const LONGEST_GAME = 120;

function phaseOf({ plies, left = MIDDLEGAME }: Source, level: number, turn: Colour): Phase {
  if (plies) return { turn, fewest: 0, most: 1, plies: at(plies, level) };
  const most = left[0] + (left[1] - left[0]) * (0.4 + 0.6 * level);
  return { turn, fewest: Math.max(left[0], most - 0.25), most, plies: LONGEST_GAME };
}

/** What some kinds of exercise need. */
export interface Means {
  readonly tables?: TableStore | undefined;
  readonly weights?: Weights | undefined;
}

/** The sources that a subject uses at a level. */
export const sourcesAt = ({ sources }: Subject, level: number): Source[] =>
  sources.filter(({ levels: [from, until] = [0, 1] }) => level >= from && level <= until);

/** Makes positions for lessons. What it finds depends on its seed alone. */
export class Composer {
  private readonly random: Random;
  private readonly finder: StudyFinder;
  private games: StrongPlay | undefined;

  constructor(
    private readonly rules: RulesId,
    seed: string,
    private readonly means: Means,
  ) {
    this.random = seededRandom(seed);
    this.finder = new StudyFinder(rules, RULE_SETS[rules].size, this.random);
  }

  /** `level` is from 0 to 1. It goes on until it finds one, and gives it for White. One from strong play arose with `turn` to move. */
  *find(
    source: Source,
    level: number,
    isNew: (study: Study) => boolean,
    turn: Colour = 'white',
  ): Task<Study> {
    const { kind } = source;
    if (isClubKind(kind))
      return yield* this.fromStrongPlay(kind, phaseOf(source, level, turn), isNew);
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

  private *fromStrongPlay(
    kind: ClubKind,
    phase: Phase,
    isNew: (study: Study) => boolean,
  ): Task<Study> {
    const games = (this.games ??= new StrongPlay(this.rules, this.means.weights, this.random));
    const forWhite = (study: Study): Study =>
      phase.turn === 'white' ? study : forOtherSide(study);
    const study = yield* this.finder.findAmong(
      () => games.branches(phase),
      CLUB_RECIPES[kind],
      EFFORT_PER_POSITION,
      (own) => isNew(forWhite(own)) && games.approves(own.position, own.moves[0]!.move),
    );
    return forWhite(study);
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
    return (yield* reportingAs(undefined, endingPuzzles(request, this.means.tables)))[0];
  }
}
