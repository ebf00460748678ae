import type { Position } from '../../core/board/position';
import { throughEnd } from '../../core/game/cursor';
import type { Ending } from '../../core/game/ending';
import { replaysOf, type Staged } from '../../core/game/staged';
import {
  historyOf,
  nodesAlong,
  type Branching,
  type MoveNode,
  type Study,
} from '../../core/game/study';
import { endingAfter } from '../../core/pdn/result';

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
  const ending = endingAfter(history, node ?? study);
  return { study, branching, node, history, position: history.at(-1)!, ending };
}

/** The line that runs through a place, from the first move to the last. */
export const wholeLine = ({ study, branching }: Situation): Staged[] =>
  replaysOf(
    study.position,
    nodesAlong(study, throughEnd(study, branching)).map(({ move }) => move.path),
  );
