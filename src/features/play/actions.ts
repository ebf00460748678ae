import { diagramOf } from '../../core/board/diagram';
import { opponentOf, type Colour } from '../../core/board/piece';
import type { Position } from '../../core/board/position';
import { freshClock, pressed, stopped } from '../../core/game/clock';
import { finishOf, isSymmetric, type Stoppage } from '../../core/game/match';
import { lineOf, studyOf } from '../../core/game/study';
import type { Move } from '../../core/rules/moves';
import type { Entry } from '../../core/sets/entry';
import { makeStudyEntry } from '../../core/sets/study-entry';
import { freshSeed } from '../../draughts/match/opponent';
import { playPage, type PlayPage, type Plea } from './page';
import type { Table } from './table';

/** Moves take the place of the address, so the browser's Back takes none back without consent. */

const entryWith = (start: Position, moves: readonly Move[]): Entry =>
  makeStudyEntry({ ...studyOf(diagramOf(start)), moves: lineOf(moves) });

function showMoves({ start, position }: Table, moves: readonly Move[]): void {
  const { clock, aim } = playPage.now();
  const isRunning = moves.length > 0 && !finishOf(start, moves, aim);
  playPage.step({
    entry: entryWith(start, moves),
    hand: [],
    request: undefined,
    clock: clock && (isRunning ? pressed : stopped)(clock, position.turn, Date.now()),
  });
}

export const makeMove = (table: Table, move: Move): void =>
  showMoves(table, [...table.moves, move]);

/** The moves that go if a side takes its last one back: the answer to it goes too. */
export function pliesToTakeBack({ moves, position }: Table, side: Colour): number {
  const plies = side === position.turn ? 2 : 1;
  return plies <= moves.length ? plies : 0;
}

export const takeBack = (table: Table, side: Colour): void =>
  showMoves(table, table.moves.slice(0, table.moves.length - pliesToTakeBack(table, side)));

export function stopGame({ position }: Table, stoppage: Stoppage): void {
  const { clock } = playPage.now();
  playPage.step({
    stoppage,
    request: undefined,
    hand: [],
    clock: clock && stopped(clock, position.turn, Date.now()),
  });
}

export function grant(table: Table, { what, by }: Plea): void {
  if (what === 'back') takeBack(table, by);
  else
    stopGame(
      table,
      what === 'draw' ? { reason: 'agreement' } : { reason: 'resigned', winner: opponentOf(by) },
    );
}

export function toggleClock({ position }: Table): void {
  const clock = playPage.now().clock!;
  playPage.step({ clock: (clock.since ? stopped : pressed)(clock, position.turn, Date.now()) });
}

/** Nobody loses on time while the board is out of sight. */
export function pauseClock(table: Table): void {
  if (playPage.now().clock?.since) toggleClock(table);
}

export type Terms = Pick<PlayPage, 'names' | 'opponent' | 'aim' | 'isFlipped' | 'lesson'> & {
  readonly start: Position;
  /** Milliseconds for each side. */
  readonly allowed: number | undefined;
};

export function begin({ start, allowed, opponent, ...terms }: Terms): void {
  playPage.edit({
    ...terms,
    view: 'board',
    entry: entryWith(start, []),
    opponent: opponent && { ...opponent, seed: freshSeed() },
    clock: allowed ? freshClock(allowed) : undefined,
    hand: [],
    stoppage: undefined,
    request: undefined,
    at: 0,
    beat: 0,
  });
}

/** The players keep their seats, and change colours where the position is fair to both. */
export function rematch({ start }: Table): void {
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
