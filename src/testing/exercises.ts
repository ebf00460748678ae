import type { Study } from '../core/game/study';
import { hintMove, judgeMove } from '../core/judge/judgement';
import type { Plan } from '../core/judge/plan';
import type { Move } from '../core/rules/moves';
import { finish } from '../core/tasks/task';

const LONGEST_EXERCISE = 400;

/** The whole game of a pupil who plays every hint from here on. It throws unless that solves it. */
export function followHints(study: Study, plan: Plan, start: readonly Move[] = []): Move[] {
  const played = [...start];
  while (played.length < LONGEST_EXERCISE) {
    const hint = finish(hintMove(study, plan, played));
    if (!hint) throw new Error('There is no hint.');
    const judgement = finish(judgeMove(study, plan, played, hint));
    if (!judgement.isKept) throw new Error(`The hint is refused: ${judgement.why}.`);
    played.push(hint, ...(judgement.reply ? [judgement.reply] : []));
    if (judgement.isSolved) return played;
  }
  throw new Error('The exercise does not end.');
}
