import type { Position } from '../board/position';
import { ledgerOf, piecesWon } from '../game/ledger';
import { isCapture, positionAlong } from '../game/line';
import { sameOutcome, type Move } from '../rules/moves';
import { play } from '../rules/play';
import type { Task } from '../tasks/task';
import { shotIn, type Finding } from './shots';

export interface Shot {
  /** The index of the move that was to be played. */
  readonly ply: number;
  readonly position: Position;
  readonly finding: Finding;
}

/** Whether the moves before `ply` were the start of a shot that goes on from there. */
const isUnderWay = (shot: Finding, since: number, moves: readonly Move[], ply: number): boolean =>
  ply - since < shot.line.length &&
  moves.slice(since, ply).every((move, i) => sameOutcome(move, shot.line[i]!));

/** A man may be won back a move later. */
const RECENT_PLIES = 3;

/** A gain that only makes up for the captures just before it is the second half of an exchange. */
function isRecapture(start: Position, played: readonly Move[], { kind, ledger }: Finding): boolean {
  const since = played.slice(0, -RECENT_PLIES).findLastIndex((move) => !isCapture(move)) + 1;
  const before = ledgerOf(
    positionAlong(start, played.slice(0, since)),
    played.slice(since),
    ledger.side,
  );
  return kind === 'gain' && piecesWon(before) < 0 && piecesWon(before) + piecesWon(ledger) <= 0;
}

/** A gain's line up to where it is in hand. The search goes on by material alone, and may spoil the ending. */
export function lineToLearn(position: Position, { kind, line }: Finding): readonly Move[] {
  const isInHand = (_: Move, ply: number): boolean => {
    if (isCapture(line[ply]) || isCapture(line[ply + 1])) return false;
    const ledger = ledgerOf(position, line.slice(0, ply));
    return (piecesWon(ledger) || ledger.takes.kings - ledger.gives.kings) > 0;
  };
  const end = kind === 'gain' ? line.findIndex(isInHand) : -1;
  return end < 0 ? line : line.slice(0, end);
}

/** Every shot that a game had in it, played or not, without the later stages of the same one. */
export function* shotsInGame(start: Position, moves: readonly Move[]): Task<Shot[]> {
  const shots: Shot[] = [];
  let position = start;
  for (let ply = 0; ; ply++) {
    const last = shots.at(-1);
    const finding =
      last && isUnderWay(last.finding, last.ply, moves, ply) ? undefined : yield* shotIn(position);
    // A shot that nobody sees stays on the board for move after move.
    const isStanding =
      last &&
      finding &&
      last.position.turn === position.turn &&
      sameOutcome(last.finding.line[0]!, finding.line[0]!);
    if (finding && !isStanding && !isRecapture(start, moves.slice(0, ply), finding))
      shots.push({ ply, position, finding });
    if (!moves[ply]) return shots;
    position = play(position, moves[ply]!);
  }
}
