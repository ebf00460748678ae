import { opponentOf } from '../board/piece';
import type { Position } from '../board/position';
import { bestLine, bestMove, breaksStreak, limitBrokenBy } from '../endings/line';
import type { Oracle } from '../endings/oracle';
import { preferenceFor } from '../endings/worth';
import { ledgerOf } from '../game/ledger';
import type { Outcome } from '../pdn/result';
import { sameOutcome, type Move } from '../rules/moves';
import { play } from '../rules/play';
import type { Blame, Weighing } from './remark';

/** The result with best play, unless a move limit would stop it. */
export function standingByTables(oracle: Oracle, position: Position): Outcome | undefined {
  const { value } = oracle.known(position);
  if (value !== 'win' && value !== 'loss') return value;
  if (limitBrokenBy(position, bestLine(oracle, position))) return undefined;
  return value === 'win' ? position.turn : opponentOf(position.turn);
}

/**
 * What the tables make of a move that the search has weighed. A win that a move limit would stop is
 * none to throw away, so there the search's word stands.
 */
export function weighByTables(
  oracle: Oracle,
  position: Position,
  move: Move,
  searched: Weighing,
): Weighing {
  const moves = oracle.knownMoves(position);
  const worthOf = (wanted: Move): (typeof moves)[number] | undefined =>
    moves.find((own) => sameOutcome(own.move, wanted));
  const [best, played] = [bestMove(oracle, position), worthOf(move)];
  const after = play(position, move);
  const standing = standingByTables(oracle, position) && standingByTables(oracle, after);
  if (!standing || !best || !played?.value || breaksStreak(position, best.move)) return searched;
  if (played.value === best.value) {
    // A piece may well be given to win sooner.
    const rival = searched.blame && worthOf(searched.blame.better[0]!);
    const isSound = !rival || preferenceFor(rival) < preferenceFor(played);
    return { standing, blame: isSound ? undefined : searched.blame };
  }
  const isLost = played.value === 'loss';
  const better = best.value === 'win' ? bestLine(oracle, position) : [best.move];
  const punishment = isLost ? bestLine(oracle, after) : [];
  const blame: Blame = {
    mistake: best.value === 'draw' ? 'draw-to-loss' : isLost ? 'win-to-loss' : 'win-to-draw',
    better,
    punishment,
    ledger: isLost ? ledgerOf(after, punishment) : ledgerOf(position, better),
  };
  return { standing, blame };
}
