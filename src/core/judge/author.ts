import { positionAlong } from '../game/line';
import { PRAISE, type MoveNode, type Study } from '../game/study';
import { sameOutcome, type Move } from '../rules/moves';

/** What a study's moves and marks say. The pupil is the side that moves first in it. */

const DOUBTS = ['?', '??', '?!', '$2', '$4', '$6'];

export const isDoubted = ({ marks }: MoveNode): boolean =>
  marks.some((mark) => DOUBTS.includes(mark));

const nodeFor = (nodes: readonly MoveNode[], move: Move): MoveNode | undefined =>
  nodes.find((node) => sameOutcome(node.move, move));

/** The study's nodes for some moves, for as long as they are its own. */
export function authorsNodes(study: Study, moves: readonly Move[]): MoveNode[] {
  const nodes: MoveNode[] = [];
  for (const move of moves) {
    const node = nodeFor(nodes.at(-1)?.children ?? study.moves, move);
    if (!node) break;
    nodes.push(node);
  }
  return nodes;
}

/** The moves that the author gives after these. There are none once the game is off the study. */
export const authorsMoves = (study: Study, played: readonly Move[]): readonly MoveNode[] =>
  played.length === 0
    ? study.moves
    : (authorsNodes(study, played)[played.length - 1]?.children ?? []);

export const authorsNode = (
  study: Study,
  played: readonly Move[],
  move: Move,
): MoveNode | undefined => nodeFor(authorsMoves(study, played), move);

/** For the pupil, the first with no mark against it. The other side may well make a mistake. */
const choiceAmong = (nodes: readonly MoveNode[], ply: number): MoveNode | undefined =>
  ply % 2 === 0 ? nodes.find((node) => !isDoubted(node)) : nodes[0];

export const authorsChoice = (study: Study, played: readonly Move[]): Move | undefined =>
  choiceAmong(authorsMoves(study, played), played.length)?.move;

/** The author's choice, or a variation that is praised. Any other was only tried. */
export function isAuthors(study: Study, played: readonly Move[], move: Move): boolean {
  const nodes = authorsMoves(study, played);
  const node = nodeFor(nodes, move);
  if (!node || isDoubted(node)) return false;
  return node === choiceAmong(nodes, 0) || node.marks.some((mark) => PRAISE.includes(mark));
}

/** The author's choices from the start, for both sides. */
export function movesOf({ moves }: Study): Move[] {
  const line: Move[] = [];
  for (let node = choiceAmong(moves, 0); node; node = choiceAmong(node.children, line.length))
    line.push(node.move);
  return line;
}

/** The rest of a study, once some moves are played. */
export const studyAfter = (study: Study, played: readonly Move[]): Study =>
  played.length === 0
    ? study
    : {
        ...study,
        position: positionAlong(study.position, played),
        moves: authorsMoves(study, played),
      };
