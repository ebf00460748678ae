import { endsOf, type MoveList, type Packed } from './move-list';

const MERIT_BITS = 11;
const MIX = 0x9e3779b1;
/** A position that the first few moves have not settled seldom is, so the rest stay as they are. */
const CHOSEN_MOVES = 6;

const slotOf = (move: Packed, side: number): number =>
  Math.imul(4 * move + side, MIX) >>> (32 - MERIT_BITS);

/** Guesses which move will settle a position. A wrong guess costs only time. */
export class MoveOrder {
  /** How much each quiet move has settled. Moves may share a slot. */
  private readonly merits = new Int32Array(1 << MERIT_BITS);

  /** Brings the likeliest of the moves from `index` on to that place. */
  choose(list: MoveList, index: number, side: number, favourite: Packed): void {
    const { moves, count } = list;
    if (index >= CHOSEN_MOVES || index === count - 1) return;
    let chosen = index;
    let most = 0;
    for (let i = index; i < count; i++) {
      const move = moves[i]!;
      if (endsOf(move) === favourite) return list.swap(index, i);
      const merit = list.captures ? list.hopCount(i) : this.merits[slotOf(move, side)]!;
      if (i === index || merit > most) {
        most = merit;
        chosen = i;
      }
    }
    list.swap(index, chosen);
  }

  /** The quiet move at `index` settled its position, and those before it did not. */
  reward({ moves }: MoveList, index: number, side: number, depth: number): void {
    const { merits } = this;
    const gain = depth * depth;
    for (let i = 0; i <= index; i++) {
      const slot = slotOf(moves[i]!, side);
      // Each change also lets a share of the old merit fade.
      merits[slot]! +=
        (i === index ? gain : -gain) * 32 - ((merits[slot]! * Math.min(gain, 128)) >> 9);
    }
  }
}
