import type { Shape } from '../board/diagram';
import type { Position } from '../board/position';
import { turned, mirrored } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { opposite, mirrorSquare, type Square } from '../board/square';
import { mainLine, type MoveNode, type Study } from './study';

/** A mirror keeps the playing squares only where both colours, or an odd size, allow it. */
export const isMirrorable = ({ rules, size }: Position): boolean =>
  RULE_SETS[rules].anyColour || RULE_SETS[rules].playing === 'all' || size % 2 === 1;

/**
 * The same exercise in another shape, for a pupil's neighbour. It is the mirror image where there is
 * one, and otherwise the board turned round with the colours exchanged.
 */
export const twinOf = (study: Study): Study =>
  isMirrorable(study.position) ? reshaped(study, mirrored, mirrorSquare) : turnedStudy(study);

export const turnedStudy = (study: Study): Study => reshaped(study, turned, opposite);

function reshaped(
  study: Study,
  reshape: (position: Position) => Position,
  moveSquare: (square: Square, size: number) => Square,
): Study {
  const { position, shapes, goal } = study;
  const across = (square: Square): Square => moveSquare(square, position.size);
  const shaped = (own: readonly Shape[]): Shape[] =>
    own.map(({ from, to }) => ({ from: across(from), to: across(to) }));

  /** The main line is followed in a loop, since it may be thousands of moves long. */
  const moved = (nodes: readonly MoveNode[]): MoveNode[] =>
    nodes.map(
      (first) =>
        mainLine([first]).reduceRight<MoveNode[]>((next, node) => {
          const move = {
            ...node.move,
            path: node.move.path.map(across),
            taken: node.move.taken.map(across),
          };
          return [
            {
              ...node,
              move,
              shapes: shaped(node.shapes),
              children: [...next, ...moved(node.children.slice(1))],
            },
          ];
        }, [])[0]!,
    );

  return {
    ...study,
    position: reshape(position),
    shapes: shaped(shapes),
    goal: goal?.square ? { ...goal, square: across(goal.square) } : goal,
    moves: moved(study.moves),
  };
}
