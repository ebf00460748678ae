import type { Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { allSquares, columnOf, hasColourOfA1, rowOf, squareAt } from '../board/square';
import type { Direction, Square } from '../board/square';
import { allDirections } from '../rules/hops';

/** A square, numbered so closely that a set of them takes few words. */
export type Cell = number;

export const WORD_BITS = 32;

/** The squares that play can reach from a position: those of one colour, or all. */
export type Ground = 'a1' | 'b1' | 'all';

/** Any direction leads from here to a square with a column and a row. */
export const INNER = squareAt(3, 3);

export function groundOf({ rules, pieces }: Position): Ground {
  const colours = new Set([...pieces.keys()].map(hasColourOfA1));
  const keepsColour = allDirections(RULE_SETS[rules]).every((way) => hasColourOfA1(INNER + way));
  return keepsColour && colours.size === 1 ? (colours.has(true) ? 'a1' : 'b1') : 'all';
}

/** Numbers the squares up each column, with gaps for walls, so that a direction is one difference. */
export class Numbering {
  readonly squares: readonly Square[];
  /** The words of a set that can hold a square. Those on either side are walls. */
  readonly firstWord: number;
  readonly endWord: number;
  readonly cellCount: number;
  /** Odd, so that the squares of one colour get every second number. */
  private readonly height: number;
  private readonly halving: number;
  private readonly origin: number;
  private readonly squaresByCell: Int16Array;

  constructor(
    { rules, size }: Position,
    readonly ground: Ground,
  ) {
    const climb = Math.max(...allDirections(RULE_SETS[rules]).map((way) => rowOf(INNER + way)));
    this.height = (size + climb - rowOf(INNER)) | 1;
    this.halving = ground === 'all' ? 0 : 1;
    this.squares = allSquares(size).filter(
      (square) => ground === 'all' || hasColourOfA1(square) === (ground === 'a1'),
    );
    this.firstWord = Math.ceil((2 * this.height) / WORD_BITS);
    this.origin = this.firstWord * WORD_BITS - this.placeOf(this.squares[0]!);
    this.endWord = Math.floor(this.cellOf(this.squares.at(-1)!) / WORD_BITS) + 1;
    this.cellCount = (this.endWord + this.firstWord) * WORD_BITS;
    this.squaresByCell = new Int16Array(this.cellCount);
    for (const square of this.squares) this.squaresByCell[this.cellOf(square)] = square;
  }

  cellOf(square: Square): Cell {
    return this.origin + this.placeOf(square);
  }

  squareOf(cell: Cell): Square {
    return this.squaresByCell[cell]!;
  }

  stepOf(direction: Direction): number {
    return this.placeOf(INNER + direction) - this.placeOf(INNER);
  }

  private placeOf(square: Square): number {
    return (columnOf(square) * this.height + rowOf(square)) >> this.halving;
  }
}
