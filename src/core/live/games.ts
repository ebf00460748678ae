import { opponentOf, type Colour } from '../board/piece';
import type { Position } from '../board/position';
import { isOnBoard } from '../board/square';
import { matchOf, type Match } from '../game/match';
import { legalAlong, ruleOn } from '../game/referee';
import { parseFen } from '../notation/fen';
import type { LiveGame, PupilMessage } from './messages';

export const startOf = ({ rules, size, fen }: Pick<LiveGame, 'rules' | 'size' | 'fen'>): Position =>
  parseFen(fen, { rules, size });

export function stateOf(game: LiveGame): Match {
  const start = startOf(game);
  return matchOf(start, legalAlong(start, game.paths), { stoppage: game.stoppage });
}

/** The game after what one side says. Anything that is out of turn, late or against the rules changes nothing. */
export function refereed<Game extends LiveGame>(
  game: Game,
  side: Colour,
  said: Extract<PupilMessage, { type: 'move' | 'stop' }>,
): Game {
  const { position, finish: end } = stateOf(game);
  if (end || said.id !== game.id) return game;
  if (said.type === 'stop') {
    if (said.how === 'resign')
      return { ...game, stoppage: { reason: 'resigned', winner: opponentOf(side) } };
    return game.offersDraw === opponentOf(side)
      ? { ...game, stoppage: { reason: 'agreement' } }
      : { ...game, offersDraw: side };
  }
  const isDue =
    side === position.turn &&
    said.ply === game.paths.length &&
    said.path.every((square) => isOnBoard(square, game.size));
  if (!isDue || !('move' in ruleOn(position, said.path))) return game;
  // Moving on declines an offer.
  return {
    ...game,
    paths: [...game.paths, said.path],
    offersDraw: game.offersDraw === side ? side : undefined,
  };
}
