import { Inquiry, MOST_MEGABYTES, USUAL_SECONDS } from '../core/endings/inquiry';
import { appraisalJson } from '../core/notation/ending-json';
import { parseWhole } from '../core/problem';
import { runFor } from '../core/tasks/task';
import { checkedAmount, checkedObject } from './arguments';
import { checked } from './checked';
import { corePosition } from './convert';
import type { Position, Route } from './positions.js';
import { sharedStore } from './tables';

export interface EndingOptions {
  /** In seconds; 180 by default. */
  readonly timeout?: number;
  /** In megabytes; 512 by default. */
  readonly memory?: number;
}

export interface Worth {
  /** For the side to move, or that makes the move. It is null where nothing is proved. */
  readonly value: 'win' | 'loss' | 'draw' | null;
  /** The moves of both sides to the end. It is null for a draw, and where the shortest way is not known. */
  readonly plies: number | null;
}

export interface Ending extends Position, Worth {
  readonly moves: (Route & Worth)[];
  /** Best play: to the end, or for a few moves of a draw. */
  readonly line: Route[];
  /** The move limit that would stop that line in a game, such as `kings-alone`. */
  readonly limit: string | null;
}

/** The value of a position and of each of its moves, with best play and no move limit. */
export function ending(position: Position | string, options: EndingOptions = {}): Ending {
  const { timeout = USUAL_SECONDS, memory = MOST_MEGABYTES } = checkedObject(options, 'options');
  const seconds = checkedAmount(timeout, 'timeout');
  const megabytes = checked(() => parseWhole(memory, 1, 1_000_000, 'memory'));
  const start = corePosition(position);
  const inquiry = new Inquiry(start, { seconds, megabytes }, sharedStore());
  runFor(inquiry.task, seconds * 1000);
  return appraisalJson(start, inquiry.appraisal);
}
