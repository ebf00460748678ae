import { sumAfresh } from './network';
import { Move, Node } from './node';
import { after, isInterrupted, resume, SURE_WIN, WIN } from './search';
import { ageTable } from './table';

/** Deepens the search of the root's moves, and keeps the best so far in front. */

/** A depth's value is first looked for this close to that of the last. */
const WINDOW = 20;

/** Of the first move, without the player's liking for it. */
export let bestValue = 0;
/** The last depth at which every move was tried. */
export let depthDone = 0;
/** How many moves have been tried at the next depth. */
let tried = 0;

/** Call it once the root has its position and moves. */
export function begin(): void {
  bestValue = depthDone = tried = 0;
  sumAfresh(Node.at(0));
  ageTable();
}

/** It returns whether it is done. Otherwise it was interrupted, and can be called again. */
export function think(deepest: i32): bool {
  const root = Node.at(0);
  resume();
  for (; depthDone < deepest && WIN - abs(bestValue) > depthDone; depthDone++, tried = 0) {
    for (; tried < root.moveCount; tried++) {
      if (tried === 0) searchFirst(root.move(0));
      else challengeWith(root.move(tried));
      if (isInterrupted) return false;
    }
  }
  return true;
}

function valueOf(move: Move, alpha: i32, beta: i32): i32 {
  return after(Node.at(0), 0, move, depthDone, alpha, beta);
}

function searchFirst(move: Move): void {
  let guess = bestValue;
  for (let width = depthDone >= 3 ? WINDOW : 2 * WIN; ; width *= 4) {
    const alpha = max(-WIN, guess - width);
    const beta = min(WIN, guess + width);
    guess = valueOf(move, alpha, beta);
    if (isInterrupted) return;
    if (guess > alpha && guess < beta) break;
  }
  bestValue = guess;
}

function challengeWith(move: Move): void {
  // No liking puts off a win.
  const least = bestValue + (abs(bestValue) < SURE_WIN ? Node.at(0).move(0).merit - move.merit : 0);
  const bound = valueOf(move, least, least + 1);
  if (isInterrupted || bound <= least) return;
  const value = valueOf(move, least, WIN);
  if (!isInterrupted && value <= least) return;
  for (let i = tried; i > 0; i--) Node.at(0).swap(i, i - 1);
  bestValue = isInterrupted ? bound : value;
  // Time may run out before its value is known, and it is better all the same.
  if (isInterrupted) tried = 0;
}
