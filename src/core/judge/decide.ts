import type { Route } from '../board/position';
import { positionAlong } from '../game/line';
import { ruleFully } from '../game/referee';
import type { MoveNode, Study } from '../game/study';
import { sameOutcome, type Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import { askOf } from './ask';
import { authorsMoves } from './author';
import { judgeMove } from './judgement';
import type { Plan } from './plan';
import type { Decision, Footing } from './session';

/** The one judge of a finished move. `best` is a longest capture, where the goal is `most`. */
export function* decide(
  study: Study,
  plan: Plan,
  best: Route | undefined,
  { played, hand }: Footing,
): Task<Decision> {
  const position = positionAlong(study.position, played);
  const ruling = yield* ruleFully(position, hand);
  if (askOf(plan).kind === 'most')
    return {
      kind: 'capture',
      verdict:
        ruling.kind === 'breach'
          ? ruling.breach
          : hand.length < (best?.path.length ?? 0)
            ? 'also-allowed'
            : 'best',
    };
  if (ruling.kind !== 'legal')
    return { kind: 'breach', breach: ruling.kind === 'breach' ? ruling.breach : 'pieces' };
  const { move } = ruling;
  return { kind: 'move', move, judgement: yield* judgeMove(study, plan, played, move) };
}

/** The study's nodes for some moves, for as long as they are its own. */
export const authorsNodes = (study: Study, moves: readonly Move[]): MoveNode[] =>
  moves.flatMap(
    (move, ply) =>
      authorsMoves(study, moves.slice(0, ply)).find((node) => sameOutcome(node.move, move)) ?? [],
  );
