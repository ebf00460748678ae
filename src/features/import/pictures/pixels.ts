import { imageSize } from 'image-size';
import { Refusal } from '../../../core/problem';
import { checkPixels, type Raster } from '../../../core/vision/raster';

/** Enough for twelve diagrams on a page, and within what an iPad lets a canvas have. */
export const LONGEST_SIDE = 3000;

/** The pixels of whatever `paint` draws on white paper of this size. */
export async function painted(
  width: number,
  height: number,
  paint: (pen: CanvasRenderingContext2D) => unknown,
): Promise<Raster> {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(width),
    height: Math.ceil(height),
  });
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  await paint(pen);
  const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
  return { width: canvas.width, height: canvas.height, data };
}

export async function pixelsOf(file: File): Promise<Raster> {
  try {
    checkPixels(imageSize(new Uint8Array(await file.arrayBuffer())));
    const image = await createImageBitmap(file);
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    const [width, height] = [scale * image.width, scale * image.height];
    return await painted(width, height, (pen) => {
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(image, 0, 0, width, height);
      image.close();
    });
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('bad-picture');
  }
}
