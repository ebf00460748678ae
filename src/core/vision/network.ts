import code from 'kernel:squares';
import { Kernel, type Variable } from '../tasks/kernel';
import { aligned, moved, PATCH_PIXELS, writeInput, type Patch } from './patches';

/** `src/kernels/squares/index.ts` */
export interface SquaresExports {
  readonly inputsAt: Variable;
  readonly outputsAt: Variable;
  readonly storedAt: Variable;
  readonly weightCount: Variable;
  readonly batch: Variable;
  readonly outputs: Variable;
  takeStored(): void;
  forward(): void;
}

/** What the network makes of one square. */
export interface Guess {
  /** The chances that it holds a piece, and if so that this is a king, and White's. */
  readonly piece: number;
  readonly king: number;
  readonly white: number;
  /** The piece's own colour, from 0 for the board's darkest to 1 for its lightest. */
  readonly lightness: number;
}

export const INPUT_BYTES = 3 * PATCH_PIXELS;

/** One batch of the kernel. The mean of a square's readings in all of them is steadier than any one. */
const VIEWS = [false, true].flatMap((isMirrored) =>
  [
    [0, 0],
    [1, 0],
    [0, 1],
    [-1, -1],
  ].map(([across = 0, down = 0]) => [across, down, isMirrored] as const),
);

/** In log odds. A third of the pieces in training are kings, and about a sixth in books. */
const KINGS_RARITY = 1;

const KERNEL = new Kernel<SquaresExports>(code);

const chanceOf = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** A small convolutional network, which `scripts/train-squares.ts` teaches. */
export class SquareNetwork {
  private readonly kernel = KERNEL.instantiate();

  constructor(weights: Int16Array) {
    const { kernel } = this;
    new Int16Array(kernel.memory.buffer, kernel.storedAt.value).set(weights);
    kernel.takeStored();
  }

  /** With `man`, each piece is held against that man of its own side. */
  guess(patches: readonly Patch[], man?: Patch): Guess[] {
    const { kernel } = this;
    const inputs = new Uint8Array(kernel.memory.buffer, kernel.inputsAt.value);
    const outputs = new Float32Array(kernel.memory.buffer, kernel.outputsAt.value);
    return patches.map((patch) => {
      const other = man && aligned(man, patch);
      for (const [i, view] of VIEWS.entries())
        writeInput(
          inputs.subarray(i * INPUT_BYTES),
          moved(patch, ...view),
          other && moved(other, ...view),
        );
      kernel.forward();
      const [piece = 0, king = 0, white = 0, lightness = 0] = [0, 1, 2, 3].map(
        (n) =>
          VIEWS.reduce((sum, _, i) => sum + outputs[i * kernel.outputs.value + n]!, 0) /
          VIEWS.length,
      );
      return {
        piece: chanceOf(piece),
        king: chanceOf(king - KINGS_RARITY),
        white: chanceOf(white),
        lightness,
      };
    });
  }
}
