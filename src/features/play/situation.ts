import type { Position } from '../../core/board/position';
import { sharedLength, type Square } from '../../core/board/square';
import { throughEnd } from '../../core/game/cursor';
import { endingOf, type Ending } from '../../core/game/ending';
import {
  historyOf,
  nodesAlong,
  type Branching,
  type MoveNode,
  type Study,
} from '../../core/game/study';
import { replaysOf, type Staged } from '../../core/judge/line-replay';
import { AGREED } from '../../core/pdn/comments';
import { chainAlong } from '../../core/rules/chain';
import { gridOf } from '../../core/rules/grid';
import { fewLegalMoves } from '../../core/solver/legal-routes';

/** All that follows from a game and a place in it. */
export interface Situation {
  readonly study: Study;
  readonly branching: Branching;
  /** The last move, unless this is the first position. */
  readonly node: MoveNode | undefined;
  /** From the first position to the one after that move. */
  readonly history: readonly Position[];
  readonly position: Position;
  readonly ending: Ending | undefined;
}

export function situationAt(study: Study, branching: Branching): Situation {
  const nodes = nodesAlong(study, branching);
  const history = historyOf(study.position, nodes);
  const node = nodes.at(-1);
  const isAgreed = (node ?? study).comment.includes(AGREED);
  const ending = endingOf(history) ?? (isAgreed ? { reason: 'agreement' as const } : undefined);
  return { study, branching, node, history, position: history.at(-1)!, ending };
}

/** Where the piece in hand may go next, on the way to a legal move. */
export function targetsOf(position: Position, hand: readonly Square[]): Square[] {
  const legal = fewLegalMoves(gridOf(position));
  if (!legal)
    return chainAlong(position, hand)
      .options()
      .map(({ to }) => to);
  const onward = legal.filter(({ path }) => sharedLength(hand, path) === hand.length);
  return [...new Set(onward.flatMap(({ path }) => path[hand.length] ?? []))];
}

/** The line that runs through a place, from the first move to the last. */
export const wholeLine = ({ study, branching }: Situation): Staged[] =>
  replaysOf(
    study.position,
    nodesAlong(study, throughEnd(study, branching)).map(({ move }) => move.path),
  );
