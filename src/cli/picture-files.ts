import { readFile } from 'node:fs/promises';
import { createJimp } from '@jimp/core';
import jpeg from '@jimp/js-jpeg';
import png from '@jimp/js-png';
import { decompressFrame, parseGIF } from 'gifuct-js';
import { imageSize } from 'image-size';
import { problem, Refusal, type Result } from '../core/problem';
import { checkPixels, type Raster } from '../core/vision/raster';

const Jimp = createJimp({ formats: [png, jpeg] });

/** Jimp's own reader refuses the stray bytes that old programs leave at a GIF's end. */
function firstFrameOf(bytes: Buffer): Raster {
  const { frames, gct } = parseGIF(new Uint8Array(bytes).buffer);
  const frame = frames.find((own) => 'image' in own)!;
  const { dims, patch } = decompressFrame(frame, gct, true);
  return { width: dims.width, height: dims.height, data: new Uint8ClampedArray(patch) };
}

export async function pictureIn(path: string): Promise<Result<Raster>> {
  const bytes = await readFile(path).catch(() => undefined);
  if (!bytes) return { problem: problem('no-such-file') };
  try {
    const stated = imageSize(bytes);
    checkPixels(stated);
    if (stated.type === 'gif') return { value: firstFrameOf(bytes) };
    const { bitmap } = await Jimp.fromBuffer(bytes, { 'image/jpeg': { maxMemoryUsageInMB: 2048 } });
    return { value: { ...bitmap, data: new Uint8ClampedArray(bitmap.data) } };
  } catch (error) {
    return { problem: error instanceof Refusal ? error.problem : problem('bad-picture') };
  }
}
