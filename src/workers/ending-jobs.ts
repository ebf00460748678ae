import type { Position } from '../core/board/position';
import { appraise, isExact, type Appraisal } from '../core/endings/appraisal';
import { Oracle, TABLET } from '../core/endings/oracle';
import { perfectMove } from '../core/endings/perfect-play';
import { TablePlan, wholePlan, type Cost } from '../core/endings/table-plan';
import { secondsLeft } from '../core/endings/store';
import type { Character } from '../core/player/cast';
import { moveOf } from '../core/player/characters';
import type { Move } from '../core/rules/moves';
import { clearTables, MOST_KEPT_MEGABYTES } from '../state/storage/kept-tables';
import { deviceStore as store } from './device-store';
import { awaited, reporting, type Job } from './job';
import { weightsFor } from './weights';

const UNASKED_SECONDS = 3;
const OFFERED: Cost = { seconds: 600, megabytes: MOST_KEPT_MEGABYTES };
const SEARCH_EFFORT = 300;
const SEARCH_MEGABYTES = 64;

/** Level 4 builds these as it plays, for so long a move, and searches until they are ready. */
const SPARRING: Cost = { ...OFFERED, seconds: 60 };
const SPARRING_MILLISECONDS = 8000;

export interface EndingReport {
  readonly appraisal: Appraisal;
  /** It comes from the position's own tables, so every value is known. */
  readonly isWhole: boolean;
  /** What it would take to build those, where they are too slow to build unasked and would add something. */
  readonly offer: Cost | undefined;
}

/** Reports the share of the tables that is built. */
export function* appraiseEnding(
  position: Position,
  isAsked: boolean,
): Job<EndingReport, number | undefined> {
  const own = wholePlan(position, OFFERED);
  if (own) yield* store.load(own);
  const cost = own && { seconds: secondsLeft(own, store), megabytes: own.tableMegabytes };
  // Were the rest judged by the same measure, a second visit could build what the first only offered.
  const isQuick =
    own && cost && (own.cost.seconds <= UNASKED_SECONDS || cost.seconds <= TABLET.seconds);
  const isWhole = !!own && (isAsked || !!isQuick);
  const plan = isWhole ? own : new TablePlan(position, TABLET);
  yield* store.load(plan);
  const oracle = new Oracle((yield* store.build(plan))!, SEARCH_MEGABYTES);
  const appraisal = yield* reporting(appraise(oracle, position, SEARCH_EFFORT), () => undefined);
  return { appraisal, isWhole, offer: isExact(appraisal) ? undefined : cost };
}

export function* chooseMove(
  history: readonly Position[],
  who: Character,
  seed: string,
): Job<Move | undefined, number | undefined> {
  const weights = who === 'owl' ? yield* weightsFor(history.at(-1)!) : undefined;
  const plan = who === 'owl' && wholePlan(history.at(-1)!, SPARRING);
  if (plan) yield* store.load(plan);
  const tablebase = plan && (yield* store.build(plan, performance.now() + SPARRING_MILLISECONDS));
  return yield* reporting(
    tablebase
      ? perfectMove(new Oracle(tablebase), history, { seed, weights })
      : moveOf(who, history, { seed, weights }),
    () => undefined,
  );
}

export function* forgetTables(): Job<void, undefined> {
  store.trim(0);
  yield* awaited(clearTables());
}
