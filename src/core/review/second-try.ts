import { diagramOf } from '../board/diagram';
import type { Position } from '../board/position';
import type { Goal } from '../game/goal';
import { studyOf, type Study } from '../game/study';
import { planOf } from '../judge/find-plan';
import { Judge } from '../judge/judge';
import type { Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import type { Mistake, Remark } from './remark';

type Asked = Extract<Goal['kind'], 'safe' | 'gain' | 'win' | 'draw'>;

/** The goals that a mistake may have missed, the likeliest first. */
const GOALS: Readonly<Record<Mistake, readonly Asked[]>> = {
  'left-piece': ['safe', 'gain'],
  'lost-material': ['safe', 'gain'],
  'gave-king': ['safe', 'gain'],
  'allowed-shot': ['safe', 'gain'],
  'allowed-win': ['safe'],
  'missed-piece': ['gain'],
  'missed-gain': ['gain'],
  'missed-shot': ['gain'],
  'missed-win': ['win'],
  'win-to-draw': ['win'],
  'win-to-loss': ['win'],
  'draw-to-loss': ['draw'],
};

/** The position of a mistake as an exercise, if the judge proves the move wrong, and does not refuse the review's better one. */
export function* secondTry(
  position: Position,
  played: Move,
  { mistake, better }: Remark,
): Task<Study | undefined> {
  for (const kind of GOALS[mistake]) {
    const study: Study = { ...studyOf(diagramOf(position)), goal: { kind } };
    const plan = yield* planOf(study);
    if (!plan.goal) continue;
    const { verdict } = yield* new Judge(study, plan).judge(played);
    if (verdict !== 'wrong') continue;
    const advised = yield* new Judge(study, plan).judge(better[0]!);
    if (advised.verdict !== 'wrong') return study;
  }
  return undefined;
}
