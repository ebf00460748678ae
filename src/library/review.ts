import { mainMoves } from '../core/game/study';
import { reviewJson } from '../core/review/json';
import { reviewGame } from '../core/review/review';
import { runFor } from '../core/tasks/task';
import { checkedAmount, checkedObject } from './arguments';
import { coreStudy } from './convert';
import { DamaError } from './error';
import type { Position, ReadOptions, Route } from './positions.js';

export interface ReviewOptions extends ReadOptions {
  /** In seconds; 60 by default. */
  readonly timeout?: number;
}

export interface Reviewed extends Position {
  readonly remarks: {
    /** From 1. */
    readonly ply: number;
    readonly kind: 'loses-material' | 'missed' | 'allowed' | 'changes-result';
    readonly better: Route;
    /** The other side's answer to the move. Where something was only missed, it begins with `better`. */
    readonly line: Route[];
  }[];
}

/** The mistakes in a game's main line. It is a game from `readGames`, or its text. */
export function review(game: Position | string, options: ReviewOptions = {}): Reviewed {
  const { timeout = 60 } = checkedObject(options, 'options');
  const { position, moves } = coreStudy(game, options);
  const line = mainMoves(moves);
  const milliseconds = checkedAmount(timeout, 'timeout') * 1000;
  const { done, value } = runFor(reviewGame(position, line), milliseconds);
  if (!done) throw new DamaError('timeout', 'Time ran out before the game was reviewed.');
  return reviewJson(position, value);
}
