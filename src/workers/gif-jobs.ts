import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Task } from '../core/tasks/task';

interface GifFrame {
  readonly pixels: Uint8ClampedArray;
  readonly width: number;
  readonly height: number;
  readonly milliseconds: number;
}

const TRANSPARENT = 255;
const KEEP_PREVIOUS = 1;

let film:
  { encoder: ReturnType<typeof GIFEncoder>; palette: number[][]; shown?: Uint8Array } | undefined;

/** `sample` is a picture with all the colours that the frames will have. */
export function* startGif(sample: Uint8ClampedArray): Task<void> {
  yield;
  film = { encoder: GIFEncoder(), palette: quantize(sample, TRANSPARENT) };
}

export function* addGifFrame({ pixels, width, height, milliseconds }: GifFrame): Task<void> {
  yield;
  const { encoder, palette, shown } = film!;
  const indices = applyPalette(pixels, palette);
  // Pixels that stay the same are left transparent, which makes the file many times smaller.
  const changes = shown
    ? indices.map((index, i) => (index === shown[i] ? TRANSPARENT : index))
    : indices;
  const padded = Array.from({ length: TRANSPARENT + 1 }, (_, i) => palette[i] ?? [0, 0, 0]);
  encoder.writeFrame(changes, width, height, {
    palette: shown ? undefined : padded,
    delay: milliseconds,
    transparent: !!shown,
    transparentIndex: TRANSPARENT,
    dispose: KEEP_PREVIOUS,
  });
  film!.shown = indices;
}

export function* finishGif(): Task<Uint8Array<ArrayBuffer>> {
  yield;
  const { encoder } = film!;
  film = undefined;
  encoder.finish();
  return encoder.bytes();
}
