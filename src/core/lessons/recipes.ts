import { isKing } from '../board/piece';
import { squaresOf, type Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { distance, rowOf, type Square } from '../board/square';
import { endingOf } from '../game/ending';
import type { Goal } from '../game/goal';
import { ledgerOf, piecesWon } from '../game/ledger';
import { offersPiece, isCapture, positionAlong } from '../game/line';
import { mainLine, type Study } from '../game/study';

import { Prover } from '../judge/prover';
import type { Solution } from '../judge/solution';
import { leadOf } from '../lookahead/material';
import { makeFen } from '../notation/fen';
import type { Recipe } from '../puzzles/compose';
import {
  BREAKTHROUGH_RECIPE,
  captureRecipe,
  hasOneCapturer,
  hasOneStart,
  hasRivalCapturers,
  isCalm,
  isWonOut,
  shotRecipe,
} from '../puzzles/recipes';
import { gridOf } from '../rules/grid';
import { flies } from '../rules/hops';
import { legalMoves, mustCapture, quietMoves, type Move } from '../rules/moves';
import { play } from '../rules/play';
import { pick, seededRandom, sortedBy } from '../tasks/random';
import { finish, type Task } from '../tasks/task';
import type { PlayedKind } from './kinds';
import { attackedBy, attackedFrom, isByKing, movesIn, targetsIn } from './looks';
import type { Playout } from '../puzzles/playout';
import { hasShot } from '../player/characters';

/** Every gain of the course shows by this depth. */
const SETTLED = 4;

const firstMove = ({ moves }: Study): Move => moves[0]!.move;
const isMansMove = (study: Study): boolean => !isByKing(study.position, firstMove(study));
/** Nothing is taken in the line, and nothing hangs at its end. */
const isPeaceful = ({ position }: Study, { line }: Solution): boolean =>
  line.every(({ taken }) => taken.length === 0) &&
  !mustCapture(gridOf(positionAlong(position, line)));

const isOneStep = (study: Study, solution: Solution): boolean =>
  study.goal?.square === solution.line[0]!.path[1] && isPeaceful(study, solution);

/** The first moves that let the goal go. */
function* missesIn({ position }: Study, { claim }: Solution, most = Infinity): Task<Move[]> {
  const prover = new Prover(position, claim, 'ignored');
  const misses: Move[] = [];
  for (const move of sortedBy(movesIn(position), (own) => Number(!offersPiece(position, own))))
    if (misses.length < most && !(yield* prover.keeps(position, move, claim.depth)))
      misses.push(move);
  return misses;
}

function* canBeMissed(study: Study, solution: Solution): Task<boolean> {
  return (yield* missesIn(study, solution, 1)).length > 0;
}

/** The square that one piece comes to in a few steps, chosen by the position itself. */
function squareAhead(
  start: Position,
  steps: readonly number[],
  may: (move: Move) => boolean = () => true,
): Goal & { kind: 'reach' } {
  const random = seededRandom(makeFen(start));
  let [position, squares] = [start, squaresOf(start, start.turn)];
  for (let left = pick(random, steps); left > 0; left--) {
    const options = quietMoves(gridOf(position), squares).filter(may);
    if (options.length === 0) break;
    const move = pick(random, options);
    [position, squares] = [{ ...play(position, move), turn: start.turn }, [move.path[1]!]];
  }
  return { kind: 'reach', square: squares[0]! };
}

/** In three moves, which spares a deep search for a way that is not there. */
function isWithinReach(position: Position, goal: Goal & { kind: 'reach' }): boolean {
  const depth = 5;
  return !!finish(new Prover(position, { ...goal, depth }, 'ignored').quickest(position, depth));
}

const isKingsRetreat = (position: Position, move: Move): boolean =>
  isByKing(position, move) &&
  rowOf(move.path[1]!) < rowOf(move.path[0]!) &&
  distance(move.path[0]!, move.path[1]!) > Number(flies(RULE_SETS[position.rules], true));

/** The line goes to the end of the game, and some first move misses the quick win. */
const endingRecipe = (ends: (blackPieces: number) => boolean): Recipe => ({
  prefilter: isCalm,
  forces: { kind: 'win', least: 1, most: 5 },
  goalIn: () => ({ kind: 'win' }),
  *fits(study, solution) {
    const left = squaresOf(positionAlong(study.position, solution.line), 'black').length;
    const { claim, line } = solution;
    return (
      isWonOut(study) &&
      ends(left) &&
      (yield* canBeMissed(study, solution)) &&
      // Another defence may reach a draw by rule.
      (yield* new Prover(study.position, claim, 'heeded').keeps(
        study.position,
        line[0]!,
        claim.depth,
      ))
    );
  },
});

const hasHop = (study: Study, holds: (from: Square, to: Square) => boolean): boolean =>
  firstMove(study).path.some((to, i, path) => i > 0 && holds(path[i - 1]!, to));

/** One man alone can capture, and some hop of its way is of a kind. */
const hopRecipe = (holds: (from: Square, to: Square) => boolean): Recipe =>
  captureRecipe(1, (study) => isMansMove(study) && hasOneCapturer(study) && hasHop(study, holds));

/** Under rules that let men capture backward, there would be more to take. */
function isTemptedBackward({ position }: Study): boolean {
  const freer = gridOf(position, { ...RULE_SETS[position.rules], menCaptureBackward: true });
  const routesIn = (moves: readonly Move[]): string => moves.map(({ path }) => path).join(' ');
  return routesIn(legalMoves(freer)) !== routesIn(movesIn(position));
}

/** At least that share of the moves lose a piece at once, and none loses one later. */
const safetyRecipe = (share: number, prefilter: Recipe['prefilter'] = () => true): Recipe => ({
  prefilter: (playout) => isCalm(playout) && prefilter(playout),
  admits(position) {
    const moves = movesIn(position);
    const offers = moves.filter((move) => offersPiece(position, move));
    const losses = offers.filter((move) =>
      movesIn(play(position, move)).some((reply) => !offersPiece(play(position, move), reply)),
    );
    return losses.length >= share * moves.length && offers.length < moves.length;
  },
  goalIn: () => ({ kind: 'safe' }),
  *fits(study, solution) {
    const { position } = study;
    const misses = isPeaceful(study, solution) ? yield* missesIn(study, solution) : [];
    return (
      misses.length >= share * movesIn(position).length &&
      misses.every((move) => offersPiece(position, move))
    );
  },
});

/** A way to gain in three moves: a quick test on the fast board, and the exact one on a solution. */
interface Idea {
  readonly isAtHand: (playout: Playout) => boolean;
  readonly isIn: (position: Position, line: readonly Move[]) => boolean;
}

/** A step attacks so many pieces, Black steps, and the same piece takes for nothing. */
const attackOn = (count: number): Idea => ({
  isAtHand: (playout) =>
    playout.canTrap((after, square) => attackedFrom(after, square).length === count),
  isIn: (position, line) =>
    line.map(isCapture).join() === 'false,false,true' &&
    attackedBy(position, line[0]!).length === count &&
    line[2]!.path[0] === line[0]!.path[1],
});

const oneFor = (count: number): Idea => ({
  isAtHand: (playout) => playout.canForce(1, ({ gives, takes }) => gives === 1 && takes === count),
  isIn: (_, line) => line.map(({ taken }) => taken.length).join() === `0,1,${count}`,
});

/** A man that takes only forward cannot fork by itself: the square that it left lets one of the two take it. So two may attack. */
const DOUBLE_ATTACK: Idea = {
  isAtHand: (playout) => playout.canTrap((after) => targetsIn(after).length === 2),
  isIn: (position, line) =>
    line.map(isCapture).join() === 'false,false,true' &&
    targetsIn(play(position, line[0]!)).length === 2,
};

/** No other first move gains, and nothing hangs at the end of the line. */
const gainRecipe = (
  prefilter: Recipe['prefilter'],
  gainsAt: number,
  shows: (position: Position, line: readonly Move[]) => boolean,
): Recipe => ({
  prefilter,
  gainsAt,
  goalIn: () => ({ kind: 'gain' }),
  *fits(study, solution) {
    const { position } = study;
    const { claim, line } = solution;
    return (
      claim.kind === 'gain' &&
      shows(position, line) &&
      !mustCapture(gridOf(positionAlong(position, line))) &&
      (yield* hasOneStart(study, solution, { ...claim, lead: leadOf(position) + 1 }))
    );
  },
});

const attackRecipe = ({ isAtHand, isIn }: Idea): Recipe =>
  gainRecipe((playout) => isCalm(playout) && isAtHand(playout), SETTLED, isIn);

/** A first move, and an answer, bring about an idea that then takes its usual three moves. */
function setUpRecipe({ isAtHand, isIn }: Idea): Recipe {
  const gains = (playout: Playout): boolean =>
    playout.canForce(1, ({ gives, takes }) => takes > gives) ||
    (!playout.canCapture() && playout.canTrap(() => true));
  return gainRecipe(
    (playout) =>
      playout.moves.count > 1 &&
      playout.leadsTo(
        () => isAtHand(playout),
        () => gains(playout),
      ),
    SETTLED + 1,
    (position, line) =>
      line.length === 5 &&
      piecesWon(ledgerOf(position, line.slice(0, 2))) === 0 &&
      isIn(positionAlong(position, line.slice(0, 2)), line.slice(2)),
  );
}

/** So many moves in turn, none of which gives a piece away where another would not. */
const readingRecipe = (plies: number): Recipe => ({
  prefilter: (playout) => playout.moves.count > 1,
  goalIn: () => ({ kind: 'read' }),
  lineIn(start) {
    const random = seededRandom(makeFen(start));
    const line: Move[] = [];
    for (let position = start; line.length < plies && !endingOf([position]);) {
      const moves = movesIn(position);
      const careful = moves.filter((move) => !offersPiece(position, move));
      line.push(pick(random, careful.length > 0 ? careful : moves));
      position = play(position, line.at(-1)!);
    }
    return line;
  },
  fitsAtSight: ({ moves }) => mainLine(moves).length === plies,
});

const crowningRecipe = (least: number, most: number): Recipe => ({
  prefilter: isCalm,
  admits: (position) =>
    squaresOf(position, 'white').some((square) => 2 * (position.size - rowOf(square)) <= most + 1),
  forces: { kind: 'crown', least, most },
  goalIn: () => ({ kind: 'crown' }),
  *fits(study, solution) {
    return isPeaceful(study, solution) && (least < 3 || (yield* canBeMissed(study, solution)));
  },
});

export const RECIPES: Readonly<Record<PlayedKind, Recipe>> = {
  step: {
    prefilter: isCalm,
    goalIn: (position) => squareAhead(position, [1]),
    fits: (study, solution) => isOneStep(study, solution) && !solution.line[0]!.king,
  },
  walk: {
    prefilter: isCalm,
    admits: (position) => isWithinReach(position, squareAhead(position, [2, 3])),
    goalIn: (position) => squareAhead(position, [2, 3]),
    fits: (study, solution) =>
      solution.line.length > 1 &&
      solution.line.every(({ king }) => !king) &&
      !study.position.pieces.has(solution.line.at(-1)!.path[1]!) &&
      isPeaceful(study, solution),
  },
  'single-jump': captureRecipe(
    1,
    (study) => isMansMove(study) && hasOneCapturer(study) && firstMove(study).taken.length === 1,
  ),
  'multi-jump': captureRecipe(2, (study) => isMansMove(study) && hasOneCapturer(study)),
  'back-jump': hopRecipe((from, to) => rowOf(to) < rowOf(from)),
  'side-jump': hopRecipe((from, to) => rowOf(to) === rowOf(from)),
  'forward-jump': captureRecipe(1, (study) => isMansMove(study) && isTemptedBackward(study)),
  'safe-step': safetyRecipe(1 / 3),
  // On a full board a shot is always near, so here a loss may come later too.
  'safe-opening': {
    ...safetyRecipe(1 / 8),
    *fits(study, solution) {
      return isPeaceful(study, solution) && (yield* canBeMissed(study, solution));
    },
  },
  rescue: safetyRecipe(1 / 2, (playout) => playout.afterPass(() => playout.canCapture())),
  'right-way': {
    prefilter: ({ moves }) => moves.captures && moves.count > 1,
    admits(position) {
      const moves = movesIn(position);
      const offers = moves.filter((move) => offersPiece(position, move));
      return (
        offers.length === moves.length - 1 &&
        moves.every(({ taken }) => taken.length === moves[0]!.taken.length)
      );
    },
    gainsAt: SETTLED,
    goalIn: () => ({ kind: 'gain' }),
    *fits(study, solution) {
      const { claim, line } = solution;
      return (
        claim.kind === 'gain' &&
        line.length === 1 &&
        !offersPiece(study.position, line[0]!) &&
        (yield* hasOneStart(study, solution, claim))
      );
    },
  },
  threat: attackRecipe(attackOn(1)),
  chase: setUpRecipe(attackOn(1)),
  fork: attackRecipe(attackOn(2)),
  'man-fork': attackRecipe(DOUBLE_ATTACK),
  'set-up-fork': setUpRecipe(attackOn(2)),
  'set-up-two': setUpRecipe(oneFor(2)),
  'set-up-three': setUpRecipe(oneFor(3)),
  'read-move': readingRecipe(1),
  'read-two': readingRecipe(3),
  'read-jump': {
    ...readingRecipe(3),
    fitsAtSight: ({ moves }) => mainLine(moves).length === 3 && isCapture(moves[0]?.move),
  },
  'read-three': readingRecipe(5),
  'must-capture': captureRecipe(1, (study) => {
    const { position } = study;
    const steppers = new Set(quietMoves(gridOf(position)).map(({ path }) => path[0]));
    steppers.delete(firstMove(study).path[0]);
    return hasOneCapturer(study) && movesIn(position).length === 1 && steppers.size >= 2;
  }),
  longest: captureRecipe(2, hasRivalCapturers),
  crown: crowningRecipe(1, 3),
  race: crowningRecipe(3, 7),
  breakthrough: BREAKTHROUGH_RECIPE,
  'king-step': {
    prefilter: isCalm,
    goalIn: (position) => squareAhead(position, [1], (move) => isKingsRetreat(position, move)),
    fits: (study, solution) =>
      isOneStep(study, solution) && isKingsRetreat(study.position, solution.line[0]!),
  },
  'king-captures': captureRecipe(1, (study) => !isMansMove(study) && hasOneCapturer(study)),
  'mixed-captures': captureRecipe(2, (study) => {
    const { position } = study;
    const takesKing = firstMove(study).taken.some((square) => isKing(position.pieces.get(square)));
    return hasRivalCapturers(study) && (takesKing || !isMansMove(study));
  }),
  'last-pieces': captureRecipe(
    1,
    (study) => firstMove(study).taken.length === squaresOf(study.position, 'black').length,
  ),
  'give-1-take-2': { ...shotRecipe({ gives: 1, takes: 2 }), gainsAt: SETTLED },
  'give-1-take-3': { ...shotRecipe({ gives: 1, takes: 3 }), gainsAt: SETTLED },
  'catch-king': gainRecipe(
    (playout) =>
      isCalm(playout) &&
      playout.blackKings > 0 &&
      playout.canForce(2, ({ gives, takes, kingsLeft }) => kingsLeft === 0 && takes >= gives),
    SETTLED,
    (position, line) => {
      const ledger = ledgerOf(position, line);
      return (
        ledger.takes.kings > 0 &&
        ledger.gives.kings === 0 &&
        piecesWon(ledger) >= 0 &&
        line.slice(1).every((move, ply) => ply % 2 === 1 || isCapture(move))
      );
    },
  ),
  'give-2-take-3': { ...shotRecipe({ gives: 2, takes: 3 }), gainsAt: SETTLED },
  'avoid-shot': {
    prefilter: (playout) =>
      isCalm(playout) &&
      playout.afterPass(() => playout.canForce(1, ({ gives, takes }) => gives === 1 && takes > 1)),
    // A move must not fail only because Black is crowned, which a beginner would not count.
    admits: (position) => squaresOf(position, 'black').every((square) => rowOf(square) > 4),
    goalIn: () => ({ kind: 'safe' }),
    *fits(study, solution) {
      const { position } = study;
      const misses = isPeaceful(study, solution) ? yield* missesIn(study, solution) : [];
      const hidden = misses.filter(
        (move) => !offersPiece(position, move) && hasShot(play(position, move)),
      );
      return 4 * hidden.length >= movesIn(position).length;
    },
  },
  'take-all': endingRecipe((left) => left === 0),
  block: endingRecipe((left) => left > 0),
};
