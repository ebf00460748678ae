import { isKing } from '../board/piece';
import { squaresOf, type Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { distance, rowOf } from '../board/square';
import type { Goal } from '../game/goal';
import { ledgerOf, piecesWon } from '../game/ledger';
import { isCapture, positionAlong } from '../game/line';
import type { Study } from '../game/study';

import { outlooksOf } from '../judge/find-claim';
import { planOf } from '../judge/find-plan';
import { isAccepted, Judge } from '../judge/judge';
import type { Plan } from '../judge/plan';
import { Prover } from '../judge/prover';
import type { Refutation } from '../judge/refutation';
import type { Solution } from '../judge/solution';
import { leadOf } from '../lookahead/material';
import { makeFen } from '../notation/fen';
import type { Recipe } from '../puzzles/compose';
import {
  BREAKTHROUGH_RECIPE,
  captureRecipe,
  hasOneCapturer,
  hasRivalCapturers,
  isCalm,
  isWonOut,
  shotRecipe,
} from '../puzzles/recipes';
import { gridOf } from '../rules/grid';
import { flies } from '../rules/hops';
import { legalMoves, mustCapture, quietMoves, type Move } from '../rules/moves';
import { play } from '../rules/play';
import { pick, seededRandom } from '../tasks/random';
import type { Task } from '../tasks/task';
import type { TermKind } from './term';

/** A first move that the judge does not take. */
export type Mistake = Refutation & { readonly move: Move };

const EVEN_DEPTH = 6;

const movesIn = (position: Position): Move[] => legalMoves(gridOf(position));
const isByKing = ({ pieces }: Position, { path }: Move): boolean => isKing(pieces.get(path[0]!));
const firstMove = ({ moves }: Study): Move => moves[0]!.move;
const isMansMove = (study: Study): boolean => !isByKing(study.position, firstMove(study));
const offersPiece = (position: Position, move: Move): boolean =>
  mustCapture(gridOf(play(position, move)));

/** Nothing is taken in the line, and nothing hangs at its end. */
const isPeaceful = ({ position }: Study, { line }: Solution): boolean =>
  line.every(({ taken }) => taken.length === 0) &&
  !mustCapture(gridOf(positionAlong(position, line)));

const isOneStep = (study: Study, solution: Solution): boolean =>
  study.goal?.kind === 'reach' &&
  study.goal.square === solution.line[0]!.path[1] &&
  isPeaceful(study, solution);

export function* mistakesIn(study: Study): Task<Mistake[]> {
  const plan = yield* planOf(study);
  const mistakes: Mistake[] = [];
  for (const move of plan.goal ? movesIn(study.position) : []) {
    const judgement = yield* new Judge(study, plan).judge(move);
    if ('why' in judgement) mistakes.push(judgement);
  }
  return mistakes;
}

/** Black steps, White must take, and Black takes more. */
export function allowsShot(position: Position, { why, move, sequel }: Mistake): boolean {
  const [offer, capture] = sequel;
  const isShot = !isCapture(offer) && isCapture(capture);
  return why.startsWith('loses') && isShot && piecesWon(ledgerOf(position, [move, ...sequel])) < 0;
}

function* missesWin({ position }: Study, { claim }: Solution): Task<boolean> {
  const prover = new Prover(position, claim, 'ignored');
  for (const move of movesIn(position))
    if (!(yield* prover.keeps(position, move, claim.depth))) return true;
  return false;
}

/** Whether every way to solve it wins more pieces than it gives, or gives none up where it is safety. */
function* solvesPlainly(study: Study, plan: Plan, played: readonly Move[]): Task<boolean> {
  const judge = new Judge(study, plan, played);
  for (const move of movesIn(judge.position)) {
    if (!(yield* judge.accepts(move))) continue;
    const judgement = yield* judge.judge(move);
    if (!isAccepted(judgement)) continue;
    const line = [...played, move, ...judgement.sequel];
    const least = plan.goal!.kind === 'gain' ? 1 : 0;
    const holds =
      judgement.verdict === 'onward'
        ? yield* solvesPlainly(study, plan, line)
        : !judgement.caveat && piecesWon(ledgerOf(study.position, line)) >= least;
    if (!holds) return false;
  }
  return true;
}

/** A beginner counts pieces, so no verdict on material may rest on a crowning that balances lost men. */
export function* isPlain(study: Study): Task<boolean> {
  if (study.goal?.kind !== 'gain' && study.goal?.kind !== 'safe') return true;
  const plan = yield* planOf(study);
  if (!plan.goal || !(yield* solvesPlainly(study, plan, []))) return false;
  for (const { why, move, sequel } of yield* mistakesIn(study)) {
    const won = piecesWon(ledgerOf(study.position, [move, ...sequel]));
    if (why === 'loses-material' && won >= 0) return false;
  }
  return true;
}

/** The square that one piece comes to in a few steps, chosen by the position itself. */
function squareAhead(
  start: Position,
  steps: readonly number[],
  may: (move: Move) => boolean = () => true,
): Goal {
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

const isKingsRetreat = (position: Position, move: Move): boolean =>
  isByKing(position, move) &&
  rowOf(move.path[1]!) < rowOf(move.path[0]!) &&
  distance(move.path[0]!, move.path[1]!) > Number(flies(RULE_SETS[position.rules], true));

/** The line goes to the end of the game, and some first move misses the quick win. */
const endingRecipe = (
  least: number,
  most: number,
  ends: (blackPieces: number) => boolean,
): Recipe => ({
  sieve: isCalm,
  forces: { kind: 'win', least, most },
  goalIn: () => ({ kind: 'win' }),
  *fits(study, solution) {
    const left = squaresOf(positionAlong(study.position, solution.line), 'black').length;
    return isWonOut(study) && ends(left) && (yield* missesWin(study, solution));
  },
});

export const TERM_RECIPES: Readonly<Record<TermKind, Recipe>> = {
  step: {
    sieve: isCalm,
    goalIn: (position) => squareAhead(position, [1]),
    fits: (study, solution) => isOneStep(study, solution) && !solution.line[0]!.king,
  },
  walk: {
    sieve: isCalm,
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
  'safe-step': {
    sieve(playout) {
      if (!isCalm(playout)) return false;
      const position = playout.position();
      return movesIn(position).some((move) => offersPiece(position, move));
    },
    goalIn: () => ({ kind: 'safe' }),
    *fits(study, solution) {
      const mistakes = yield* mistakesIn(study);
      return (
        isPeaceful(study, solution) &&
        3 * mistakes.length >= movesIn(study.position).length &&
        mistakes.every(({ sequel }) => isCapture(sequel[0]))
      );
    },
  },
  'must-capture': captureRecipe(1, (study) => {
    const { position } = study;
    const steppers = new Set(quietMoves(gridOf(position)).map(({ path }) => path[0]));
    steppers.delete(firstMove(study).path[0]);
    return hasOneCapturer(study) && movesIn(position).length === 1 && steppers.size >= 2;
  }),
  longest: captureRecipe(2, hasRivalCapturers),
  crown: {
    sieve: isCalm,
    forces: { kind: 'crown', least: 1, most: 3 },
    goalIn: () => ({ kind: 'crown' }),
    fits: isPeaceful,
  },
  breakthrough: BREAKTHROUGH_RECIPE,
  'king-step': {
    sieve: isCalm,
    goalIn: (position) => squareAhead(position, [1], (move) => isKingsRetreat(position, move)),
    fits: (study, solution) =>
      isOneStep(study, solution) && isKingsRetreat(study.position, solution.line[0]!),
  },
  'king-captures': captureRecipe(1, (study) => !isMansMove(study) && hasOneCapturer(study)),
  'give-1-take-2': shotRecipe({ gives: 1, takes: 2 }),
  'give-2-take-3': shotRecipe({ gives: 2, takes: 3 }),
  'avoid-shot': {
    sieve: (playout) =>
      isCalm(playout) &&
      playout.afterPass(() => playout.canForce(1, ({ gives, takes }) => gives === 1 && takes > 1)),
    goalIn: () => ({ kind: 'safe' }),
    *fits(study, solution) {
      const shots = (yield* mistakesIn(study)).filter((own) => allowsShot(study.position, own));
      return isPeaceful(study, solution) && 3 * shots.length >= movesIn(study.position).length;
    },
  },
  'take-all': endingRecipe(1, 5, (left) => left === 0),
  block: endingRecipe(1, 5, (left) => left > 0),
  'even-game': {
    sieve: (playout) => isCalm(playout) && playout.lead === 0,
    goalIn: () => ({ kind: 'safe' }),
    *fits({ position }) {
      const outlooks = yield* outlooksOf(position, (seen) => seen.length > EVEN_DEPTH, 'ignored');
      const isLevel = outlooks.length > EVEN_DEPTH && outlooks.every(({ score }) => score === 0);
      return leadOf(position) === 0 && isLevel;
    },
  },
  'won-game': endingRecipe(5, 7, () => true),
};
