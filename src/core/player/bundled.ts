import type { Position } from '../board/position';
import { trainedFor, type Weights } from './learnt';
import { parseWeightsFile } from '../tasks/weights-file';

/** For Node, where they cost no download. The app's worker fetches each when it is needed. */
const FILES = import.meta.glob<string>('./weights/*.txt', {
  eager: true,
  query: '?raw',
  import: 'default',
});

const parsed = new Map<string, Weights>();

export function bundledWeights(position: Position): Weights | undefined {
  const trained = trainedFor(position);
  if (trained && !parsed.has(trained))
    parsed.set(trained, parseWeightsFile(FILES[`./weights/${trained}.txt`]!));
  return trained && parsed.get(trained);
}
