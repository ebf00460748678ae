import type { Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { columnOf, distance, rowOf, type Square } from '../board/square';
import { flies } from '../rules/hops';
import { SURE_WIN } from '../lookahead/alpha-beta';
import { FastBoard, lowestCell, SETS_PER_WORD, withoutLowest } from '../lookahead/fast-board';
import { BLACK_SIDE, WHITE_SIDE, type Kind } from '../lookahead/move-tables';

// In hundredths of a man.
const MAN = 100;
const SHORT_KING = 140;
const FLYING_KING = 300;
const ADVANCE = 24;
const HOME_GUARD = 12;
const CENTRE = 8;
const LONG_DIAGONAL = 12;
const CLOSING_IN = 3;

/** With more pieces than this, no king is hunted. */
const ENDGAME_PIECES = 10;

/** 1 in the middle of a row or column, and 0 at its ends. */
const centrality = (place: number, size: number): number =>
  1 - Math.abs(2 * place - size - 1) / (size - 1);

function worthOn({ rules, size }: Position, kind: Kind, square: Square): number {
  const [column, row] = [columnOf(square), rowOf(square)];
  const central = centrality(column, size);
  if (kind % 2 === 0) {
    const progress = (kind === WHITE_SIDE ? row - 1 : size - row) / (size - 1);
    return MAN + CENTRE * central + (progress === 0 ? HOME_GUARD : ADVANCE * progress ** 2);
  }
  if (!flies(RULE_SETS[rules], true))
    return SHORT_KING + CENTRE * (central + centrality(row, size));
  return FLYING_KING + (column === row || column + row === size + 1 ? LONG_DIAGONAL : 0);
}

/** Judges by material and by place, in hundredths of a man for the side to move. It suits any rules and size. */
export class PlainEvaluation {
  readonly board: FastBoard;
  private readonly kingsFly: boolean;

  /** `error` gives how far the worth of a piece on a square is off. */
  constructor(position: Position, error: () => number = () => 0) {
    this.board = new FastBoard(position, (kind, square) =>
      Math.round(worthOn(position, kind, square) + error()),
    );
    this.kingsFly = flies(RULE_SETS[position.rules], true);
  }

  value(): number {
    const { board } = this;
    const lead = board.lead();
    const pieces = board.countOf(WHITE_SIDE) + board.countOf(BLACK_SIDE);
    // A lead weighs more among fewer pieces, so the stronger side exchanges.
    let value = lead + (((4 * lead) / (pieces + 4)) | 0);
    if (pieces <= ENDGAME_PIECES && !this.kingsFly && Math.abs(lead) > MAN / 2) {
      const hunter = lead > 0 ? board.side : board.side ^ BLACK_SIDE;
      value -= Math.sign(lead) * CLOSING_IN * this.distanceToPrey(hunter);
    }
    return Math.max(1 - SURE_WIN, Math.min(SURE_WIN - 1, value));
  }

  /** Summed over a side's kings. A king that steps must walk up to what it wants to catch. */
  private distanceToPrey(side: number): number {
    const { sets, tables } = this.board;
    const { numbering } = tables;
    let total = 0;
    for (let word = numbering.firstWord; word < numbering.endWord; word++) {
      for (let bits = sets[word * SETS_PER_WORD + side + 1]!; bits; bits = withoutLowest(bits))
        total += this.distanceToNearest(
          numbering.squareOf(lowestCell(word, bits)),
          side ^ BLACK_SIDE,
        );
    }
    return total;
  }

  private distanceToNearest(from: Square, side: number): number {
    const { sets, tables } = this.board;
    const { numbering } = tables;
    let nearest = tables.size;
    for (let word = numbering.firstWord; word < numbering.endWord; word++) {
      const men = word * SETS_PER_WORD + side;
      for (let bits = sets[men]! | sets[men + 1]!; bits; bits = withoutLowest(bits))
        nearest = Math.min(nearest, distance(from, numbering.squareOf(lowestCell(word, bits))));
    }
    return nearest;
  }
}
