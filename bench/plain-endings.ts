import type { Position } from '../src/core/board/position';
import { withoutHistory } from '../src/core/endings/oracle';
import { endingOf } from '../src/core/game/ending';
import { makeFen } from '../src/core/notation/fen';
import { gridOf } from '../src/core/rules/grid';
import { legalMoves } from '../src/core/rules/moves';
import { play } from '../src/core/rules/play';

export interface PlainNode {
  readonly position: Position;
  readonly parents: PlainNode[];
  /** The moves not yet known to lose. */
  open: number;
  /** Nothing for a draw. */
  plies?: number;
}

/** Lists every position that can follow one, with the plain generator, and works back from the ends. */
export function solvePlainly(start: Position): PlainNode[] {
  const nodes = new Map<string, PlainNode>([
    [makeFen(start), { position: start, parents: [], open: 0 }],
  ]);
  const settled: PlainNode[] = [];
  for (const node of nodes.values()) {
    const moves = legalMoves(gridOf(node.position));
    if (moves.length === 0) settled.push(Object.assign(node, { plies: 0 }));
    if (node.position.pieces.size === 2 && endingOf([node.position])) continue;
    for (const move of moves) {
      const position = withoutHistory(play(node.position, move));
      const key = makeFen(position);
      if (!nodes.has(key)) nodes.set(key, { position, parents: [], open: 0 });
      nodes.get(key)!.parents.push(node);
      node.open++;
    }
  }
  for (const { parents, plies = 0 } of settled) {
    for (const parent of parents)
      if (parent.plies === undefined && (plies % 2 === 0 || --parent.open === 0))
        settled.push(Object.assign(parent, { plies: plies + 1 }));
  }
  return [...nodes.values()];
}
