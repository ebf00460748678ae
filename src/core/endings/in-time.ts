import { opponentOf, type Colour } from '../board/piece';
import { streakOf, type Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { DrawWatch } from '../lookahead/draw-watch';
import { FastBoard } from '../lookahead/fast-board';
import { MoveGenerator } from '../lookahead/generator';
import { firstOf, MoveList, secondOf } from '../lookahead/move-list';
import { BLACK_SIDE } from '../lookahead/move-tables';
import type { Cell } from '../lookahead/numbering';
import { pliesLeft } from '../rules/limits';
import type { Move } from '../rules/moves';
import { sortedBy } from '../tasks/random';
import type { Task } from '../tasks/task';
import { isLoss, isWin, meritOf, NO_MOVE, type Code } from './code';
import type { Tablebase } from './tablebase';

const NODES_PER_PAUSE = 200;

interface Streak {
  readonly cell: Cell;
  readonly moves: number;
}

const NO_STREAK: Streak = { cell: 0, moves: 0 };

/**
 * Whether a win in the tables can be had in a game, before a move limit draws it. The quickest way
 * may break a limit that a slower one keeps, so this tries each winning move against every defence.
 */
export class WinInTime {
  private readonly board: FastBoard;
  private readonly generator: MoveGenerator;
  private readonly watch: DrawWatch;
  private readonly kingStreak: number;
  /** That of the side to move at each ply. */
  private readonly streaks: Streak[];
  private readonly answers = new Map<string, boolean>();
  private nodes = 0;

  /** The tables must hold the last position of the game. */
  constructor(
    private readonly tablebase: Tablebase,
    private readonly history: readonly Position[],
  ) {
    const position = history.at(-1)!;
    this.board = new FastBoard(position);
    this.generator = new MoveGenerator(this.board);
    this.watch = new DrawWatch(this.board, history);
    this.kingStreak = RULE_SETS[position.rules].kingStreak;
    const streakFor = (colour: Colour): Streak => {
      const streak = streakOf(position, colour);
      const { numbering } = this.board.tables;
      return streak ? { cell: numbering.cellOf(streak.square), moves: streak.moves } : NO_STREAK;
    };
    this.streaks = [position.turn, opponentOf(position.turn)].map(streakFor);
  }

  /** For the side that the tables favour after this move. */
  *isWonAfter(move: Move): Task<boolean> {
    const list = new MoveList();
    this.board.setUp(this.history.at(-1)!);
    this.board.load(list, [move]);
    return yield* this.isWonBy(list, 0, 0);
  }

  private *isWonBy(list: MoveList, index: number, ply: number): Task<boolean> {
    const { board, streaks, watch } = this;
    const move = list.moves[index]!;
    const isKingStep = !list.captures && board.kingsOn(firstOf(move)) === 1;
    const { cell, moves } = streaks[ply]!;
    streaks[ply + 2] =
      isKingStep && this.isStreakCounted(board.side)
        ? { cell: secondOf(move), moves: cell === firstOf(move) ? moves + 1 : 1 }
        : NO_STREAK;
    board.play(list, index);
    const code = this.tablebase.probe(board)!;
    const isWon =
      code === NO_MOVE ||
      (!watch.isDrawn(ply + 1, isKingStep) && (yield* this.isWon(code, ply + 1)));
    board.takeBack(list, index);
    return isWon;
  }

  private *isWon(code: Code, ply: number): Task<boolean> {
    const { board, streaks } = this;
    const { limits, clocks } = this.watch.clocks;
    const left = limits.map((limit, i) => pliesLeft(limit, clocks[i]![ply]!));
    const winner = isWin(code) ? board.side : board.side ^ BLACK_SIDE;
    if (code - 1 <= Math.min(...left) && !this.isStreakCounted(winner)) return true;
    const runs = streaks.slice(ply, ply + 2).map(({ cell, moves }) => 4 * cell + moves);
    const key = [board.keyLow, board.keyHigh, ...left, ...runs].join();
    const known = this.answers.get(key);
    if (known !== undefined) return known;
    if (++this.nodes % NODES_PER_PAUSE === 0) yield;

    const list = new MoveList();
    this.generator.listMoves(list);
    let isWon = isLoss(code);
    for (const index of this.candidates(list, code, streaks[ply]!)) {
      isWon = yield* this.isWonBy(list, index, ply);
      if (isWon === isWin(code)) break;
    }
    this.answers.set(key, isWon);
    return isWon;
  }

  /** The legal moves that keep the value, best first. */
  private candidates(list: MoveList, code: Code, { cell, moves }: Streak): number[] {
    const { board } = this;
    const mustRest = !list.captures && moves >= this.kingStreak && this.isStreakCounted(board.side);
    const merits = Array.from({ length: list.count }, (_, index) => {
      board.play(list, index);
      const merit = meritOf(this.tablebase.probe(board)!);
      board.takeBack(list, index);
      return merit;
    });
    const kept = [...merits.keys()].filter(
      (index) =>
        (isLoss(code) || merits[index]! > 0) && !(mustRest && firstOf(list.moves[index]!) === cell),
    );
    return sortedBy(kept, (index) => -merits[index]!);
  }

  private isStreakCounted(side: number): boolean {
    return this.kingStreak < Infinity && this.board.counts[side]! > 0;
  }
}
