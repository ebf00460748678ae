import { Cells } from '../player/rules';

/** A quiet position, and how well the side to move did from there. */
@unmanaged
export class Sample {
  own: Cells = 0;
  foes: Cells = 0;
  kings: Cells = 0;
  side: i32 = 0;
  /** From 0 for a loss to 1 for a win. */
  target: f32 = 0;

  /** They lie in a ring, so a number may be any of the last `KEPT`. */
  @inline static at(number: i32): Sample {
    return changetype<Sample>(RING + usize(number & (KEPT - 1)) * offsetof<Sample>());
  }
}

export const KEPT = 1 << 23;
const RING = heap.alloc(KEPT * offsetof<Sample>());

export let sampleCount = 0;

export function newSample(): Sample {
  return Sample.at(sampleCount++);
}

/** A lead of one man scores 73%. */
export function shareFor(men: f32): f32 {
  return 1 / (1 + Mathf.exp(-men));
}
