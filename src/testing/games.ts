import { diagramOf } from '../core/board/diagram';
import type { Position } from '../core/board/position';
import { addMove } from '../core/game/edits';
import {
  historyOf,
  lineOf,
  nodesAlong,
  studyOf,
  type Branching,
  type Study,
} from '../core/game/study';
import { gridOf } from '../core/rules/grid';
import { legalMoves, type Move } from '../core/rules/moves';
import { play } from '../core/rules/play';
import { pick, type Random } from '../core/tasks/random';

/** Legal moves by chance, until there are enough or none is left. */
export function randomMoves(start: Position, random: Random, most: number): Move[] {
  const moves: Move[] = [];
  for (let position = start; moves.length < most;) {
    const move = pick(random, legalMoves(gridOf(position)));
    if (!move) break;
    moves.push(move);
    position = play(position, move);
  }
  return moves;
}

export const randomGame = (start: Position, random: Random, most: number): Study => ({
  ...studyOf(diagramOf(start)),
  moves: lineOf(randomMoves(start, random, most)),
});

/** A few more moves from somewhere along a branching. */
export function withVariation(
  study: Study,
  along: Branching,
  random: Random,
): { study: Study; branching: Branching } {
  const nodes = nodesAlong(study, along);
  const ply = Math.floor(random() * nodes.length);
  const from = historyOf(study.position, nodes)[ply];
  return randomMoves(from, random, 6).reduce(
    (edited, move) => addMove(edited.study, edited.branching, move),
    { study, branching: along.slice(0, ply) },
  );
}
