import { Floats } from './floats';

/** Keeps a kernel's integers from overflowing. */
const LARGEST: f32 = 3.9;
/** Each step pulls a weight toward 0 by this share of the rate. */
const DECAY: f32 = 0.02;

function blend(old: v128, fresh: v128, share: f32): v128 {
  return f32x4.add(old, f32x4.mul(f32x4.sub(fresh, old), f32x4.splat(share)));
}

/** Gradient descent in which each weight keeps a pace of its own. */
@unmanaged
export class Adam {
  count: i32 = 0;
  gradients: Floats = changetype<Floats>(0);
  means: Floats = changetype<Floats>(0);
  squares: Floats = changetype<Floats>(0);

  static of(count: i32): Adam {
    const adam = changetype<Adam>(heap.alloc(offsetof<Adam>()));
    adam.count = count;
    adam.gradients = Floats.of(count);
    adam.means = Floats.of(count);
    adam.squares = Floats.of(count);
    return adam;
  }

  /** Takes one step, and clears the gradients. */
  descend(weights: Floats, rate: f32): void {
    const means = this.means;
    const squares = this.squares;
    for (let i = 0; i < this.count; i += 4) {
      // The small term keeps unused weights away from the slow numbers next to 0.
      const gradient = f32x4.add(this.gradients.four(i), f32x4.splat(1e-12));
      this.gradients.setFour(i, f32x4.splat(0));
      means.setFour(i, blend(means.four(i), gradient, 0.1));
      squares.setFour(i, blend(squares.four(i), f32x4.mul(gradient, gradient), 0.005));
      const step = f32x4.div(
        means.four(i),
        f32x4.sqrt(f32x4.add(squares.four(i), f32x4.splat(1e-6))),
      );
      const pull = f32x4.add(step, f32x4.mul(weights.four(i), f32x4.splat(DECAY)));
      const moved = f32x4.sub(weights.four(i), f32x4.mul(pull, f32x4.splat(rate)));
      weights.setFour(
        i,
        f32x4.pmin(f32x4.pmax(moved, f32x4.splat(-LARGEST)), f32x4.splat(LARGEST)),
      );
    }
  }
}
