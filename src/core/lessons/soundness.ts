import type { Position } from '../board/position';
import { historyAlong } from '../game/line';
import { mainMoves, type Study } from '../game/study';
import { lossAfter, isProvedToLose, settled } from '../judge/aftermath';
import { isTabled, oracleFor } from '../judge/endgame';
import type { Task } from '../tasks/task';

/** A larger ending is looked at by search alone, since its tables take seconds. */
const MOST_TABLED = 4;
const LOSS_EFFORT = 8;
const SAFE_DEPTH = 5;

const RANKS = { loss: 0, draw: 1, win: 2 };

/** For the pupil, where tables have it. */
function* rankIn(position: Position, isPupils: boolean): Task<number | undefined> {
  if (position.pieces.size > MOST_TABLED || !isTabled(position)) return undefined;
  const { value } = (yield* oracleFor(position)).known(position);
  return value && (isPupils ? RANKS[value] : RANKS.win - RANKS[value]);
}

/** A solution must not win a piece or a crown only to lose the game, nor turn a win into a draw. */
export function* isSound({ position, goal, moves }: Study): Task<boolean> {
  if (!['gain', 'safe', 'crown'].includes(goal!.kind)) return true;
  const line = mainMoves(moves);
  const history = historyAlong(position, yield* settled(position, line));
  let best = RANKS.draw;
  for (const own of history) {
    const rank = (yield* rankIn(own, own.turn === position.turn)) ?? best;
    if (rank < best) return false;
    // A mistake of the other side's is nothing that the pupil must find.
    if (own === position || own.turn !== position.turn) best = rank;
  }
  if (goal!.kind === 'safe' && (yield* lossAfter(position, line[0]!, SAFE_DEPTH))) return false;
  return !(yield* isProvedToLose(history[line.length - 1]!, line.at(-1)!, LOSS_EFFORT));
}
