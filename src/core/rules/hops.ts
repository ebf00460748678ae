import { rowOf, squareAt, type Direction, type Square } from '../board/square';
import { BLACK, cellAt, EMPTY, KING, otherSide, WHITE, type Grid } from './grid';
import type { MoveRules } from '../board/rule-sets';

export interface Hop {
  readonly over: Square;
  readonly to: Square;
  readonly direction: Direction;
  /** Whether the piece goes on as a king. */
  readonly king: boolean;
}

/** The `arrival` of a piece that has not hopped yet. */
export const AT_REST: Direction = 0;

interface Compass {
  readonly all: readonly Direction[];
  /** For each side, the directions that do not lead backward. */
  readonly onward: Readonly<Record<number, readonly Direction[]>>;
}

type Offset = readonly [columns: number, rows: number];

function compass(steps: readonly Offset[]): Compass {
  const directions = (backward: number): Direction[] =>
    steps.filter(([, rows]) => Math.sign(rows) !== backward).map((step) => squareAt(...step));
  return { all: directions(NaN), onward: { [WHITE]: directions(-1), [BLACK]: directions(1) } };
}

// prettier-ignore
const DIAGONAL: Offset[] = [[-1, -1], [-1, 1], [1, -1], [1, 1]];
// prettier-ignore
const straight = (length: number): Offset[] => [[-length, 0], [0, -length], [0, length], [length, 0]];

const COMPASSES: Record<MoveRules['lines'], Compass> = {
  diagonal: compass(DIAGONAL),
  straight: compass(straight(1)),
  // Steps of two keep to the squares of one colour.
  both: compass([...DIAGONAL, ...straight(2)]),
};

export const allDirections = (rules: MoveRules): readonly Direction[] => COMPASSES[rules.lines].all;

export function captureDirections({ rules, side }: Grid, king: boolean): readonly Direction[] {
  const { all, onward } = COMPASSES[rules.lines];
  return king || rules.menCaptureBackward ? all : onward[side]!;
}

function stepDirections({ rules, side }: Grid, king: boolean): readonly Direction[] {
  const { all, onward } = COMPASSES[rules.lines === 'straight' ? 'straight' : 'diagonal'];
  return king ? all : onward[side]!;
}

export const flies = (rules: MoveRules, king: boolean): boolean => king && rules.kings !== 'short';

export const landsAnywhere = (rules: MoveRules, king: boolean): boolean =>
  king && rules.kings === 'flying';

export const mayTurn = (rules: MoveRules, arrival: Direction, direction: Direction): boolean =>
  rules.turnBack || direction !== -arrival;

export const mayTake = ({ rules, side }: Grid, king: boolean, cell: number): boolean =>
  (cell & otherSide(side)) !== 0 && (king || rules.menTakeKings || (cell & KING) === 0);

export const isFarRow = ({ side, size }: Grid, square: Square): boolean =>
  rowOf(square) === (side === WHITE ? size : 1);

export const goesOnAsKing = (grid: Grid, king: boolean, landing: Square): boolean =>
  king || (grid.rules.crowning === 'in-passing' && isFarRow(grid, landing));

/** The one definition of a hop. The moving piece must already be off `grid`, or on `from`. */
export function hopsFrom(grid: Grid, from: Square, king: boolean, arrival: Direction): Hop[] {
  const { rules } = grid;
  const hops: Hop[] = [];
  for (const direction of captureDirections(grid, king)) {
    if (!mayTurn(rules, arrival, direction)) continue;
    let over = from + direction;
    if (flies(rules, king)) while (cellAt(grid, over) === EMPTY) over += direction;
    if (!mayTake(grid, king, cellAt(grid, over))) continue;
    for (let to = over + direction; cellAt(grid, to) === EMPTY; to += direction) {
      hops.push({ over, to, direction, king: goesOnAsKing(grid, king, to) });
      if (!landsAnywhere(rules, king)) break;
    }
  }
  return hops;
}

/** Where a piece can go without capturing. */
export function stepsFrom(grid: Grid, from: Square, king: boolean): Square[] {
  const squares: Square[] = [];
  for (const direction of stepDirections(grid, king)) {
    for (let to = from + direction; cellAt(grid, to) === EMPTY; to += direction) {
      squares.push(to);
      if (!flies(grid.rules, king)) break;
    }
  }
  return squares;
}
