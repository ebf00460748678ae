import type { Shape } from '../board/diagram';
import { colourOf, isKing, opponentOf, pieceOf, type Colour } from '../board/piece';
import type { Position, Streak } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { columnOf, mirrorSquare, rowOf, squareAt, type Square } from '../board/square';
import { mainLine, type MoveNode, type Study } from './study';

/** A mirror keeps the playing squares only where both colours, or an odd size, allow it. */
export const isMirrorable = ({ rules, size }: Position): boolean =>
  RULE_SETS[rules].anyColour || RULE_SETS[rules].playing === 'all' || size % 2 === 1;

/**
 * The same exercise in another shape, for a pupil's neighbour. It is the mirror image where there is
 * one, and otherwise the board turned round with the colours exchanged.
 */
export function twinOf(study: Study): Study {
  const { position, shapes, goal } = study;
  const { size, pieces, turn, streaks } = position;
  const turns = !isMirrorable(position);
  const across = (square: Square): Square =>
    turns
      ? squareAt(size + 1 - columnOf(square), size + 1 - rowOf(square))
      : mirrorSquare(square, size);
  const side = (colour: Colour): Colour => (turns ? opponentOf(colour) : colour);
  const shaped = (own: readonly Shape[]): Shape[] =>
    own.map(({ from, to }) => ({ from: across(from), to: across(to) }));
  const streak = (own: Streak | undefined): Streak | undefined =>
    own && { ...own, square: across(own.square) };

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
    position: {
      ...position,
      turn: side(turn),
      pieces: new Map(
        [...pieces].map(([square, piece]) => [
          across(square),
          pieceOf(side(colourOf(piece)), isKing(piece)),
        ]),
      ),
      ...(streaks && {
        streaks: { white: streak(streaks[side('white')]), black: streak(streaks[side('black')]) },
      }),
    },
    shapes: shaped(shapes),
    goal: goal?.square ? { ...goal, square: across(goal.square) } : goal,
    moves: moved(study.moves),
  };
}
