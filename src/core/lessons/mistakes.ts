import type { Position } from '../board/position';
import { ledgerOf, piecesWon } from '../game/ledger';
import { offersPiece, cutAtRest, isCapture } from '../game/line';
import { lineOf, nodeOf, type Study } from '../game/study';
import { planOf } from '../judge/find-plan';
import { isAccepted, Judge } from '../judge/judge';
import type { Plan } from '../judge/plan';
import type { Refutation } from '../judge/refutation';
import type { Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import { movesIn } from './looks';

/** Black steps, White must take, and Black takes more. */
function allowsShot(position: Position, move: Move, { why, sequel }: Refutation): boolean {
  const [offer, capture] = sequel;
  const isShot = !isCapture(offer) && isCapture(capture);
  return why.startsWith('loses') && isShot && piecesWon(ledgerOf(position, [move, ...sequel])) < 0;
}

/** Whether every way to solve it takes at least so many more pieces than it gives. */
function* alwaysWins(
  least: number,
  study: Study,
  plan: Plan,
  played: readonly Move[],
): Task<boolean> {
  const judge = new Judge(study, plan, played);
  for (const move of movesIn(judge.position)) {
    if (!(yield* judge.accepts(move))) continue;
    const judgement = yield* judge.judge(move);
    if (!isAccepted(judgement)) continue;
    const line = [...played, move, ...judgement.sequel];
    const holds =
      judgement.verdict === 'onward'
        ? yield* alwaysWins(least, study, plan, line)
        : !judgement.caveat && piecesWon(ledgerOf(study.position, line)) >= least;
    if (!holds) return false;
  }
  return true;
}

/** A beginner counts pieces, so no gain may rest on a crowning that balances lost men. */
export function* isPlain(study: Study): Task<boolean> {
  if (study.goal?.kind !== 'gain') return true;
  const plan = yield* planOf(study);
  return !!plan.goal && (yield* alwaysWins(Number(plan.ledger.takes.kings === 0), study, plan, []));
}

/** A safe move alone shows nothing, so in a story a mistake and its refutation stand beside it. */
export function* withMistake(study: Study, wantsShot: boolean): Task<Study | undefined> {
  const { position } = study;
  const judge = new Judge(study, yield* planOf(study));
  for (const move of movesIn(position)) {
    if (offersPiece(position, move) === wantsShot) continue;
    const judgement = yield* judge.judge(move);
    if (judgement.verdict !== 'wrong' || (wantsShot && !allowsShot(position, move, judgement)))
      continue;
    const sequel = cutAtRest(judgement.sequel, 1);
    if (piecesWon(ledgerOf(position, [move, ...sequel])) >= 0) continue;
    return { ...study, moves: [...study.moves, { ...nodeOf(move, lineOf(sequel)), marks: ['?'] }] };
  }
  return undefined;
}
