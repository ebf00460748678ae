import { throughEnd } from '../../core/game/cursor';
import type { Ending } from '../../core/game/ending';
import type { Match } from '../../core/game/match';
import { replaysOf, type Staged } from '../../core/game/staged';
import {
  historyOf,
  nodesAlong,
  type Branching,
  type MoveNode,
  type Study,
} from '../../core/game/study';
import { endingAfter } from '../../core/pdn/result';

/** The match that leads to a place in a study. A study records no clock and no resignation. */
export interface Situation extends Match<Ending> {
  readonly study: Study;
  readonly branching: Branching;
  /** The last move, unless this is the first position. */
  readonly node: MoveNode | undefined;
}

export function situationAt(study: Study, branching: Branching): Situation {
  const start = study.position;
  const nodes = nodesAlong(study, branching);
  const node = nodes.at(-1);
  // Unlike `matchOf`, this reuses the nodes' positions, so stepping through a game replays nothing.
  const history = historyOf(start, nodes);
  const moves = nodes.map(({ move }) => move);
  const finish = endingAfter(history, node ?? study);
  return { study, branching, node, start, moves, history, position: history.at(-1)!, finish };
}

/** The line that runs through a place, from the first move to the last. */
export const wholeLine = ({ study, branching }: Situation): Staged[] =>
  replaysOf(
    study.position,
    nodesAlong(study, throughEnd(study, branching)).map(({ move }) => move.path),
  );
