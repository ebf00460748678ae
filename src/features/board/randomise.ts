import { parseEntry } from '../../core/sets/entry';
import { mainLane } from '../../workers/lane';
import { openPosition, positionNow } from './editing';

/** Small boards cannot hold a long capture, so it asks for ever less. */
export async function randomise(): Promise<void> {
  const position = positionNow();
  const { rules, size } = position;
  for (let captures = Math.min(size - 3, 8) + Math.round(Math.random()); captures > 0; captures--) {
    const request = {
      rules,
      size,
      captures,
      count: 1,
      unique: false,
      trap: false,
      seed: String(Math.random()),
    };
    const [found] = (await mainLane.run('puzzles', [{ ...request, theme: 'king-captures' }]))
      .entries;
    if (positionNow() !== position) return;
    if (found) return openPosition(parseEntry(found).position);
  }
}
