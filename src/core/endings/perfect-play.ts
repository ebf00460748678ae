import type { Position } from '../board/position';
import { withEffort } from '../lookahead/effort';
import { chooseMove, type Sparring } from '../player/sparring';
import type { Move } from '../rules/moves';
import { seededRandom, sortedBy } from '../tasks/random';
import type { Task } from '../tasks/task';
import { WinInTime } from './in-time';
import { breaksStreak } from './line';
import type { Oracle, ValuedMove } from './oracle';
import { preferenceFor } from './worth';

const EFFORT = 600;
/** For choosing among moves that all draw. */
const DRAWN_MILLISECONDS = 300;

/** The first move that wins in time, or for a loser, the first after which the winner cannot. */
function* firstToBeatLimits(
  search: WinInTime,
  moves: readonly ValuedMove[],
): Task<Move | undefined> {
  for (const { move, value } of moves)
    if ((yield* search.isWonAfter(move)) === (value === 'win')) return move;
  return undefined;
}

/** A move for the last position of a game, which the oracle's tables must hold. */
export function* perfectMove(
  oracle: Oracle,
  history: readonly Position[],
  sparring: Sparring,
): Task<Move | undefined> {
  const position = history.at(-1)!;
  const legal = oracle.knownMoves(position).filter(({ move }) => !breaksStreak(position, move));
  const shuffled = sortedBy(legal, seededRandom(`${sparring.seed} ${history.length}`));
  const ranked = sortedBy(shuffled, (move) => -preferenceFor(move));
  const keeping = ranked.filter(({ value }) => value === ranked[0]!.value);
  const [first, second] = keeping;
  if (!first || !second) return first?.move;
  if (first.value === 'draw') {
    const among = keeping.map(({ move }) => move);
    const milliseconds = Math.min(DRAWN_MILLISECONDS, sparring.milliseconds ?? Infinity);
    return yield* chooseMove(history, 4, { ...sparring, milliseconds, among });
  }
  const search = new WinInTime(oracle.tablebase, history);
  return (yield* withEffort(EFFORT, firstToBeatLimits(search, keeping))) ?? first.move;
}
