import { easeInOut } from 'framer-motion';
import type { Journey } from '../ui/board/scene';
import { HOP_MILLISECONDS } from '../ui/player/speed';
import { Lane } from '../workers/lane';
import { paint, type Still } from './pictures';

const SCALE = 0.75;
const FRAMES_PER_HOP = 14;
/** Longer routes get fewer frames a hop, down to one. */
const MOST_FRAMES = 400;
const PAUSE = { landing: 300, ends: 1500 };

/** Only a page can paint SVG, a frame at a time. The costly part, encoding, runs in a worker. */
export async function makeGif(
  { scene, title }: Still,
  journey: Journey,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Blob> {
  const hops = journey.path.length - 1;
  const perHop = Math.max(1, Math.min(FRAMES_PER_HOP, Math.floor(MOST_FRAMES / hops)));
  const frameCount = hops * perHop;

  async function pixelsAt(progress: number): Promise<ImageData> {
    const context = await paint(
      { scene: { ...scene, journey: { ...journey, at: Math.ceil(progress) } }, title, progress },
      SCALE,
    );
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  }

  const lane = new Lane();
  try {
    const samples = [(await pixelsAt(0)).data, (await pixelsAt(hops)).data];
    const sample = new Uint8ClampedArray(2 * samples[0]!.length);
    samples.forEach((pixels, i) => sample.set(pixels, i * pixels.length));
    await lane.run('startGif', [sample], { signal });

    for (let frame = 0; frame <= frameCount; frame++) {
      const part = (frame % perHop) / perHop;
      const {
        data: pixels,
        width,
        height,
      } = await pixelsAt(Math.floor(frame / perHop) + easeInOut(part));
      const milliseconds =
        frame % frameCount === 0
          ? PAUSE.ends
          : part === 0
            ? PAUSE.landing
            : HOP_MILLISECONDS / perHop;
      await lane.run('addGifFrame', [{ pixels, width, height, milliseconds }], { signal });
      onProgress(frame / frameCount);
    }
    return new Blob([await lane.run('finishGif', [], { signal })], { type: 'image/gif' });
  } finally {
    lane.close();
  }
}
