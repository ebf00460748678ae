import type { Position } from '../board/position';
import type { Move } from '../rules/moves';
import { FastBoard } from './fast-board';
import { MoveGenerator } from './generator';
import { worthOf } from './material';
import { flagOf, MoveList } from './move-list';

/** A move, and the captures that follow it until the board is at rest. */
export interface Exchange {
  readonly line: readonly Move[];
  /** In material, for the side that makes the move. */
  readonly gain: number;
  readonly end: Position;
}

/** What a shot comes to so far: the pieces taken less those given, and whether its last move crowns. */
export type Wish = (piecesWon: number, isCrowning: boolean) => boolean;

/** Beyond so many captures, a board is too crowded for these questions, and they have no answer. */
const MOST_CAPTURES = 20_000;
/** A shot that is this many pieces down is given up. */
const MOST_GIVEN = 6;

/** Follows only compulsory captures, so it answers in microseconds. It proves nothing about quiet replies. */
export class Exchanges {
  private readonly board: FastBoard;
  private readonly generator: MoveGenerator;
  private readonly lists: MoveList[] = [];
  private captures = 0;

  constructor(start: Position) {
    this.board = new FastBoard(start, (kind) => worthOf(start.rules, kind % 2 === 1));
    this.generator = new MoveGenerator(this.board);
  }

  /** One for each outcome. Material decides between captures, and then `prefer`, which the mover wants high. */
  linesOfMoves(prefer: (end: Position) => number): Exchange[] {
    const { board } = this;
    const [side, before] = [board.side, board.lead()];
    const follow = (ply: number, list: MoveList, index: number): Exchange => {
      const move = board.moveAt(list, index);
      board.play(list, index);
      const [next, sign] = [this.capturesAt(ply + 1), board.side === side ? 1 : -1];
      let best: Exchange | undefined;
      for (let i = 0; i < next.count; i++) {
        const own = follow(ply + 1, next, i);
        if (!best || sign * (own.gain - best.gain || prefer(own.end) - prefer(best.end)) > 0)
          best = own;
      }
      best ??= { line: [], gain: sign * board.lead() - before, end: board.position() };
      board.takeBack(list, index);
      return { ...best, line: [move, ...best.line] };
    };
    const moves = this.movesAt(0);
    const all = Array.from({ length: moves.count }, (_, index) => follow(0, moves, index));
    return this.captures > MOST_CAPTURES ? [] : all;
  }

  /** The moves after which the captures cost the mover nothing. */
  safeMoves(): Move[] {
    const [moves, before] = [this.movesAt(0), this.board.lead()];
    const safe: Move[] = [];
    for (let i = 0; i < moves.count; i++)
      if (this.leadAfter(0, moves, i) >= before) safe.push(this.board.moveAt(moves, i));
    return safe;
  }

  /**
   * A shortest line of at most `mostMoves` own moves in which every reply is a capture, and which
   * ends as wished however the other side takes. It ends with the mover's last move.
   */
  shot(mostMoves: number, wish: Wish): Move[] | undefined {
    for (let moves = 2; moves <= mostMoves; moves++) {
      const line = this.forcing(0, moves, 0, wish);
      if (line) return line;
    }
    return undefined;
  }

  private forcing(ply: number, left: number, won: number, wish: Wish): Move[] | undefined {
    const { board } = this;
    const moves = this.movesAt(ply);
    if (left === 1 && !moves.captures) return undefined;
    for (let i = 0; i < moves.count; i++) {
      const isCrowning = flagOf(moves.moves[i]!) > 0;
      board.play(moves, i);
      const rest = this.answering(ply + 1, left - 1, won + moves.hopCount(i), isCrowning, wish);
      board.takeBack(moves, i);
      if (rest && (ply > 0 || rest.length > 0)) return [board.moveAt(moves, i), ...rest];
    }
    return undefined;
  }

  /** The longest of the lines that the other side's captures lead to, if all of them work. */
  private answering(
    ply: number,
    left: number,
    won: number,
    isCrowning: boolean,
    wish: Wish,
  ): Move[] | undefined {
    const { board } = this;
    const replies = this.capturesAt(ply);
    if (replies.count === 0) return wish(won, isCrowning) ? [] : undefined;
    let longest: Move[] = [];
    for (let i = 0; i < replies.count; i++) {
      const kept = won - replies.hopCount(i);
      board.play(replies, i);
      const isOver = wish(kept, false) && this.capturesAt(ply + 1).count === 0;
      const goesOn = !isOver && left > 0 && kept > -MOST_GIVEN;
      const rest = goesOn ? this.forcing(ply + 1, left, kept, wish) : undefined;
      board.takeBack(replies, i);
      if (!isOver && !rest) return undefined;
      if (rest && rest.length >= longest.length) longest = [board.moveAt(replies, i), ...rest];
    }
    return longest;
  }

  /** For the side that makes the move. */
  private leadAfter(ply: number, list: MoveList, index: number): number {
    this.board.play(list, index);
    const next = this.capturesAt(ply + 1);
    let theirs = next.count > 0 ? -Infinity : this.board.lead();
    for (let i = 0; i < next.count; i++)
      theirs = Math.max(theirs, this.leadAfter(ply + 1, next, i));
    this.board.takeBack(list, index);
    return -theirs;
  }

  private movesAt(ply: number): MoveList {
    const list = this.capturesAt(ply);
    if (!list.captures && this.captures <= MOST_CAPTURES) this.generator.listSteps(list);
    return list;
  }

  private capturesAt(ply: number): MoveList {
    const list = (this.lists[ply] ??= new MoveList());
    this.captures += this.generator.listCaptures(list) ? list.count : Infinity;
    if (this.captures > MOST_CAPTURES) list.clear();
    else if (list.captures) list.mergeOutcomes();
    return list;
  }
}
