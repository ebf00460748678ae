import type { Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { FastBoard } from '../lookahead/fast-board';
import { MoveGenerator } from '../lookahead/generator';
import { firstOf, MoveList, secondOf } from '../lookahead/move-list';
import { groundOf } from '../lookahead/numbering';
import { squareReader } from '../pdn/resolve';
import type { WrittenLine } from '../pdn/syntax';
import { catching } from '../problem';
import type { Move } from '../rules/moves';

/** Replays plainly written main lines on the fast board, which is several times quicker than the reader's checker. */
export class MainLines {
  private readonly boards = new Map<string, readonly [FastBoard, MoveGenerator]>();
  private readonly list = new MoveList();

  /** Nothing, unless each move's two ends name just one legal move. The checker then settles the game. */
  of(start: Position, line: WrittenLine): Move[] | undefined {
    return catching(() => this.replay(start, line)).value;
  }

  private replay(start: Position, line: WrittenLine): Move[] | undefined {
    const { list } = this;
    const [board, generator] = this.boardFor(start);
    const [squaresOf, { numbering }] = [squareReader(start), board.tables];
    const hasStreaks = RULE_SETS[start.rules].kingStreak < Infinity;
    const moves: Move[] = [];
    board.setUp(start);
    for (const { text, variations } of line) {
      const [named, rival] = squaresOf(text);
      // A move in brackets may be the other side's answer.
      if (rival || variations.some(({ length }) => length === 1) || !generator.listMoves(list))
        return undefined;
      if (list.captures) list.mergeOutcomes();
      let found = -1;
      for (let i = 0; i < list.count; i++) {
        const move = list.moves[i]!;
        if (numbering.squareOf(firstOf(move)) !== named![0]) continue;
        if (numbering.squareOf(secondOf(move)) !== named!.at(-1)) continue;
        if (found >= 0) return undefined;
        found = i;
      }
      if (found < 0) return undefined;
      const move = board.moveAt(list, found);
      // The fast board does not know when a Frisian king must rest.
      if (hasStreaks && move.king && !list.captures) return undefined;
      if (named!.length > 2 && !named!.every((square) => move.path.includes(square)))
        return undefined;
      moves.push(move);
      board.play(list, found);
    }
    return moves;
  }

  private boardFor(start: Position): readonly [FastBoard, MoveGenerator] {
    const name = `${start.rules} ${start.size} ${groundOf(start)}`;
    if (!this.boards.has(name)) {
      const board = new FastBoard(start);
      this.boards.set(name, [board, new MoveGenerator(board)]);
    }
    return this.boards.get(name)!;
  }
}
