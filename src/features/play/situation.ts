import type { Position, Route } from '../../core/board/position';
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
import { AGREED } from '../../core/pdn/comments';
import { chainAlong } from '../../core/rules/chain';
import { gridOf } from '../../core/rules/grid';
import { replayOf } from '../../core/rules/replay';
import { fewLegalMoves } from '../../core/solver/legal-routes';
import { journeyOf } from '../../draughts/use-view';
import type { Line, Scene } from '../../ui/board/scene';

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

export const arrowsAlong = ({ path }: Route): Line[] =>
  path.slice(1).map((to, i) => ({ kind: 'hint', from: path[i]!, to }));

/** A scene for each move of the line that runs through a place. */
export function filmOf({ study, branching }: Situation, base: Scene): Scene[] {
  const nodes = nodesAlong(study, throughEnd(study, branching));
  const history = historyOf(study.position, nodes);
  return nodes.map(({ move }, ply) => ({
    ...base,
    figures: history[ply]!.pieces,
    shapes: [],
    journey: journeyOf(replayOf(history[ply]!, move.path), 0, false),
  }));
}
