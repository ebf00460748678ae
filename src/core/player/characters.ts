import { isKing } from '../board/piece';
import type { Position } from '../board/position';
import { columnOf, rowOf, type Square } from '../board/square';
import { gridOf } from '../rules/grid';
import { legalMoves, mustCapture, type Move } from '../rules/moves';
import { play } from '../rules/play';
import type { Task } from '../tasks/task';
import { offersPiece } from '../game/line';
import { chooseMove, chooseWith, SKILLS, type Liking, type Skill, type Sparring } from './sparring';
import type { Character } from './cast';

/** How each of Dama's opponents plays: a strength, and a habit that a child can notice. */

/** From 0 on a side's own back row to 1 on the far row. */
const progressOf = ({ turn, size }: Position, square: Square): number =>
  (turn === 'white' ? rowOf(square) - 1 : size - rowOf(square)) / (size - 1);

/** From 0 at the board's side to 1 in its middle. */
const middleOf = ({ size }: Position, square: Square): number =>
  Math.min(columnOf(square) - 1, size - columnOf(square)) / Math.max(1, size / 2 - 1);

const isMans = ({ pieces }: Position, { path }: Move): boolean => !isKing(pieces.get(path[0]!));

/** The share of the answers after which a gift wins more back. */
function trapsIn(position: Position, move: Move): number {
  const after = play(position, move);
  const replies = offersPiece(position, move) ? [] : legalMoves(gridOf(after));
  return (
    replies.filter((reply) => hasShot(play(after, reply))).length / Math.max(1, replies.length)
  );
}

/** The side to move has a step after which, however the other takes, it takes more. */
export const hasShot = (position: Position): boolean =>
  legalMoves(gridOf(position)).some((gift) => {
    const offered = play(position, gift);
    return (
      mustCapture(gridOf(offered)) &&
      legalMoves(gridOf(offered)).every((capture) =>
        legalMoves(gridOf(play(offered, capture))).some(
          ({ taken }) => taken.length > capture.taken.length,
        ),
      )
    );
  });

/** Likings are in hundredths of a man, so no habit is worth a piece. */
const WAYS: Readonly<Record<Exclude<Character, 'owl'>, readonly [Skill, Liking?]>> = {
  chick: [{ depth: 0, sight: 1, haste: 1, whim: 0 }],
  hare: [
    SKILLS[1],
    (position, move) => (isMans(position, move) ? 60 * progressOf(position, move.path[0]!) : 0),
  ],
  tortoise: [
    { depth: 1, sight: 3, haste: 0.05, whim: 8 },
    (position, move) => (isMans(position, move) ? -30 * middleOf(position, move.path.at(-1)!) : 0),
  ],
  goat: [SKILLS[2], (position, move) => 35 * Number(offersPiece(position, move))],
  fox: [
    { depth: 3, sight: Infinity, haste: 0, whim: 8 },
    (position, move) => 60 * trapsIn(position, move),
  ],
  bear: [SKILLS[3], (position, move) => 12 * middleOf(position, move.path.at(-1)!)],
};

export function moveOf(
  who: Character,
  history: readonly Position[],
  sparring: Sparring,
): Task<Move | undefined> {
  if (who === 'owl') return chooseMove(history, 4, sparring);
  const [skill, liking] = WAYS[who];
  return chooseWith(skill, history, sparring, liking);
}
