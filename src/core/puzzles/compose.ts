import { diagramOf } from '../board/diagram';
import type { Position } from '../board/position';
import type { RulesId } from '../board/rule-sets';
import type { Goal } from '../game/goal';
import { lineOf, mainLine, studyOf, type Study } from '../game/study';

import { Prover } from '../judge/prover';
import { solutionOf, type Solution } from '../judge/solution';
import { MAX_LOOK_AHEAD } from '../lookahead/analysis';
import { withEffort } from '../lookahead/effort';
import { leadOf } from '../lookahead/material';
import { startingPosition } from '../rules/layout';
import type { Move } from '../rules/moves';
import { searchFully } from '../solver/search';
import type { Random } from '../tasks/random';
import type { Task } from '../tasks/task';
import { Playout, type Armies } from './playout';

/** A kind of exercise for White. Its tests come cheapest first, and only `fits` must be exact. */
export type Recipe = {
  readonly prefilter: (playout: Playout) => boolean;
  readonly admits?: (position: Position) => boolean;
  /** A gain must show at this depth, which spares a deep search for one that is not there. */
  readonly gainsAt?: number;
  /** A win or a crowning must first show between these depths. */
  readonly forces?: {
    readonly kind: 'win' | 'crown';
    readonly least: number;
    readonly most: number;
  };
  readonly goalIn: (position: Position) => Goal;
  /** The moves, where no search is needed to find them. With none, the position does not fit. */
  readonly lineIn?: (position: Position) => Move[];
} &
  // The study has the goal, and the solution's line as its moves.
  (
    | { readonly fits: (study: Study, solution: Solution) => Task<boolean> | boolean }
    | { readonly fitsAtSight: (study: Study) => boolean }
  );

/** What a composer is asked for. */
export interface Commission {
  readonly recipe: Recipe;
  /** Without them, games begin at the starting position. */
  readonly armies: (random: Random) => Armies | undefined;
  /** The moves of both sides after which a game is given up. */
  readonly plies?: number | undefined;
  readonly admits: (position: Position) => boolean;
  /** The pauses that the proofs of one position may take. */
  readonly effort: number;
}

// Work is counted in squares of the board, since a move on a large one costs more.
const WORK_PER_PAUSE = 50_000;
const WORK_PER_MOVE = 64;
/** For a `Position` made from the fast board, or put on it. */
const WORK_PER_SETUP = 2000;

/** Two puzzles with one answer would be the same puzzle to a pupil. */
export const answerOf = ({ moves }: Study): string =>
  mainLine(moves)
    .map(({ move }) => move.path.join())
    .join(' ');

/** A position whose goal is `most`, with its longest capture. */
export function captureStudy(position: Position): Study {
  const { best } = searchFully(position).summary();
  const moves = lineOf(best ? [best] : []);
  return { ...studyOf(diagramOf(position)), goal: { kind: 'most' }, moves };
}

/** Released seeds were found with the limits ignored, so `fits` checks them where they matter. */
function* isFit(recipe: Recipe, study: Study): Task<boolean> {
  if ('fitsAtSight' in recipe) return recipe.fitsAtSight(study);
  const solution = yield* solutionOf(study, study.goal!, 'ignored');
  const answer = solution !== undefined && recipe.fits(study, solution);
  return typeof answer === 'boolean' ? answer : yield* answer;
}

function* solved(position: Position, { goalIn, lineIn }: Recipe): Task<Study> {
  const goal = goalIn(position);
  if (goal.kind === 'most') return captureStudy(position);
  const study = { ...studyOf(diagramOf(position)), goal };
  const line = lineIn?.(position) ?? (yield* solutionOf(study, goal, 'ignored'))?.line;
  return { ...study, moves: lineOf(line ?? []) };
}

/** The position with its goal and solution, if it fits the recipe. */
function* studyFor(recipe: Recipe, position: Position): Task<Study | undefined> {
  const study = yield* solved(position, recipe);
  if (study.moves.length === 0) return undefined;
  return (yield* isFit(recipe, study)) ? study : undefined;
}

/** Looks through playouts for exercises. What it finds depends on its random numbers alone. */
export class StudyFinder {
  private readonly playout: Playout;
  private readonly provers: Record<'win' | 'crown', Prover>;
  private work = 0;

  constructor(
    rules: RulesId,
    private readonly size: number,
    private readonly random: Random,
  ) {
    const start: Position = { ...startingPosition(rules, size), turn: 'white' };
    this.playout = new Playout(start, random);
    this.provers = {
      win: new Prover(start, { kind: 'win', depth: MAX_LOOK_AHEAD }, 'ignored'),
      crown: new Prover(start, { kind: 'crown', depth: MAX_LOOK_AHEAD }, 'ignored'),
    };
  }

  /** It goes on until it finds one, and begins a new game each time so that no two are alike. */
  *find(
    { recipe, armies, plies = Infinity, admits, effort }: Commission,
    isNew: (study: Study) => boolean,
  ): Task<Study> {
    const { playout } = this;
    for (;;) {
      playout.begin(armies(this.random));
      this.work += WORK_PER_SETUP;
      let made = 0;
      do {
        this.work += WORK_PER_MOVE + this.size ** 2;
        if (playout.isWhitesTurn && recipe.prefilter(playout)) {
          this.work += WORK_PER_SETUP;
          const position = playout.position();
          const study =
            admits(position) && (yield* withEffort(effort, this.examine(recipe, position)));
          if (study && isNew(study)) return study;
        }
        if (this.work >= WORK_PER_PAUSE) yield void (this.work = 0);
      } while (made++ < plies && playout.advance());
    }
  }

  /** The same among some positions, for either side. Each group is followed by a pause. */
  *findAmong(
    groups: () => Iterable<readonly Position[]>,
    recipe: Recipe,
    effort: number,
    isNew: (study: Study) => boolean,
  ): Task<Study> {
    for (;;)
      for (const group of groups()) {
        for (const position of group) {
          this.playout.setUp(position);
          const study =
            recipe.prefilter(this.playout) &&
            (yield* withEffort(effort, this.examine(recipe, position)));
          if (study && isNew(study)) return study;
        }
        yield;
      }
  }

  private *examine(recipe: Recipe, position: Position): Task<Study | undefined> {
    const { admits, gainsAt, forces } = recipe;
    if (admits && !admits(position)) return undefined;
    if (gainsAt) {
      const claim = { kind: 'gain', lead: leadOf(position) + 1, depth: gainsAt } as const;
      if (!(yield* new Prover(position, claim, 'ignored').quickest(position, gainsAt)))
        return undefined;
    }
    if (forces) {
      const quickest = yield* this.provers[forces.kind].quickest(position, forces.most);
      if (!quickest || quickest.depth < forces.least) return undefined;
    }
    return yield* studyFor(recipe, position);
  }
}
