import { opponentOf, type Colour } from '../../core/board/piece';
import type { Position } from '../../core/board/position';
import { freshClock, pressed, stopped } from '../../core/game/clock';
import {
  isSymmetric,
  matchOf,
  pliesToTakeBack,
  type Match,
  type Stoppage,
} from '../../core/game/match';
import type { Move } from '../../core/rules/moves';
import { newOpponent, type OpponentChoice } from '../../draughts/match/opponent';
import { playerNow, entryWith, playPage, type PlayPage, type Plea } from './page';
import { isFromStart } from '../../core/rules/layout';
import { changeTrail } from '../../state/school/work';

/** A move replaces the history entry, so that the browser's Back cannot undo it without the other's consent. */

function showMoves({ start, position }: Match, moves: readonly Move[]): void {
  const { clock, aim } = playPage.now();
  const isRunning = moves.length > 0 && !matchOf(start, moves, { aim }).finish;
  playPage.step({
    entry: entryWith(start, moves),
    hand: [],
    request: undefined,
    clock: clock && (isRunning ? pressed : stopped)(clock, position.turn, Date.now()),
  });
}

/** Whoever wins a whole game, with no move taken back, gets the opponent's sticker. */
export function makeMove(match: Match, move: Move): void {
  const { start } = match;
  const moves = [...match.moves, move];
  showMoves(match, moves);
  const { opponent, aim, wasHelped } = playPage.now();
  if (!opponent || aim || wasHelped || !isFromStart(start)) return;
  if (matchOf(start, moves, {}).finish?.winner === opponentOf(opponent.side))
    changeTrail(start.rules, ({ beaten }) => ({ beaten: [...new Set([...beaten, opponent.who])] }));
}

export function takeBack(match: Match, side: Colour): void {
  showMoves(match, match.moves.slice(0, match.moves.length - pliesToTakeBack(match, side)));
  if (playPage.now().opponent) playPage.step({ wasHelped: true });
}

export function stopGame({ position }: Match, stoppage: Stoppage): void {
  const { clock } = playPage.now();
  playPage.step({
    stoppage,
    request: undefined,
    hand: [],
    clock: clock && stopped(clock, position.turn, Date.now()),
  });
}

export function grant(match: Match, { what, by }: Plea): void {
  if (what === 'back') takeBack(match, by);
  else
    stopGame(
      match,
      what === 'draw' ? { reason: 'agreement' } : { reason: 'resigned', winner: opponentOf(by) },
    );
}

export function toggleClock({ position }: Match): void {
  const clock = playPage.now().clock!;
  playPage.step({ clock: (clock.since ? stopped : pressed)(clock, position.turn, Date.now()) });
}

type Terms = Pick<PlayPage, 'names' | 'aim' | 'isFlipped' | 'lesson'> & {
  readonly start: Position;
  readonly opponent: OpponentChoice | undefined;
  /** Milliseconds for each side. */
  readonly allowed: number | undefined;
};

export function begin({ start, allowed, opponent, ...terms }: Terms): void {
  playPage.edit({
    ...terms,
    view: 'board',
    entry: entryWith(start, []),
    opponent: opponent && newOpponent(opponent),
    player: playerNow(),
    clock: allowed ? freshClock(allowed) : undefined,
    hand: [],
    wasHelped: false,
    stoppage: undefined,
    request: undefined,
    at: 0,
    beat: 0,
  });
}

/** The players keep their seats, and change colours where the position is fair to both. */
export function rematch({ start }: Match): void {
  const { names, opponent, aim, clock, isFlipped, lesson } = playPage.now();
  const same = { start, names, opponent, aim, allowed: clock?.allowed, isFlipped, lesson };
  if (opponent && !isSymmetric(start)) return begin(same);
  begin({
    ...same,
    names: { white: names.black, black: names.white },
    opponent: opponent && { ...opponent, side: opponentOf(opponent.side) },
    isFlipped: !isFlipped,
  });
}
