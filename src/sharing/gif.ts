import { easeInOut } from 'framer-motion';
import type { Scene } from '../ui/board/scene';
import { HOP_MILLISECONDS } from '../ui/player/speed';
import { Lane } from '../workers/lane';
import { paint } from './pictures';

const SCALE = 0.75;
const FRAMES_PER_HOP = 14;
/** Longer routes get fewer frames a hop, down to one. */
const MOST_FRAMES = 400;
const PAUSE = { landing: 300, ends: 1500 };

export const hopsOf = ({ journey }: Scene): number => (journey?.path.length ?? 1) - 1;

/**
 * The journeys of some scenes, one after another. Only a page can paint SVG, a frame at a time. The
 * costly part, encoding, runs in a worker.
 */
export async function makeGif(
  film: readonly Scene[],
  title: string,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Blob> {
  const hops = film.flatMap((scene) =>
    Array.from({ length: hopsOf(scene) }, (_, made) => ({ scene, made })),
  );
  const perHop = Math.max(1, Math.min(FRAMES_PER_HOP, Math.floor(MOST_FRAMES / hops.length)));
  const frameCount = hops.length * perHop;

  /** A whole number of hops shows the end of the last of them. */
  async function pixelsAt(progress: number): Promise<ImageData> {
    const index = Math.max(0, Math.ceil(progress) - 1);
    const { scene, made } = hops[index]!;
    const own = made + progress - index;
    const context = await paint(
      {
        scene: { ...scene, journey: { ...scene.journey!, at: Math.ceil(own) } },
        title,
        progress: own,
      },
      SCALE,
    );
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  }

  const lane = new Lane();
  try {
    // A capture brings colours of its own.
    const capture = hops.findLastIndex(({ scene }) => scene.journey!.taken.length > 0) + 1;
    const samples = await Promise.all(
      [0, capture, hops.length].map(async (at) => (await pixelsAt(at)).data),
    );
    const sample = new Uint8ClampedArray(samples.length * samples[0]!.length);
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
            ? Math.max(PAUSE.landing, HOP_MILLISECONDS / perHop)
            : HOP_MILLISECONDS / perHop;
      await lane.run('addGifFrame', [{ pixels, width, height, milliseconds }], { signal });
      onProgress(frame / frameCount);
    }
    return new Blob([await lane.run('finishGif', [], { signal })], { type: 'image/gif' });
  } finally {
    lane.close();
  }
}
