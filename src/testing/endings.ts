import { pieceOf, type Piece } from '../core/board/piece';
import type { Position } from '../core/board/position';
import type { RulesId } from '../core/board/rule-sets';
import { rowOf, squareName, type Square } from '../core/board/square';
import { appraisalOf } from '../core/endings/appraisal';
import { isLoss, isWin } from '../core/endings/code';
import { Oracle } from '../core/endings/oracle';
import type { Geometry } from '../core/endings/geometry';
import { TablePlan, type Cost } from '../core/endings/table-plan';
import { tablebaseFor, type TableStore } from '../core/endings/store';
import { playingSquares } from '../core/rules/layout';
import { pick, type Random } from '../core/tasks/random';
import { finish } from '../core/tasks/task';

export const AMPLE: Cost = { seconds: Infinity, megabytes: 360 };

export const oracleFor = (position: Position, store?: TableStore, budget = AMPLE): Oracle =>
  new Oracle(finish(tablebaseFor(new TablePlan(position, budget), store)));

/** In the form of `ENDING_CASES`. */
export function pliesAndKeeps(position: Position, store: TableStore): [number | undefined, string] {
  const { value, plies, moves } = finish(appraisalOf(oracleFor(position, store), position, 0));
  const keeps = moves
    .filter((move) => value && move.value === value)
    .map(({ move }) => move.path.map(squareName).join(move.taken.length > 0 ? 'x' : '-'));
  return [plies, keeps.sort().join(' ')];
}

/** Both sides have a piece, and no man stands on its far row. */
export function randomEnding(
  random: Random,
  rules: RulesId,
  size: number,
  count: number,
  squares: readonly Square[] = playingSquares(rules, size),
): Position {
  const pieces = new Map<Square, Piece>();
  while (pieces.size < count) {
    const square = pick(random, squares);
    const isWhite = pieces.size < 2 ? pieces.size === 0 : random() < 0.5;
    const king = random() < 0.4 || rowOf(square) === (isWhite ? size : 1);
    if (!pieces.has(square)) pieces.set(square, pieceOf(isWhite ? 'white' : 'black', king));
  }
  return { rules, size, turn: random() < 0.5 ? 'white' : 'black', pieces };
}

function* placementsOf(
  geometry: Geometry,
  rows: readonly number[],
  least = 0,
): Generator<number[]> {
  const [row, ...rest] = rows;
  if (row === undefined) return yield [];
  const [start = 0, end = 0] = geometry.rowStarts.slice(row);
  for (let place = Math.max(least, start); place < end; place++)
    for (const others of placementsOf(geometry, rest, place + 1)) yield [place, ...others];
}

/** Counts the positions in which the first side, given as [men, kings], is to move against the second. */
export function census(
  { tablebase }: Oracle,
  ...sides: (readonly [men: number, kings: number])[]
): { wins: number; draws: number; losses: number; longestWin: number } {
  const { armies } = tablebase;
  const { geometry } = armies;
  const rowsOf = (men: number, least = 0): number[][] =>
    men === 0
      ? [[]]
      : [...Array(geometry.kingRow - 1).keys()]
          .slice(least)
          .flatMap((row) => rowsOf(men - 1, row).map((rest) => [row, ...rest]));
  const [movers = [], waiters = []] = sides.map(([men, kings]) =>
    rowsOf(men).map((rows) => {
      const army = armies.withRows([...rows, ...Array<number>(kings).fill(geometry.kingRow)]);
      const spots: number[][] = [];
      for (const places of placementsOf(geometry, army.rows)) {
        const own = places.map((place) => geometry.spotAt(place));
        armies.locate(Int32Array.from(places), places.length);
        if (new Set(own).size === own.length) spots[armies.rank] = own;
      }
      return { army, spots };
    }),
  );
  const counts = { wins: 0, draws: 0, losses: 0, longestWin: 0 };
  for (const mover of movers) {
    for (const waiting of waiters) {
      tablebase.half(mover.army, waiting.army)!.forEach((code, index) => {
        const own = mover.spots[index % mover.army.size];
        const other = waiting.spots[Math.floor(index / mover.army.size)];
        if (!own || !other || other.some((spot) => own.includes(geometry.opposite(spot)))) return;
        counts[isWin(code) ? 'wins' : isLoss(code) ? 'losses' : 'draws']++;
        if (isWin(code)) counts.longestWin = Math.max(counts.longestWin, code - 1);
      });
    }
  }
  return counts;
}
