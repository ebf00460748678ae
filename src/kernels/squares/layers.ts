import { Floats } from '../shared/floats';
import { addProduct } from './matrix';

/**
 * A convolutional network. Each layer lays every window of its input out as a row, and multiplies
 * those rows by its weights. Pictures lie row by row, with the channels of a pixel side by side.
 *
 *   32×32×3 → 15×15×16 → 7×7×32 → 5×5×48 → 3×3×64 → 64 → 8, of which four are used
 *
 *   the weights: | layer 0's, a row for each number of a window | its biases | layer 1's | … |
 */

/** The squares that are looked at together. */
export const BATCH = 8;
export const SIDE = 32;
export const CHANNELS = 3;
export const OUTPUTS = 8;

@unmanaged
export class Layer {
  /** Of its output. */
  side: i32 = 0;
  channels: i32 = 0;
  window: i32 = 0;
  stride: i32 = 0;
  /** The numbers in a window. */
  depth: i32 = 0;
  /** Where its weights begin. */
  start: i32 = 0;
  windows: Floats = changetype<Floats>(0);
  output: Floats = changetype<Floats>(0);

  /** The input counts as layer -1. */
  @inline static at(number: i32): Layer {
    return changetype<Layer>(LAYERS + (number + 1) * offsetof<Layer>());
  }

  /** Its output's pixels, over the whole batch. */
  @inline get pixels(): i32 {
    return BATCH * this.side * this.side;
  }

  @inline get biasesStart(): i32 {
    return this.start + this.depth * this.channels;
  }

  /** Where the window of one of those pixels begins in the layer before. */
  @inline cornerIn(before: Layer, pixel: i32): i32 {
    const picture = pixel / (this.side * this.side);
    const row = picture * before.side + ((pixel / this.side) % this.side) * this.stride;
    return (row * before.side + (pixel % this.side) * this.stride) * before.channels;
  }
}

const LAYERS = memory.data(8 * offsetof<Layer>(), 4);

export let layerCount = 0;
export let weightCount = 0;

function addLayer(window: i32, stride: i32, channels: i32): void {
  const before = Layer.at(layerCount - 1);
  const layer = Layer.at(layerCount++);
  layer.side = (before.side - window) / stride + 1;
  layer.channels = channels;
  layer.window = window;
  layer.stride = stride;
  layer.depth = window * window * before.channels;
  layer.start = weightCount;
  layer.windows = Floats.of(layer.pixels * layer.depth);
  layer.output = Floats.of(layer.pixels * channels);
  weightCount = layer.biasesStart + channels;
}

Layer.at(-1).side = SIDE;
Layer.at(-1).channels = CHANNELS;
Layer.at(-1).output = Floats.of(BATCH * SIDE * SIDE * CHANNELS);
addLayer(4, 2, 16);
addLayer(3, 2, 32);
addLayer(3, 1, 48);
addLayer(3, 1, 64);
addLayer(3, 1, 64);
addLayer(1, 1, OUTPUTS);

export const weights = Floats.of(weightCount);
/** A byte for each number, with 128 for nothing. */
export const inputsAt = heap.alloc(BATCH * SIDE * SIDE * CHANNELS);

export function forward(): void {
  const input = Layer.at(-1).output;
  for (let i = 0; i < BATCH * SIDE * SIDE * CHANNELS; i++)
    input.set(i, f32(i32(load<u8>(inputsAt + i)) - 128) / 64);
  for (let number = 0; number < layerCount; number++) {
    const layer = Layer.at(number);
    const before = Layer.at(number - 1);
    const run = layer.window * before.channels;
    for (let pixel = 0; pixel < layer.pixels; pixel++) {
      const corner = before.output.from(layer.cornerIn(before, pixel));
      const row = layer.windows.from(pixel * layer.depth);
      for (let y = 0; y < layer.window; y++)
        row.from(y * run).copy(corner.from(y * before.side * before.channels), run);
      layer.output
        .from(pixel * layer.channels)
        .copy(weights.from(layer.biasesStart), layer.channels);
    }
    const own = weights.from(layer.start);
    addProduct(
      layer.output,
      layer.windows,
      layer.depth,
      1,
      own,
      layer.pixels,
      layer.depth,
      layer.channels,
    );
    if (number + 1 === layerCount) return;
    for (let i = 0; i < layer.pixels * layer.channels; i += 4)
      layer.output.setFour(i, f32x4.pmax(layer.output.four(i), f32x4.splat(0)));
  }
}
