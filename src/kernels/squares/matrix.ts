import { Floats } from '../shared/floats';

function addFours(out: Floats, low: v128, high: v128): void {
  out.addFour(0, low);
  out.addFour(4, high);
}

/**
 * Adds `a` times `b` to `out`. `a` has `rows` rows of `depth` numbers, which lie `down` and `across`
 * apart, so it may be another matrix turned over. The others have `columns` to a row, without gaps.
 * It takes four rows and eight columns at a time, which just fit the registers.
 */
export function addProduct(
  out: Floats,
  a: Floats,
  down: i32,
  across: i32,
  b: Floats,
  rows: i32,
  depth: i32,
  columns: i32,
): void {
  const zero = f32x4.splat(0);
  const next = 4 * down;
  for (let row = 0; row < rows; row += 4) {
    for (let column = 0; column < columns; column += 8) {
      let low0 = zero;
      let low1 = zero;
      let low2 = zero;
      let low3 = zero;
      let high0 = zero;
      let high1 = zero;
      let high2 = zero;
      let high3 = zero;
      let left = changetype<usize>(a.from(row * down));
      let right = changetype<usize>(b.from(column));
      for (let step = depth; step > 0; step--, left += 4 * across, right += 4 * columns) {
        const low = v128.load(right);
        const high = v128.load(right, 16);
        let factor = v128.load32_splat(left);
        low0 = f32x4.add(low0, f32x4.mul(factor, low));
        high0 = f32x4.add(high0, f32x4.mul(factor, high));
        factor = v128.load32_splat(left + next);
        low1 = f32x4.add(low1, f32x4.mul(factor, low));
        high1 = f32x4.add(high1, f32x4.mul(factor, high));
        factor = v128.load32_splat(left + 2 * next);
        low2 = f32x4.add(low2, f32x4.mul(factor, low));
        high2 = f32x4.add(high2, f32x4.mul(factor, high));
        factor = v128.load32_splat(left + 3 * next);
        low3 = f32x4.add(low3, f32x4.mul(factor, low));
        high3 = f32x4.add(high3, f32x4.mul(factor, high));
      }
      const corner = out.from(row * columns + column);
      addFours(corner, low0, high0);
      addFours(corner.from(columns), low1, high1);
      addFours(corner.from(2 * columns), low2, high2);
      addFours(corner.from(3 * columns), low3, high3);
    }
  }
}
