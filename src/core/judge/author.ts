import type { MoveNode, Study } from '../game/study';
import { sameOutcome, type Move } from '../rules/moves';

/** How the game goes on after a move that keeps the goal. */
export interface Sequel {
  readonly reply: Move | undefined;
  /** The goal is met once the move and the reply, if any, are played. */
  readonly isSolved: boolean;
}

const DOUBTS = ['?', '??', '?!', '$2', '$4', '$6'];

/** The moves that the author gives after these. There are none once the game is off the study. */
export const authorsMoves = (study: Study, played: readonly Move[]): readonly MoveNode[] =>
  played.reduce(
    (nodes, move) => nodes.find((node) => sameOutcome(node.move, move))?.children ?? [],
    study.moves,
  );

/** The main move, or a variation that has no mark against it. */
export const authorApproves = (study: Study, played: readonly Move[], move: Move): boolean =>
  authorsMoves(study, played).some(
    (node, i) =>
      sameOutcome(node.move, move) &&
      (i === 0 || !node.marks.some((mark) => DOUBTS.includes(mark))),
  );

/** `played` ends with a move of the pupil's. It is solved where the author asks for no more. */
export function authorsSequel(study: Study, played: readonly Move[]): Sequel {
  const [answer] = authorsMoves(study, played);
  return { reply: answer?.move, isSolved: !answer?.children.length };
}

/** A line without a last move by the other side. */
export const toPupilsLast = (line: readonly Move[]): readonly Move[] =>
  line.length % 2 === 0 ? line.slice(0, -1) : line;
