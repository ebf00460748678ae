import { countOf } from '../board/material';
import { opponentOf } from '../board/piece';
import type { Position } from '../board/position';
import { endingOf } from '../game/ending';
import { ledgerOf } from '../game/ledger';
import { depthOfLine, positionAlong } from '../game/line';
import { historyOf, mainLine, type Study } from '../game/study';
import type { Claim } from '../judge/claim';

import { Prover } from '../judge/prover';
import type { Solution } from '../judge/solution';
import { scoreOfMove } from '../lookahead/analysis';
import { leadOf, MAN, rankOf } from '../lookahead/material';
import { MARGIN } from '../lookahead/shots';
import { gridOf } from '../rules/grid';
import { capturers, legalMoves, mustCapture, sameOutcome } from '../rules/moves';
import { searchFully } from '../solver/search';
import type { Task } from '../tasks/task';
import type { Recipe } from './compose';
import type { Playout } from './playout';

export const isCalm = ({ moves }: Playout): boolean => !moves.captures && moves.count > 1;

/** The side not to move could take nothing, or one piece at most where it has itself offered one. */
export function isTidy(position: Position): boolean {
  const passed = gridOf({ ...position, turn: opponentOf(position.turn) });
  if (!mustCapture(passed)) return true;
  return mustCapture(gridOf(position)) && legalMoves(passed).every(({ taken }) => taken.length < 2);
}

const capturerCount = ({ position }: Study): number => capturers(gridOf(position)).length;
export const hasOneCapturer = (study: Study): boolean => capturerCount(study) === 1;
export const hasRivalCapturers = (study: Study): boolean => capturerCount(study) > 1;

/** Whether no move but the solution's first keeps a claim. */
export function* hasOneStart({ position }: Study, { line }: Solution, claim: Claim): Task<boolean> {
  const prover = new Prover(position, claim, 'ignored');
  for (const move of yield* prover.movesIn(position))
    if (!sameOutcome(move, line[0]!) && (yield* prover.keeps(position, move, claim.depth)))
      return false;
  return true;
}

/** One route takes more than any other, and that is `least` pieces or more. */
export const captureRecipe = (least: number, holds: (study: Study) => boolean): Recipe => ({
  prefilter: (playout) => playout.longest >= least,
  goalIn: () => ({ kind: 'most' }),
  fitsAtSight(study) {
    if (!holds(study)) return false;
    const { captures, routeCount } = searchFully(study.position).summary();
    return routeCount === 1n && captures >= least && captures === study.moves[0]?.move.taken.length;
  },
});

/** Every reply is a capture, the gain lasts, and no other first move gains anything. */
export const shotRecipe = (trade: { gives: number; takes: number }): Recipe => ({
  prefilter: (playout) =>
    isCalm(playout) &&
    playout.canForce(
      trade.gives,
      ({ gives, takes }) => gives === trade.gives && takes === trade.takes,
    ),
  goalIn: () => ({ kind: 'gain' }),
  *fits(study, solution) {
    const { position } = study;
    const { claim, line } = solution;
    const { gives, takes } = ledgerOf(position, line);
    return (
      claim.kind === 'gain' &&
      claim.lead >= leadOf(position) + MAN &&
      countOf(gives) === trade.gives &&
      countOf(takes) === trade.takes &&
      line.every(({ taken }, ply) => ply % 2 === 0 || taken.length > 0) &&
      !mustCapture(gridOf(position)) &&
      !mustCapture(gridOf(positionAlong(position, line))) &&
      (yield* hasOneStart(study, solution, { ...claim, lead: leadOf(position) + 1 }))
    );
  },
});

/** A breakthrough. Only one first move makes a king in time, and the king is worth what it costs. */
export const BREAKTHROUGH_RECIPE: Recipe = {
  prefilter: (playout) => isCalm(playout) && playout.canForce(2, ({ rowsToGo }) => rowsToGo <= 1),
  forces: { kind: 'crown', least: 1, most: 4 },
  goalIn: () => ({ kind: 'crown' }),
  *fits(study, solution) {
    const { claim, line } = solution;
    return (
      countOf(ledgerOf(study.position, line).gives) > 0 &&
      (yield* hasOneStart(study, solution, claim)) &&
      rankOf(yield* scoreOfMove(study.position, line[0]!, depthOfLine(line) + MARGIN)) >= 0
    );
  },
};

/** The line goes on to a won end. The look-ahead knows no draws, so they are checked here. */
export function isWonOut({ position, moves }: Study): boolean {
  const history = historyOf(position, mainLine(moves));
  const endings = history.map((_, ply) => endingOf(history.slice(0, ply + 1)));
  return endings.pop()?.winner === position.turn && !endings.some(Boolean);
}

/** A side with no more steps than this may run out of good ones. */
const FEW_STEPS = 3;

/** Only one first move wins in time. */
export const WIN_RECIPE: Recipe = {
  prefilter: (playout) =>
    isCalm(playout) &&
    (playout.afterPass(() => playout.stepCount()) <= FEW_STEPS ||
      playout.canForce(3, ({ left }) => left === 0)),
  forces: { kind: 'win', least: 1, most: 3 },
  goalIn: () => ({ kind: 'win' }),
  *fits(study, solution) {
    return (
      solution.line.length > 1 &&
      isWonOut(study) &&
      (yield* hasOneStart(study, solution, solution.claim))
    );
  },
};
