import { Analysis, MAX_LOOK_AHEAD } from '../core/lookahead/analysis';
import { outlookJson } from '../core/notation/json';
import { parseWhole } from '../core/problem';
import { runFor } from '../core/tasks/task';
import { checkedAmount, checkedObject } from './arguments';
import { checked } from './checked';
import { corePosition } from './convert';
import type { Position, Route } from './positions.js';

export interface AnalyseOptions {
  /** Without it, the search deepens until a win or a loss is proved, or the time is up. */
  readonly depth?: number;
  /** In seconds; 1 by default, and 60 with a depth. */
  readonly timeout?: number;
}

export interface LookAhead extends Position {
  /** The deepest that was finished. It and `score` are null if none was. */
  readonly depth: number | null;
  /** The material that the side to move gains, a man being 1. */
  readonly score: number | 'win' | 'loss' | null;
  /** Every move with that score. */
  readonly best: Route[];
  readonly line: Route[];
}

/** Looks ahead exactly. When time or memory runs out, `depth` says how far it got. */
export function analyse(position: Position | string, options: AnalyseOptions = {}): LookAhead {
  const { depth: asked, timeout = asked === undefined ? 1 : 60 } = checkedObject(
    options,
    'options',
  );
  const depth = checked(() =>
    asked === undefined ? undefined : parseWhole(asked, 0, MAX_LOOK_AHEAD, 'depth'),
  );
  const analysis = new Analysis(corePosition(position), { depth });
  runFor(analysis.task, checkedAmount(timeout, 'timeout') * 1000);
  return outlookJson(analysis.position, analysis.outlook);
}
