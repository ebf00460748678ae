import type { Square } from '../board/square';
import { pathsOf, type Step } from '../school/steps';
import { positionAlong } from '../game/line';
import type { Study } from '../game/study';
import { gridOf } from '../rules/grid';
import { mustCapture, sameOutcome, type Move } from '../rules/moves';
import { play } from '../rules/play';
import type { Task } from '../tasks/task';
import { movesIn } from './aftermath';
import { isDoubted } from './author';
import { planOf } from './find-plan';
import { isAccepted } from './judge';
import { markerAt, routeOf, type MarkedTry } from './marks';
import type { Plan } from './plan';

/** Marks for released records, which held only the moves of the pupil, who had the side to move. */

type Paths = readonly (readonly Square[])[];

const BEST_FIRST = ['solved', 'onward', 'wrong', 'illegal'];

const isBetter = (a: MarkedTry, b: MarkedTry): boolean =>
  BEST_FIRST.indexOf(a.verdict) < BEST_FIRST.indexOf(b.verdict);

/** The best mark that any fair replies give. A try that was refused then is wrong now. */
function* fitReplies(
  study: Study,
  plan: Plan,
  played: readonly Move[],
  paths: Paths,
): Task<MarkedTry> {
  const [path = [], ...later] = paths;
  const judge = markerAt(study, plan, played);
  const move = routeOf(judge.position, path);
  if (!move) return { verdict: 'illegal', line: played, refused: path };
  const judgement = yield* judge.judgePath(path);
  const line = [...played, move];
  if (!isAccepted(judgement))
    return { verdict: judgement.verdict === 'illegal' ? 'illegal' : 'wrong', line };
  let best: MarkedTry = {
    verdict: judgement.verdict,
    line: [...line, ...judgement.sequel.slice(0, 1)],
  };
  if (best.verdict === 'solved') return best;
  const own = judgement.sequel[0]!;
  if (later.length > 0) best = yield* fitReplies(study, plan, [...line, own], later);
  for (const reply of yield* movesIn(play(judge.position, move))) {
    if (best.verdict === 'solved') break;
    if (sameOutcome(reply, own) || !(yield* judge.isFair(move, reply))) continue;
    const { verdict } = yield* judge.judge(move, reply);
    const goesOn = verdict === 'onward' && later.length > 0;
    const mark = goesOn
      ? yield* fitReplies(study, plan, [...line, reply], later)
      : { verdict, line: [...line, reply] };
    if (verdict !== 'unsettled' && isBetter(mark, best)) best = mark;
  }
  return best;
}

/** A study without a provable goal asked for its main line, or a variation with no mark against it. */
function alongAuthor(study: Study, paths: Paths): MarkedTry | undefined {
  const line: Move[] = [];
  let nodes = study.moves;
  for (const path of paths) {
    const move = routeOf(positionAlong(study.position, line), path);
    const node = nodes.find(
      (own, i) => move && sameOutcome(own.move, move) && (i === 0 || !isDoubted(own)),
    );
    if (!node) return undefined;
    const [reply] = node.children;
    line.push(node.move, ...(reply ? [reply.move] : []));
    nodes = reply?.children ?? [];
  }
  return { verdict: nodes.length > 0 ? 'onward' : 'solved', line };
}

export function* markOneSided(study: Study, usual: Plan, step: Step): Task<MarkedTry> {
  const { goal, position } = study;
  const paths = pathsOf(step);
  if (!goal && mustCapture(gridOf(position))) {
    const asked: Study = { ...study, moves: [], goal: { kind: 'most' } };
    const plan = usual.goal?.kind === 'most' ? usual : yield* planOf(asked);
    if (plan.goal) return yield* fitReplies(asked, plan, [], paths);
  }
  const wasLine = !goal || goal.kind === 'line' || goal.kind !== usual.goal?.kind;
  const followed = wasLine ? alongAuthor(study, paths) : undefined;
  if (followed) return followed;
  const move = routeOf(position, paths[0]!);
  if (!move) return { verdict: 'illegal', line: [], refused: paths[0]! };
  const mark: MarkedTry =
    usual.opening.length === 0
      ? yield* fitReplies(study, usual, [], paths)
      : { verdict: 'wrong', line: [move] };
  // Today's task was not set then, when any legal move would do, so missing it is no mistake.
  const wasUnasked =
    !goal && study.moves.length === 0 && (!usual.claim || usual.opening.length > 0);
  return wasUnasked && mark.verdict === 'wrong' ? { ...mark, verdict: 'unsettled' } : mark;
}
