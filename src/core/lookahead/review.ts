import type { Position } from '../board/position';
import { ledgerOf } from '../game/ledger';
import { sameOutcome, type Move } from '../rules/moves';
import { play } from '../rules/play';
import { gridOf } from '../rules/grid';
import { OutOfMemory } from '../solver/memory';
import { fewLegalMoves } from '../solver/plain-moves';
import { DEFAULT_MEGABYTES } from '../solver/search';
import type { Task } from '../tasks/task';
import { firstReaching } from './choices';
import { exactSearch, leadOf, MAN, rankOf } from './material';
import { WIN } from './score-table';
import { MARGIN, SHOT_NODES, shotIn, type Finding } from './shots';

export interface Remark {
  /** The index of the move. */
  readonly ply: number;
  /** The line of a missed shot starts before the move, and that of an allowed one after it. */
  readonly kind: 'missed' | 'allowed';
  readonly finding: Finding;
}

/** Whether one of these moves has at least this value. It is undefined if that is too hard to tell. */
function* anyReaches(
  position: Position,
  moves: readonly Move[],
  depth: number,
  least: number,
): Task<boolean | undefined> {
  const search = exactSearch(position, DEFAULT_MEGABYTES, 'heeded');
  search.mostNodes = SHOT_NODES;
  function* deepen(): Task<boolean> {
    let [ordered, found] = [moves, false];
    // The shallow searches put the deep one's moves in order.
    for (let step = 1; step <= depth; step++) {
      const move = yield* firstReaching(search, position, ordered, step, least);
      found = move !== undefined;
      if (move) ordered = [move, ...ordered.filter((other) => other !== move)];
    }
    return found;
  }
  try {
    return yield* search.withinBudget(deepen());
  } catch (error) {
    if (error instanceof OutOfMemory) return undefined;
    throw error;
  }
}

function* isMissed(position: Position, played: Move, shot: Finding): Task<boolean> {
  if (sameOutcome(played, shot.line[0]!)) return false;
  const least = Math.min(WIN, leadOf(position) + rankOf(shot.score) * MAN);
  return (yield* anyReaches(position, [played], shot.depth + MARGIN, least)) === false;
}

/** The move to blame for the shot that stands after `end` moves, if there is one. */
function* blameFor(
  history: readonly Position[],
  moves: readonly Move[],
  end: number,
  shot: Finding,
): Task<Remark | undefined> {
  for (let ply = end - 1; ply >= 0; ply -= 2) {
    const [before, after] = [history[ply]!, history[ply + 1]!];
    const legal = fewLegalMoves(gridOf(before)) ?? [];
    const others = legal.filter((move) => !sameOutcome(move, moves[ply]!));
    if (others.length === 0) {
      // A forced move in an exchange is no mistake, but the move that led to the exchange may be.
      if (moves[ply - 1]?.taken.length) continue;
      return undefined;
    }
    const kept = leadOf(history[end]!, before.turn);
    if (!(yield* anyReaches(before, others, shot.depth + MARGIN, kept))) return undefined;
    const line = [...moves.slice(ply + 1, end), ...shot.line];
    const exchanged = (-kept - leadOf(after)) / MAN;
    const score = typeof shot.score === 'number' ? shot.score + exchanged : shot.score;
    if (rankOf(score) <= 0) return undefined;
    return {
      ply,
      kind: 'allowed',
      finding: { ...shot, line, score, ledger: ledgerOf(after, line) },
    };
  }
  return undefined;
}

/** Whether the moves before `ply` were the start of a shot that goes on from there. */
export const isUnderWay = (
  shot: Finding,
  since: number,
  moves: readonly Move[],
  ply: number,
): boolean =>
  ply - since < shot.line.length &&
  moves.slice(since, ply).every((move, i) => sameOutcome(move, shot.line[i]!));

function* remarksOn(start: Position, moves: readonly Move[]): Generator<Remark | number | void> {
  const history = [start];
  let latest: { shot: Finding; ply: number } | undefined;
  for (let ply = 0; ply <= moves.length; ply++) {
    const [position, played] = [history[ply]!, moves[ply]];
    const shot = yield* shotIn(position);
    if (shot) {
      if (!latest || !isUnderWay(latest.shot, latest.ply, moves, ply))
        yield yield* blameFor(history, moves, ply, shot);
      if (played && (yield* isMissed(position, played, shot)))
        yield { ply, kind: 'missed', finding: shot };
      latest = { shot, ply };
    }
    if (!played) break;
    history.push(play(position, played));
    yield ply + 1;
  }
}

/** The moves of a game that missed or allowed a shot, in order. It reports the moves done. */
export function* reviewGame(start: Position, moves: readonly Move[]): Task<Remark[], number> {
  const remarks: Remark[] = [];
  let done = 0;
  for (const news of remarksOn(start, moves)) {
    if (typeof news === 'number') done = news;
    else if (news) remarks.push(news);
    yield done;
  }
  return remarks.sort((a, b) => a.ply - b.ply);
}
