import { startsWith } from '../game/line';
import { lineOf, type Study } from '../game/study';
import { endingOfGame, statedOutcome, type Outcome } from '../pdn/result';
import { sameOutcome, type Move } from '../rules/moves';
import { legalRoutesWithin } from '../solver/legal-routes';
import { reportingAs, type Task } from '../tasks/task';
import { movesIn } from './aftermath';
import { movesOf, studyAfter } from './author';
import { valuationOf } from './endgame';
import { isUnforced } from './find-goal';
import { planOf, provedWin } from './find-plan';
import { GOALS } from './goals';
import { Judge } from './judge';
import { wholeLine, type Plan } from './plan';
import { EFFORT } from './prover';

/** What is amiss in a study. `ply` counts from 1, from its first position. */
export type Defect =
  | { readonly kind: 'no-goal' }
  | { readonly kind: 'result-differs'; readonly stated: Outcome; readonly proved: Outcome }
  /** The author's move there is refused, or the other side need not go along with it. */
  | { readonly kind: 'unsound'; readonly ply: number; readonly move: Move }
  | { readonly kind: 'second-solution'; readonly ply: number; readonly moves: readonly Move[] };

export interface Verification {
  readonly plan: Plan;
  /** Every first move that the pupil's screen takes as right. */
  readonly accepted: readonly Move[];
  /** Otherwise there are too many routes, and `accepted` has one for each of some outcomes. */
  readonly isWhole: boolean;
  readonly remarks: readonly Defect[];
}

const MOST_ROUTES = 1000;
/** Later moves get less effort: there are many, and a pupil rarely finds one that is hard to prove. */
const LATER_EFFORT = EFFORT / 20;

/** Each move gets a judge of its own, as on the pupil's screen. */
function* acceptedBy(newJudge: () => Judge): Task<Move[]> {
  const accepted: Move[] = [];
  for (const move of yield* movesIn(newJudge().position)) {
    if (yield* newJudge().accepts(move)) accepted.push(move);
    yield;
  }
  return accepted;
}

/** What the pupil's first move may be, for a screen that needs no more. */
export function* firstMoves(
  study: Study,
  plan: Plan,
): Task<Pick<Verification, 'accepted' | 'isWhole'>> {
  if (!plan.goal) return { accepted: [], isWhole: true };
  const judge = new Judge(study, plan);
  const outcomes = yield* acceptedBy(() => new Judge(study, plan));
  const routes = legalRoutesWithin(judge.position, MOST_ROUTES);
  if (!routes)
    return {
      accepted: outcomes.length > 0 ? outcomes.slice(0, MOST_ROUTES) : plan.line.slice(0, 1),
      isWhole: false,
    };
  const accepted: Move[] = [];
  for (const route of routes) {
    // Two pieces that each come home in a ring leave one outcome by different moves.
    const isKnown = outcomes.some((move) => sameOutcome(move, route));
    const mayBeAlike = route.path[0] === route.path.at(-1);
    if (isKnown || (mayBeAlike && (yield* judge.accepts(route)))) accepted.push(route);
  }
  return { accepted, isWhole: true };
}

/** For a key, which has many to do: the right first moves that a short search proves, and that are no detour. */
export function* plainFirstMoves(study: Study, plan: Plan): Task<Move[]> {
  const newJudge = (): Judge => new Judge(study, plan, [], LATER_EFFORT);
  const direct: Move[] = [];
  for (const move of yield* acceptedBy(newJudge)) {
    const judgement = yield* newJudge().judge(move);
    if (!('caveat' in judgement && judgement.caveat === 'slower')) direct.push(move);
  }
  return direct;
}

function* secondSolutions(study: Study, plan: Plan, first: readonly Move[]): Task<Defect[]> {
  const { goal, line, opening } = plan;
  const remarks: Defect[] = [];
  if (!goal || GOALS[goal.kind].hasManySolutions) return [];
  // Past the author's moves, there is no line for a second one to spoil.
  const length = Math.min(line.length, Math.max(1, movesOf(studyAfter(study, opening)).length));
  for (let ply = 0; ply < length; ply += 2) {
    const accepted =
      ply === 0
        ? first
        : yield* acceptedBy(() => new Judge(study, plan, line.slice(0, ply), LATER_EFFORT));
    const moves = accepted.filter((move) => !sameOutcome(move, line[ply]!));
    if (moves.length > 0)
      remarks.push({ kind: 'second-solution', ply: opening.length + ply + 1, moves });
  }
  return remarks;
}

/** The first of the author's moves for the pupil that does not hold. */
export function* unsoundMove(study: Study, plan: Plan): Task<Defect[]> {
  const own = studyAfter(study, plan.opening);
  const authors = movesOf(own);
  const at = (ply: number): Defect[] => [
    { kind: 'unsound', ply: plan.opening.length + ply + 1, move: authors[ply]! },
  ];
  if (authors.length === 0) return [];
  if (!plan.goal) return study.goal && GOALS[study.goal.kind].isLongestCapture ? [] : at(0);
  const { isDrill, followsLine, result } = GOALS[plan.goal.kind];
  if (isDrill) return [];
  if (followsLine && plan.claim?.kind === 'gain' && (yield* isUnforced(own, plan.claim)))
    return at(0);
  for (let ply = 0; ply < authors.length; ply += 2) {
    const played = authors.slice(0, ply);
    if (startsWith(plan.line, authors.slice(0, ply + 1))) continue;
    // An author may play on after the goal is met. But a line or a draw ends early only at a bad move.
    if (ply > plan.line.length) return followsLine || result === 'draw' ? at(ply) : [];
    const { verdict } = yield* new Judge(study, plan, played).judge(authors[ply]!);
    if (verdict !== 'onward') return verdict === 'wrong' ? at(ply) : [];
  }
  return [];
}

/** The study itself if its moves hold, or else with the judge's solution for them, if it has one. */
export function* madeSound(study: Study): Task<Study | undefined> {
  const plan = yield* planOf(study);
  if ((yield* unsoundMove(study, plan)).length === 0) return study;
  return plan.goal?.kind === study.goal?.kind
    ? { ...study, moves: lineOf(wholeLine(plan)) }
    : undefined;
}

function* differingResult(study: Study, plan: Plan): Task<Defect[]> {
  const stated = statedOutcome(study.tags, study.position.rules);
  if (!stated) return [];
  const { position } = study;
  const isWon = plan.goal && GOALS[plan.goal.kind].result === 'win' && plan.opening.length === 0;
  const winner = isWon ? plan.side : (yield* provedWin(position))?.winner;
  const isDrawn = !winner && (yield* valuationOf(position))?.value === 'draw';
  const proved = winner ?? (isDrawn ? 'draw' : endingOfGame(study)?.winner);
  return !proved || proved === stated ? [] : [{ kind: 'result-differs', stated, proved }];
}

/** What a study asks, which first moves are right, and what is amiss in it. It reports what it has. */
export function* verify(study: Study): Task<Verification, Verification | undefined> {
  const plan = yield* reportingAs(undefined, planOf(study));
  const first = yield* reportingAs(undefined, firstMoves(study, plan));
  let found: Verification = { plan, ...first, remarks: plan.goal ? [] : [{ kind: 'no-goal' }] };
  const looks = [
    differingResult(study, plan),
    unsoundMove(study, plan),
    secondSolutions(study, plan, first.accepted),
  ];
  for (const look of looks)
    found = { ...found, remarks: [...found.remarks, ...(yield* reportingAs(found, look))] };
  return found;
}
