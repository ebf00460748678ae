import { verificationJson } from '../core/judge/json';
import { verify as verifyStudy } from '../core/judge/verify';
import { runFor } from '../core/tasks/task';
import { checkedAmount, checkedObject } from './arguments';
import { coreStudy } from './convert';
import { DamaError } from './error';
import type { Position, ReadOptions, Route } from './positions.js';

export interface VerifyOptions extends ReadOptions {
  /** In seconds; 60 by default. */
  readonly timeout?: number;
}

export interface Verified extends Position {
  /** The pupil's. */
  readonly side: 'white' | 'black';
  /** The FEN of the position of the pupil's first move. */
  readonly from: string;
  /** Null where there is nothing to ask. */
  readonly goal: string | null;
  /** Every first move that is taken as right. */
  readonly accepted: Route[];
  /** `ply` counts from 1, and is null for the study as a whole. */
  readonly remarks: {
    readonly kind: 'no-goal' | 'second-solution' | 'unsound' | 'result-differs';
    readonly ply: number | null;
  }[];
}

/** What one study asks of a pupil. It is a position, a game from `readGames`, or its text. */
export function verify(study: Position | string, options: VerifyOptions = {}): Verified {
  const { timeout = 60 } = checkedObject(options, 'options');
  const own = coreStudy(study, options);
  const { done, value } = runFor(verifyStudy(own), checkedAmount(timeout, 'timeout') * 1000);
  if (!done) throw new DamaError('timeout', 'Time ran out before the study was judged.');
  return verificationJson(own.position, value);
}
