import type { Position, Route } from '../board/position';
import type { Square } from '../board/square';
import { isUnsettled, pathsOf, type Step } from '../school/steps';
import { legalAlong, ruleOn, UNSOUGHT } from '../game/referee';
import { lineOf, type Study } from '../game/study';
import { sameOutcome, type Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import { planOf } from './find-plan';
import { isAccepted, Judge, type Judgement } from './judge';
import type { Plan } from './plan';
import { HINT_EFFORT } from './pursuit';

/** A pupil's try, as the teacher's own judge sees it. */
export interface MarkedTry {
  readonly verdict: Judgement['verdict'];
  /** The moves of both sides that can be replayed, from the study's first position. */
  readonly line: readonly Route[];
  /** The squares chosen after them, where those make no move. */
  readonly refused?: readonly Square[];
}

/** The teacher's judge gets more effort than the pupil's, so that it finds the pupil's proofs again. */
export const markerAt = (study: Study, plan: Plan, played: readonly Move[]): Judge =>
  new Judge(study, plan, played, HINT_EFFORT);

/** A move whose hops are possible and finished, be it legal or not. */
export function routeOf(position: Position, path: readonly Square[]): Move | undefined {
  const ruling = ruleOn(position, path, UNSOUGHT);
  return 'move' in ruling ? ruling.move : undefined;
}

/** If Dama chose the opening move, a try may begin with another that defends at least as long. */
function* planAfter(study: Study, plan: Plan, first: Move | undefined): Task<Plan | undefined> {
  const [own] = plan.opening;
  if (!own || (first && sameOutcome(own, first))) return plan;
  if (!first || study.moves.length > 0) return undefined;
  const other = yield* planOf({ ...study, moves: lineOf([first]) });
  const isAlike = other.side === plan.side && other.goal?.kind === plan.goal!.kind;
  return isAlike && (other.claim?.depth ?? 0) >= (plan.claim?.depth ?? 0) ? other : undefined;
}

/** The pupil's moves are judged again, and each reply must be legal and no gift. */
export function* markTry(study: Study, usual: Plan, step: Step): Task<MarkedTry> {
  const paths = pathsOf(step);
  const legal = legalAlong(study.position, paths);
  const plan = yield* planAfter(study, usual, legal[0]);
  if (!plan || (isUnsettled(step) && legal.length === paths.length))
    return { verdict: legal.length > 0 ? 'unsettled' : 'illegal', line: legal };
  const first = plan.opening.length;
  let mark: MarkedTry = { verdict: 'illegal', line: legal };
  for (let ply = first; ply < paths.length; ply += 2) {
    const judge = markerAt(study, plan, legal.slice(first, ply));
    const [line, path, reply] = [legal.slice(0, ply), paths[ply]!, legal[ply + 1]];
    const move = routeOf(judge.position, path);
    if (!move) return { verdict: 'illegal', line, refused: path };
    const judgement = yield* judge.judgePath(path, reply);
    const { verdict } = judgement;
    if (!isAccepted(judgement)) return { verdict, line: [...line, move] };
    mark = { verdict, line: legal.slice(0, ply + 2) };
    const matters = verdict === 'onward' || judge.rules.awaitsReply;
    const isFair = reply ? !matters || (yield* judge.isFair(move, reply)) : !paths[ply + 1];
    if (!isFair) return { ...mark, verdict: 'unsettled' };
    if (verdict === 'solved') break;
  }
  return mark;
}
