import type { Position } from '../core/board/position';
import { trainedFor, type Weights } from '../core/player/learnt';
import { parseWeightsFile } from '../core/player/weights-file';
import { awaited, type Job } from './job';

const ADDRESSES = import.meta.glob<string>('../core/player/weights/*.txt', {
  eager: true,
  query: '?url',
  import: 'default',
});

const loaded = new Map<string, Weights>();

async function download(name: string): Promise<Weights> {
  const response = await fetch(ADDRESSES[`../core/player/weights/${name}.txt`]!);
  if (!response.ok) throw new Error(`${response.status} for the weights of ${name}`);
  return parseWeightsFile(await response.text());
}

/** The learnt weights for a position's rules, where there are some. */
export function* weightsFor(position: Position): Job<Weights | undefined, undefined> {
  const trained = trainedFor(position);
  if (trained && !loaded.has(trained)) loaded.set(trained, yield* awaited(download(trained)));
  return trained && loaded.get(trained);
}
