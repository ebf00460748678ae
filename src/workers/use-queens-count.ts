import { useEffect, useState } from 'react';
import {
  countInPool,
  sharesOf,
  SMALLEST_FOR_POOL,
  totalOf,
  type QueensCount,
  type Share,
  type Subtotal,
} from '../core/queens/count';
import type { QueensQuestion } from '../core/queens/question';
import { Lane, mainLane } from './lane';
import { useRetry, type JobControls, type JobStatus } from './use-job';

interface QueensCounting extends JobControls {
  /** A lower bound until the status is `done`. */
  readonly count: QueensCount;
  /** From 0 to 1. */
  readonly fraction: number;
}

/** What has been counted of one question. Stopping keeps it, so that going on repeats little. */
interface Ledger {
  readonly question: QueensQuestion;
  readonly shares: readonly Share[];
  readonly counted: Map<Share, Subtotal>;
}

const REPORT_EVERY = 150;

const openLedger = (question: QueensQuestion): Ledger => ({
  question,
  shares: sharesOf(question),
  counted: new Map(),
});

async function count(
  { shares, counted }: Ledger,
  lanes: readonly Lane[],
  signal: AbortSignal,
): Promise<void> {
  const counters = lanes.map((lane) => async (share: Share): Promise<void> => {
    counted.set(share, await lane.run('countShare', [share], { signal }));
  });
  await countInPool(
    shares.filter((share) => !counted.has(share)),
    counters,
  );
}

/** Counts on every core. */
export function useQueensCount(question: QueensQuestion): QueensCounting {
  const [state, setState] = useState<{ ledger: Ledger; status: JobStatus; isLong: boolean }>(
    () => ({ ledger: openLedger(question), status: 'running', isLong: false }),
  );
  if (state.ledger.question !== question)
    setState({ ledger: openLedger(question), status: 'running', isLong: false });
  const { ledger, status, isLong } = state;

  useEffect(() => {
    if (status !== 'running') return undefined;
    const controller = new AbortController();
    const update = (change: Partial<typeof state>): void => {
      if (!controller.signal.aborted) setState((old) => ({ ...old, ...change }));
    };
    const pool =
      ledger.question.size < SMALLEST_FOR_POOL
        ? []
        : Array.from({ length: navigator.hardwareConcurrency || 2 }, () => new Lane());
    const timer = setInterval(() => update({ isLong: true }), REPORT_EVERY);
    count(ledger, pool.length > 0 ? pool : [mainLane], controller.signal).then(
      () => update({ status: 'done' }),
      () => update({ status: 'failed' }),
    );
    return () => {
      controller.abort();
      clearInterval(timer);
      for (const lane of pool) lane.close();
    };
  }, [ledger, status]);

  useRetry(status, () => setState({ ...state, status: 'running' }));

  return {
    status,
    isLong,
    count: totalOf(ledger.question, [...ledger.counted.values()]),
    fraction: ledger.counted.size / Math.max(1, ledger.shares.length),
    stop: () => setState({ ...state, status: 'stopped' }),
    keepGoing: () => setState({ ...state, status: 'running' }),
  };
}
