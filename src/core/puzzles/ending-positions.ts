import { pieceOf, type Colour, type Piece } from '../board/piece';
import type { Position } from '../board/position';
import type { RulesId } from '../board/rule-sets';
import { rowOf, type Square } from '../board/square';
import { TABLET } from '../endings/oracle';
import { wholePlan, type TablePlan } from '../endings/table-plan';
import { playingSquares } from '../rules/layout';
import { pick, type Random } from '../tasks/random';

/** How many pieces each side has. */
export type Sides = Readonly<Record<Colour, number>>;

/** Each one's tables hold those after it, with either colour as the stronger. */
const LARGEST_FIRST: readonly Sides[] = [
  { white: 2, black: 2 },
  { white: 2, black: 1 },
  { white: 1, black: 1 },
];

const KING_CHANCE = 0.35;

/** The largest endings of a board that a pupil's tablet never waits for, wherever the pieces stand. */
export class SmallEndings {
  private constructor(
    readonly plan: TablePlan,
    readonly sides: readonly Sides[],
    private readonly squares: readonly Square[],
  ) {}

  /** Nothing, on a board so large that even one piece each takes too long. */
  static on(rules: RulesId, size: number): SmallEndings | undefined {
    const squares = playingSquares(rules, size);
    const byRow = squares.toSorted((a, b) => rowOf(a) - rowOf(b));
    for (const [i, { white, black }] of LARGEST_FIRST.entries()) {
      // Men at home need the tables of every position with as many pieces.
      const pieces = new Map<Square, Piece>([
        ...byRow.slice(0, white).map((square) => [square, 'white-man'] as const),
        ...byRow.slice(-black).map((square) => [square, 'black-man'] as const),
      ]);
      const plan = wholePlan({ rules, size, turn: 'white', pieces }, TABLET);
      if (plan) return new SmallEndings(plan, LARGEST_FIRST.slice(i).flatMap(bothWays), squares);
    }
    return undefined;
  }

  /** White is to move, and no man stands where he would have been crowned. */
  scatter(random: Random, sides: Sides, hasKings: boolean): Position {
    const { position } = this.plan;
    const pieces = new Map<Square, Piece>();
    for (const colour of ['white', 'black'] as const) {
      const farRow = colour === 'white' ? position.size : 1;
      for (const total = pieces.size + sides[colour]; pieces.size < total;) {
        const square = pick(random, this.squares);
        const isCrowned = hasKings && random() < KING_CHANCE;
        if (!pieces.has(square) && (isCrowned || rowOf(square) !== farRow))
          pieces.set(square, pieceOf(colour, isCrowned));
      }
    }
    return { ...position, pieces };
  }
}

const bothWays = (sides: Sides): Sides[] =>
  sides.white === sides.black ? [sides] : [sides, { white: sides.black, black: sides.white }];
