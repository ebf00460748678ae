/** The player's kernel with what teaches it. Only `scripts/train.ts` loads it. */

export * from '../player';
export { beginLearning, errorOnLast, learn } from './learner';
export { seed } from './random';
export { sampleCount } from './samples';
export { playGame } from './self-play';
