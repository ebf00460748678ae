import { countOf } from '../board/material';
import type { Position } from '../board/position';
import { endingOf } from '../game/ending';
import { ledgerOf } from '../game/ledger';
import { positionAlong } from '../game/line';
import { AlphaBeta } from '../lookahead/alpha-beta';
import { MAX_LOOK_AHEAD, type Outlook } from '../lookahead/analysis';
import { byOutcome, choiceIn, exactValue, firstReaching } from '../lookahead/choices';
import { withEffort } from '../lookahead/effort';
import { FastBoard } from '../lookahead/fast-board';
import { exactSearch, leadOf, MAN, materialAppraiser, rankOf } from '../lookahead/material';
import { WIN } from '../lookahead/score-table';
import { essenceOf } from '../lookahead/shots';
import { gridOf } from '../rules/grid';
import { mustCapture, type Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import { outlooksOf } from './find-claim';
import { EFFORT, MEGABYTES } from './prover';
import { bestLine } from '../lookahead/best-line';

/** What a move comes to against the best play. */
export interface Aftermath {
  /** The men that the pupil has gained since the exercise began. It is infinite for a proved end. */
  readonly gain: number;
  /** The shortest line that shows it, from the other side's answer on. */
  readonly line: readonly Move[];
  /** The same from the deepest look, which may go on to what makes up for a loss. */
  readonly whole: readonly Move[];
  /** Whether a piece of the pupil's is taken in that line. */
  readonly costsPiece: boolean;
  /** The other side is proved to win, in this line or after it. */
  readonly isLost: boolean;
}

/** `after` is the position that the pupil's move leaves. Nothing, if it is too crowded to search. */
export function* aftermathOf(
  start: Position,
  after: Position,
  depth: number,
): Task<Aftermath | undefined> {
  const outlooks = yield* outlooksOf(after, (seen) => seen.length > depth, 'heeded');
  const isWon = outlooks.at(-1)?.score === 'win';
  const byDepth = outlooks.map(({ score, line: whole }: Outlook): Aftermath => {
    const gain = (leadOf(after, start.turn) - leadOf(start)) / MAN - rankOf(score);
    const essence = Number.isFinite(gain) ? essenceOf(after, whole).line : whole;
    const line = essence.length > 0 ? essence : whole.slice(0, 1);
    return {
      gain,
      line,
      whole: essenceOf(after, outlooks.at(-1)!.line).line,
      isLost: isWon,
      costsPiece: countOf(ledgerOf(after, line).takes) > 0,
    };
  });
  const since = (holds: (gain: number) => boolean): Aftermath[] =>
    byDepth.slice(byDepth.findLastIndex(({ gain }) => !holds(gain)) + 1);
  const deepest = byDepth.at(-1);
  if (deepest?.gain === Infinity) return deepest;
  // A lost piece is shown where it first goes for good, even if worse follows.
  return (
    since((gain) => gain < 0).find(({ costsPiece }) => costsPiece) ??
    since((gain) => gain === deepest?.gain).find(({ line }) => line.length > 0) ??
    deepest
  );
}

/** Some moves, and the best captures after them until there is none left to make. */
export function* settled(start: Position, moves: readonly Move[]): Task<readonly Move[]> {
  const end = positionAlong(start, moves);
  if (!mustCapture(gridOf(end)) || endingOf([end])) return moves;
  const [outlook] = yield* outlooksOf(end, () => true, 'heeded');
  return [...moves, ...(outlook?.line ?? [])];
}

/** One legal move for each outcome. There are none if they are too many to list. */
export function* movesIn(position: Position): Task<Move[]> {
  const choice = yield* withEffort(EFFORT, choiceIn(exactSearch(position, MEGABYTES), position));
  return byOutcome(position, choice?.moves ?? []).map(([first]) => first!);
}

/** Those of some moves that the effort does not prove to lose the game. */
function* notLosing(position: Position, moves: readonly Move[], effort = EFFORT): Task<Move[]> {
  const search = exactSearch(position, MEGABYTES, 'heeded');
  const left = new Set(moves);
  function* deepen(): Task<void> {
    for (let depth = 1; depth <= MAX_LOOK_AHEAD; depth++)
      for (const move of left)
        if (!(yield* firstReaching(search, position, [move], depth, 1 - WIN))) left.delete(move);
  }
  yield* withEffort(effort, deepen());
  return [...left];
}

export function* isProvedToLose(position: Position, move: Move, effort = EFFORT): Task<boolean> {
  return (yield* notLosing(position, [move], effort)).length === 0;
}

/** Whether every move is. */
export function* isLost(position: Position): Task<boolean> {
  const moves = yield* movesIn(position);
  return moves.length > 0 && (yield* notLosing(position, moves)).length === 0;
}

/**
 * The line by which the other side then takes more pieces than it gives, a king counting as one, if
 * it can within `depth`. It is from the least depth at which the pieces are gone for good.
 */
export function* lossAfter(
  position: Position,
  move: Move,
  depth: number,
): Task<Move[] | undefined> {
  const board = new FastBoard(position, () => 1);
  const search = new AlphaBeta(materialAppraiser(board, 'heeded'), MEGABYTES);
  const now = board.lead();
  function* prove(): Task<Move[] | undefined> {
    let least = depth + 1;
    while (least > 1 && (yield* search.valueOf(position, move, least - 1, now - 1, now)) < now)
      least--;
    if (least > depth) return undefined;
    const value = yield* exactValue(search, position, move, least, now - 1);
    const line = yield* bestLine(search, position, [move], { depth: least, value });
    return (value === -WIN ? line : essenceOf(position, line).line).slice(1);
  }
  return yield* withEffort(EFFORT, prove());
}
