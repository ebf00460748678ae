import { Node, WIDTH } from './node';
import { board, CELL_COUNT, Cells, firstOf, Gait } from './rules';

/**
 * The evaluation: material, corrected by a small network.
 *
 * Each side sees the board from its own edge, and sums a row of weights for every piece. A move
 * changes only a few rows. The sums are clipped and multiplied in pairs, which lets one number mean
 * "this and that". The products of both sides feed a hidden layer, and that gives the correction.
 *
 *   | a row for each kind and cell | a row that is always added | hidden weights | their biases | output weights |
 *
 * All are 16-bit integers, so every machine gives the same value.
 */

export const ROWS = 4 * CELL_COUNT + 1;
export const HIDDEN = 16;
export const HIDDEN_START = ROWS * WIDTH;
export const BIASES_START = HIDDEN_START + WIDTH * HIDDEN;
export const OUTPUT_START = BIASES_START + HIDDEN;
export const WEIGHT_COUNT = OUTPUT_START + HIDDEN;

/** What stands for 1 in the sums. Its square still fits 16 bits. */
export const SUM_ONE = 181;
/** The same for the later weights. */
export const WEIGHT_ONE = 128;
/** Values are in hundredths of a man. */
export const MAN = 100;
const SHORT_KING = 130;
const FLYING_KING = 250;

const ROW_BYTES = 2 * WIDTH;
export const WEIGHTS = memory.data(2 * WEIGHT_COUNT, 64);
const NO_ROW = memory.data(ROW_BYTES, 64);
const PRODUCTS = memory.data(2 * WIDTH, 64);

/** The row of a piece, as one side sees it. */
export function rowOf(viewer: i32, owner: i32, isKing: bool, cell: i32): i32 {
  const seen = viewer === 0 ? cell : 63 - i32(clz(board)) - cell;
  return (2 * (viewer ^ owner) + i32(isKing)) * CELL_COUNT + seen;
}

/** For the side to move. */
export function materialOf(own: Cells, foes: Cells, kings: Cells): i32 {
  const extra = (Gait.of(0, true).flies ? FLYING_KING : SHORT_KING) - MAN;
  return i32(
    MAN * (popcnt(own) - popcnt(foes)) + extra * (popcnt(own & kings) - popcnt(foes & kings)),
  );
}

/** The weights of the first of these pieces, or zeros. */
function rowAt(node: Node, viewer: i32, owner: i32, pieces: Cells): usize {
  const isKing = (node.kings & pieces & (0 - pieces)) !== 0;
  return pieces ? WEIGHTS + ROW_BYTES * rowOf(viewer, owner, isKing, firstOf(pieces)) : NO_ROW;
}

function exchange(out: usize, sums: usize, added: usize, removed: usize): void {
  for (let at = 0; at < ROW_BYTES; at += 32) {
    const low = i16x8.sub(v128.load(added + at), v128.load(removed + at));
    const high = i16x8.sub(v128.load(added + at, 16), v128.load(removed + at, 16));
    v128.store(out + at, i16x8.add(v128.load(sums + at), low));
    v128.store(out + at, i16x8.add(v128.load(sums + at, 16), high), 16);
  }
}

/** Sums a node from one that is summed, by the pieces in which they differ. */
function sumFrom(known: Node, node: Node): void {
  const crowned = known.kings ^ node.kings;
  let source = known;
  for (let owner = 0; owner < 2; owner++) {
    const before = known.piecesOf(owner);
    const after = node.piecesOf(owner);
    let added = after & (~before | crowned);
    let removed = before & (~after | crowned);
    for (; added | removed; added &= added - 1, removed &= removed - 1) {
      for (let viewer = 0; viewer < 2; viewer++) {
        const plus = rowAt(node, viewer, owner, added);
        exchange(
          node.sums(viewer),
          source.sums(viewer),
          plus,
          rowAt(known, viewer, owner, removed),
        );
      }
      source = node;
    }
  }
  if (source !== node) memory.copy(node.sums(0), known.sums(0), 2 * ROW_BYTES);
  node.isSummed = true;
}

/** A node with a single move is passed over, since no other line needs its sums. */
function sum(node: Node): void {
  let known = node.plus(-1);
  while (!known.isSummed && known.moveCount === 1) known = known.plus(-1);
  if (!known.isSummed) sum(known);
  sumFrom(known, node);
}

/** Sums the first node of a line. It uses the next node as an empty board. */
export function sumAfresh(root: Node): void {
  const empty = root.plus(1);
  empty.set(0, 0, 0, 0);
  for (let viewer = 0; viewer < 2; viewer++)
    memory.copy(empty.sums(viewer), WEIGHTS + (ROWS - 1) * ROW_BYTES, ROW_BYTES);
  sumFrom(empty, root);
}

function clipped(at: usize): v128 {
  return i16x8.min_s(i16x8.max_s(v128.load(at), i16x8.splat(0)), i16x8.splat(i16(SUM_ONE)));
}

/** Multiplies the two halves of one side's sums. It returns a bit for each pair of products that is not 0. */
function multiply(out: usize, sums: usize): u64 {
  let active: u64 = 0;
  for (let at = 0; at < WIDTH; at += 16) {
    const products = i16x8.mul(clipped(sums + at), clipped(sums + WIDTH + at));
    v128.store(out + at, products);
    active |= u64(i32x4.bitmask(i32x4.gt_s(products, i32x4.splat(0)))) << (at >> 2);
  }
  return active;
}

/** What four hidden numbers add to the output. */
function outputOf(sums: v128, first: i32): v128 {
  const biases = v128.load16x4_s(WEIGHTS + 2 * (BIASES_START + first));
  const hidden = i32x4.add(sums, i32x4.mul(biases, i32x4.splat(SUM_ONE * SUM_ONE)));
  return f32x4.mul(
    f32x4.convert_i32x4_s(i32x4.max_s(hidden, i32x4.splat(0))),
    f32x4.convert_i32x4_s(v128.load16x4_s(WEIGHTS + 2 * (OUTPUT_START + first))),
  );
}

/** For the side to move. */
export function evaluate(node: Node): i32 {
  if (!node.isSummed) sum(node);
  let active = multiply(PRODUCTS, node.sums(node.side));
  active |= multiply(PRODUCTS + WIDTH, node.sums(node.side ^ 1)) << (WIDTH / 4);
  let a = i32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  // The hidden weights of two products lie side by side, so one instruction takes both.
  for (; active; active &= active - 1) {
    const pair = usize(ctz(active));
    const inputs = v128.load32_splat(PRODUCTS + 4 * pair);
    const weights = WEIGHTS + 2 * HIDDEN_START + pair * 4 * HIDDEN;
    a = i32x4.add(a, i32x4.dot_i16x8_s(inputs, v128.load(weights)));
    b = i32x4.add(b, i32x4.dot_i16x8_s(inputs, v128.load(weights, 16)));
    c = i32x4.add(c, i32x4.dot_i16x8_s(inputs, v128.load(weights, 32)));
    d = i32x4.add(d, i32x4.dot_i16x8_s(inputs, v128.load(weights, 48)));
  }
  const parts = f32x4.add(
    f32x4.add(outputOf(a, 0), outputOf(b, 4)),
    f32x4.add(outputOf(c, 8), outputOf(d, 12)),
  );
  const correction =
    f32x4.extract_lane(parts, 0) +
    f32x4.extract_lane(parts, 1) +
    (f32x4.extract_lane(parts, 2) + f32x4.extract_lane(parts, 3));
  const unit = f32(MAN) / f32(SUM_ONE * SUM_ONE * WEIGHT_ONE * WEIGHT_ONE);
  return materialOf(node.own, node.foes, node.kings) + i32(correction * unit);
}
