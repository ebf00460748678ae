import { offersPiece, isCapture } from '../game/line';
import { mainLine, type Study } from '../game/study';
import { gridOf } from '../rules/grid';
import { quietMoves, sameOutcome, type Move } from '../rules/moves';
import { otherCaptures } from '../rules/other-captures';
import { finish } from '../tasks/task';
import { movesIn } from './looks';

const MOST_RIVALS = 6;

/** Other first moves that look as good at a glance, or that leave a piece where safety is asked. */
function temptationsIn({ position, goal }: Study, first: Move): number {
  if (isCapture(first)) {
    const { others } = finish(otherCaptures(position, first));
    return goal?.kind === 'most' ? others.length : movesIn(position).length - 1;
  }
  const rivals = movesIn(position).filter((move) => !sameOutcome(move, first));
  const offers = rivals.filter((move) => offersPiece(position, move)).length;
  return goal?.kind === 'safe' || offersPiece(position, first) ? offers : 0;
}

/**
 * How hard a solved study is, in points. Each move to find and each further hop counts, then the
 * steps to choose from, the tempting wrong moves, and the pieces to look at.
 */
export function difficultyOf(study: Study): number {
  const { position, moves } = study;
  const own = mainLine(moves).flatMap(({ move }, ply) => (ply % 2 === 0 ? [move] : []));
  const hops = own.reduce((sum, { path }) => sum + path.length - 2, 0);
  return (
    4 * own.length +
    3 * hops +
    Math.log2(1 + quietMoves(gridOf(position)).length) +
    Math.min(MOST_RIVALS, temptationsIn(study, own[0]!)) +
    position.pieces.size / 3
  );
}
