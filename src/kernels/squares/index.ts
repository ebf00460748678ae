import { BATCH, Layer, layerCount, OUTPUTS, weightCount, weights } from './layers';

/** The kernel that reads a square of a pictured board, as `core/vision/network.ts` sees it. */

export { forward, inputsAt, weightCount } from './layers';

export const batch = BATCH;
export const outputs = OUTPUTS;
export const outputsAt = changetype<usize>(Layer.at(layerCount - 1).output);

/** A file has the weights as whole multiples of this. */
export const STEP: f32 = 1 / 256.0;
export const storedAt = heap.alloc(2 * weightCount);

export function takeStored(): void {
  for (let i = 0; i < weightCount; i++) weights.set(i, STEP * f32(load<i16>(storedAt + 2 * i)));
}
