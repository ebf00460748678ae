import { mechanismsOf } from '../game/mechanisms';
import { isCapture } from '../game/line';
import type { Colour } from '../board/piece';
import type { Position } from '../board/position';
import type { Oracle } from '../endings/oracle';
import { isTabled, oracleFor } from '../judge/endgame';
import { MEGABYTES } from '../judge/prover';
import { exactSearch, leadOf, MAN } from '../lookahead/material';
import { Adviser } from '../player/adviser';
import type { Move } from '../rules/moves';
import { play } from '../rules/play';
import { reportingAs, type Task } from '../tasks/task';
import { SECOND_LOOK, weighBySearch } from './by-search';
import { standingByTables, weighByTables } from './by-tables';
import { KINDS, type Blame, type Remark, type Standing } from './remark';

export interface Review {
  /** Before the first move, and after each that is done. */
  readonly standings: readonly Standing[];
  /** The value of the adviser's opinion at the same places, where it has one. */
  readonly opinions: readonly (number | undefined)[];
  readonly remarks: readonly Remark[];
}

const OPINION_EFFORT = 3;

/** The side that is a man better off than was foreseen a move before. */
const gainerOf = (before: Standing, after: Standing): Colour | undefined =>
  typeof before === 'string'
    ? undefined
    : leaderIn(typeof after === 'string' ? after : after - before);

/** The moves of a game that are clearly worse than the best. It reports what it has so far. */
export function* reviewGame(
  start: Position,
  moves: readonly Move[],
  adviser?: Adviser,
): Task<Review, Review> {
  const search = exactSearch(start, MEGABYTES, 'heeded');
  const standings: Standing[] = [leadOf(start, 'white') / MAN];
  const remarks: Remark[] = [];
  const opinions: (number | undefined)[] = [];
  const review = { standings, opinions, remarks };
  const history = [start];
  function* advise(): Task<void, Review> {
    if (adviser)
      opinions.push(
        (yield* reportingAs(review, adviser.opinionOf(history, OPINION_EFFORT)))?.value,
      );
  }
  function note(ply: number, blame: Blame | undefined): void {
    if (!blame) return;
    const mechanisms =
      blame.punishment.length > 0
        ? mechanismsOf(history[ply + 1]!, blame.punishment)
        : mechanismsOf(history[ply]!, blame.better);
    remarks.push({ ...blame, ply, mechanisms });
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
    note(ply, blame);
  }
  yield* advise();
  // Its tables hold all that can follow, so one serves the rest of the game.
  let oracle: Oracle | undefined;
  for (const [ply, move] of moves.entries()) {
    const position = history[ply]!;
    if (!oracle && isTabled(position)) oracle = yield* reportingAs(review, oracleFor(position));
    if (oracle && ply === 0) standings[0] = standingByTables(oracle, position) ?? standings[0]!;
    const searched = yield* reportingAs(review, weighBySearch(search, position, move));
    const { standing, blame } = oracle ? weighByTables(oracle, position, move, searched) : searched;
    history.push(play(position, move));
    yield* advise();
    standings.push(standing);
    note(ply, blame);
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

/**
 * For each position its proved result, or else Dama's opinion in hundredths of a man. That looks
 * less far than the search, so along a mistake's punishment the loss that was found counts instead.
 */
export const assessmentsOf = ({ standings, opinions, remarks }: Review): (Standing | undefined)[] =>
  standings.map((standing, i) => {
    if (typeof standing === 'string') return standing;
    const opinion = opinions[i];
    const isPunished = remarks.some(
      ({ ply, punishment }) => i > ply && i <= ply + punishment.length,
    );
    const leader = isPunished && leaderIn(standing);
    return leader && leader !== leaderIn((opinion ?? 0) / 100) ? 100 * standing : opinion;
  });

/** The last mistake that changed who is ahead. */
export const turningPointOf = ({ standings, remarks }: Review): Remark | undefined =>
  remarks.findLast(({ ply }) => leaderIn(standings[ply]!) !== leaderIn(standings[ply + 1]!));

export const remarksOf = ({ remarks }: Review, start: Position, side: Colour): Remark[] =>
  remarks.filter(({ ply }) => (ply % 2 === 0) === (side === start.turn));
