import { Oracle } from '../core/endings/oracle';
import { perfectMove } from '../core/endings/perfect-play';
import { wholePlan } from '../core/endings/table-plan';
import { tablebaseFor } from '../core/endings/store';
import { HISTORY_PLIES } from '../core/lookahead/draw-watch';
import { routeJson } from '../core/notation/json';
import { bundledWeights } from '../core/player/bundled';
import { chooseMove, USUAL_MILLISECONDS, type Level } from '../core/player/sparring';
import { parseWhole } from '../core/problem';
import { finish, runFor } from '../core/tasks/task';
import { checkedAmount, checkedList, checkedObject } from './arguments';
import { checked } from './checked';
import { corePosition } from './convert';
import { DamaError } from './error';
import type { Position, Route } from './positions.js';
import { sharedStore } from './tables';

export interface BestMoveOptions {
  /** From 1 to 4, which is the default. */
  readonly level?: 1 | 2 | 3 | 4;
  /** 900 by default. Level 4 uses them all, unless it sees the end. */
  readonly milliseconds?: number;
  /** Decides between moves that seem as good. */
  readonly seed?: string | number;
}

const LEVELS: readonly Level[] = [1, 2, 3, 4];
/** Level 4 plays from ending tables where they take this share of its time at most. */
const FOR_TABLES = 0.4;
const TABLE_MEGABYTES = 256;

/** The sparring partner's move in the last of a game's positions, or null if there is none. */
export function bestMove(
  positions: readonly (Position | string)[],
  options: BestMoveOptions = {},
): Route | null {
  const began = performance.now();
  const {
    level: asked = 4,
    milliseconds = USUAL_MILLISECONDS,
    seed = '',
  } = checkedObject(options, 'options');
  const level = LEVELS[checked(() => parseWhole(asked, 1, LEVELS.length, 'level')) - 1]!;
  const allowed = checkedAmount(milliseconds, 'milliseconds');
  if (level === 4 && allowed === Infinity)
    throw new DamaError('bad-argument', 'milliseconds must be finite at level 4.');
  const history = checkedList(positions, 'positions').slice(-HISTORY_PLIES).map(corePosition);
  const position = history.at(-1);
  if (
    !position ||
    history.some(({ rules, size }) => rules !== position.rules || size !== position.size)
  )
    throw new DamaError('bad-argument', 'positions must be one or more, of one rule set and size.');

  const weights = level === 4 ? bundledWeights(position) : undefined;
  const forTables = FOR_TABLES * allowed;
  const plan =
    level === 4 && wholePlan(position, { seconds: forTables / 1000, megabytes: TABLE_MEGABYTES });
  const tables = plan ? runFor(tablebaseFor(plan, sharedStore()), forTables) : undefined;
  const sparring = {
    seed: String(seed),
    weights,
    milliseconds: began + allowed - performance.now(),
  };
  const move = finish(
    tables?.done
      ? perfectMove(new Oracle(tables.value), history, sparring)
      : chooseMove(history, level, sparring),
  );
  return move ? routeJson(move) : null;
}
