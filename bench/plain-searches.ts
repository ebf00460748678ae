import type { Position } from '../src/core/board/position';
import { columnOf, rowOf } from '../src/core/board/square';

/** A depth-first count of a Papista queen's longest routes that allocates nothing as it goes. */
export function depthFirstCount({ size, pieces }: Position): number {
  const [free, man, wall] = [0, 1, 2];
  const width = size + 2;
  const cells = new Uint8Array(width * width).fill(wall);
  for (let column = 1; column <= size; column++)
    cells.fill(free, column * width + 1, column * width + size + 1);
  let queen = 0;
  for (const [square, piece] of pieces) {
    const cell = columnOf(square) * width + rowOf(square);
    if (piece === 'white-king') queen = cell;
    else cells[cell] = man;
  }

  const steps = Int32Array.of(width + 1, width - 1, 1 - width, -1 - width);
  let [most, count] = [0, 0];
  // Literals for free and man: the baseline must not pay for looking them up.
  function search(from: number, back: number, taken: number): void {
    if (taken > most) {
      most = taken;
      count = 0;
    }
    if (taken === most) count++;
    for (let i = 0; i < 4; i++) {
      const step = steps[i]!;
      if (step === back) continue;
      let over = from + step;
      while (cells[over] === 0) over += step;
      if (cells[over] !== 1) continue;
      cells[over] = 0;
      for (let to = over + step; cells[to] === 0; to += step) search(to, -step, taken + 1);
      cells[over] = 1;
    }
  }
  search(queen, 0, 0);
  return count;
}

/** The classic one-thread bit-mask count of N queens, halved by the mirror. `size` must be even. */
export function mirrorCount(size: number): number {
  const all = (1 << size) - 1;
  function search(rows: number, rising: number, falling: number): number {
    if (rows === all) return 1;
    let count = 0;
    for (let open = all & ~(rows | rising | falling); open !== 0; open &= open - 1) {
      const bit = open & -open;
      count += search(rows | bit, (rising | bit) << 1, (falling | bit) >> 1);
    }
    return count;
  }
  let half = 0;
  for (let row = 0; row < size / 2; row++) half += search(1 << row, 2 << row, (1 << row) >> 1);
  return 2 * half;
}
