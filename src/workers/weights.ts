import type { Position } from '../core/board/position';
import { trainedFor, type Weights } from '../core/player/learnt';
import { parseWeightsFile } from '../core/tasks/weights-file';
import { awaited, type Job } from './job';

const ADDRESSES = import.meta.glob<string>('../core/player/weights/*.txt', {
  eager: true,
  query: '?url',
  import: 'default',
});

const loaded = new Map<string, Weights>();

export async function downloadWeights(address: string): Promise<Int16Array> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new DOMException(address, 'NetworkError');
  return parseWeightsFile(await response.text());
}

/** The learnt weights for a position's rules, where there are some. */
export function* weightsFor(position: Position): Job<Weights | undefined, undefined> {
  const trained = trainedFor(position);
  const address = ADDRESSES[`../core/player/weights/${trained}.txt`];
  if (trained && !loaded.has(trained))
    loaded.set(trained, yield* awaited(downloadWeights(address!)));
  return trained && loaded.get(trained);
}
