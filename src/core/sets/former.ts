import { diagramOf } from '../board/diagram';
import { colourOf, isKing, opponentOf, pieceOf } from '../board/piece';
import { opposite, type Square } from '../board/square';
import { studyOf, type MoveNode, type Study } from '../game/study';
import type { Entry } from './entry';
import { makeStudyEntry, parseStudyEntry } from './study-entry';

/** An exercise of the course may stand in the place of an earlier one, whose star it keeps. */

/** The same exercise for the other colour: the board is turned round, and the pieces change sides. */
export function forOtherSide({ position, goal, moves }: Study): Study {
  const across = (square: Square): Square => opposite(square, position.size);
  const pieces = new Map(
    [...position.pieces].map(([square, piece]) => [
      across(square),
      pieceOf(opponentOf(colourOf(piece)), isKing(piece)),
    ]),
  );
  const turn = (node: MoveNode): MoveNode => ({
    ...node,
    move: { ...node.move, path: node.move.path.map(across), taken: node.move.taken.map(across) },
    children: node.children.map(turn),
  });
  return {
    ...studyOf(diagramOf({ ...position, pieces, turn: opponentOf(position.turn) })),
    goal: goal?.kind === 'reach' ? { ...goal, square: across(goal.square) } : goal,
    moves: moves.map(turn),
  };
}

/** In `former`, it says that the exercise was the other colour's. Otherwise that is the earlier FEN, goal and moves. */
export const TURNED = '~';

export function formerOf(entry: Entry): Entry | undefined {
  const { former, ...own } = entry;
  if (!former) return undefined;
  if (former === TURNED) return makeStudyEntry(forOtherSide(parseStudyEntry(own).study));
  const [fen = '', goal, moves] = former.split('|');
  return { ...own, fen, goal, moves };
}
