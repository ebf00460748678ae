import { mechanismsOf } from '../game/mechanisms';
import { historyAlong, isCapture } from '../game/line';
import { opponentOf, type Colour } from '../board/piece';
import type { Position } from '../board/position';
import type { Oracle } from '../endings/oracle';
import { isEnding, isTabled, oracleFor } from '../judge/endgame';
import { MEGABYTES } from '../judge/prover';
import { exactSearch, leadOf, MAN } from '../lookahead/material';
import type { Adviser } from '../player/adviser';
import { gridOf } from '../rules/grid';
import { legalMoves, type Move } from '../rules/moves';
import { play } from '../rules/play';
import { reportingAs, type Task } from '../tasks/task';
import { SECOND_LOOK, weighBySearch } from './by-search';
import { standingByTables, weighByTables } from './by-tables';
import { Opinions } from './opinions';
import { KINDS, type Blame, type Remark, type Standing } from './remark';

const DRAW_EFFORT = 100;

export interface Review {
  /** Before the first move, and after each that is done. */
  readonly standings: readonly Standing[];
  /** The value of the adviser's opinion at the same places, where it has one. */
  readonly opinions: readonly (number | undefined)[];
  readonly remarks: readonly Remark[];
}

/** The side that is a man better off than was foreseen a move before. */
const gainerOf = (before: Standing, after: Standing): Colour | undefined =>
  typeof before === 'string'
    ? undefined
    : leaderIn(typeof after === 'string' ? after : after - before);

/** A proved win may go out of sight, but no move of the loser's undoes it, nor the winner's only one. */
const outlastsMove = (standing: Standing, position: Position): boolean =>
  standing === opponentOf(position.turn) ||
  (standing === position.turn && legalMoves(gridOf(position)).length === 1);

/** Pieces may be given up for an ending that the tables prove won. */
function* isSacrifice(after: Position, { mistake, punishment }: Blame): Task<boolean> {
  const end = historyAlong(after, punishment).at(-1)!;
  if (punishment.length === 0 || KINDS[mistake] === 'changes-result' || !isTabled(end))
    return false;
  return standingByTables(yield* oracleFor(end), end) === opponentOf(after.turn);
}

/** A piece may be the price of a draw. Where the tables hold the position, they have weighed that already. */
function* holdsDraw(before: Position, after: Position): Task<boolean> {
  if (!isEnding(before) || isTabled(before)) return false;
  const oracle = yield* oracleFor(before);
  for (const position of [after, before])
    if ((yield* oracle.worthOf(position, DRAW_EFFORT)).value !== 'draw') return false;
  return true;
}

/** The moves of a game that are clearly worse than the best. It reports what it has so far. */
export function* reviewGame(
  start: Position,
  moves: readonly Move[],
  adviser?: Adviser,
): Task<Review, Review> {
  const search = exactSearch(start, MEGABYTES, 'heeded');
  const standings: Standing[] = [leadOf(start, 'white') / MAN];
  const remarks: Remark[] = [];
  const opinions = new Opinions(adviser);
  const review = { standings, opinions: opinions.values, remarks };
  const history = [start];
  function* note(ply: number, blame: Blame): Task<void, Review> {
    const { punishment, better } = blame;
    const after = history[ply + 1]!;
    if (yield* reportingAs(review, isSacrifice(after, blame))) return;
    if (yield* reportingAs(review, holdsDraw(history[ply]!, after))) return;
    const mechanisms =
      punishment.length > 0 ? mechanismsOf(after, punishment) : mechanismsOf(history[ply]!, better);
    remarks.push({ ...blame, ply, mechanisms });
    const standing = standings[ply + 1]!;
    if (punishment.length === 0 || typeof standing === 'string') return;
    yield* reportingAs(
      review,
      opinions.foresee(history.slice(0, ply + 2), punishment, moves.slice(ply + 1), standing),
    );
  }
  let settled = -1;
  /** A gain that was not foreseen may come of a deep shot, which the other side's last free move allowed. */
  function* lookBack(gainer: Colour, now: number): Task<void, Review> {
    const ply = moves.findLastIndex(
      (move, i) => i <= now && history[i]!.turn !== gainer && !isCapture(move),
    );
    if (ply <= Math.max(settled, remarks.at(-1)?.ply ?? -1)) return;
    settled = ply;
    const { standing, blame } = yield* reportingAs(
      review,
      weighBySearch(search, history[ply]!, moves[ply]!, SECOND_LOOK),
    );
    if (!blame || KINDS[blame.mistake] !== 'allowed') return;
    standings.fill(standing, ply + 1);
    yield* note(ply, blame);
  }
  yield* reportingAs(review, opinions.add(history));
  // Its tables hold all that can follow, so one serves the rest of the game.
  let oracle: Oracle | undefined;
  for (const [ply, move] of moves.entries()) {
    const position = history[ply]!;
    if (!oracle && isTabled(position)) oracle = yield* reportingAs(review, oracleFor(position));
    if (oracle && ply === 0) standings[0] = standingByTables(oracle, position) ?? standings[0]!;
    const searched = yield* reportingAs(review, weighBySearch(search, position, move));
    const { standing, blame } = oracle ? weighByTables(oracle, position, move, searched) : searched;
    history.push(play(position, move));
    yield* reportingAs(review, opinions.add(history));
    const isStillWon = !oracle && outlastsMove(standings[ply]!, position);
    standings.push(isStillWon ? standings[ply]! : standing);
    if (blame) yield* note(ply, blame);
    const gainer = gainerOf(standings[ply]!, standing);
    if (gainer && !oracle) yield* lookBack(gainer, ply);
    yield review;
  }
  return review;
}

/** The side that is a man ahead or has a proved win. */
function leaderIn(standing: Standing): Colour | undefined {
  if (typeof standing === 'string') return standing === 'draw' ? undefined : standing;
  return standing >= 1 ? 'white' : standing <= -1 ? 'black' : undefined;
}

/** The last mistake that changed who is ahead. */
export const turningPointOf = ({ standings, remarks }: Review): Remark | undefined =>
  remarks.findLast(({ ply }) => leaderIn(standings[ply]!) !== leaderIn(standings[ply + 1]!));

export const remarksOf = ({ remarks }: Review, start: Position, side: Colour): Remark[] =>
  remarks.filter(({ ply }) => (ply % 2 === 0) === (side === start.turn));
