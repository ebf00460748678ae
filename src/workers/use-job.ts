import { startTransition, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { shallow } from 'zustand/shallow';
import { useFailures } from '../state/messages/failures';
import { mainLane, type ArgsOf, type JobName, type ProgressOf, type ResultOf } from './lane';
import type { Foresight } from './look-ahead-jobs';

export type JobStatus = 'idle' | 'running' | 'stopped' | 'done' | 'failed';

export interface JobControls {
  readonly status: JobStatus;
  /** It has outlasted a blink, so it is worth showing that work goes on. */
  readonly isLong: boolean;
  readonly stop: () => void;
  readonly keepGoing: () => void;
}

export interface JobState<Name extends JobName> extends JobControls {
  readonly result: ResultOf<Name> | undefined;
  readonly progress: ProgressOf<Name> | undefined;
}

const LONG = 250;
const REPORT_EVERY = 120;
/** Then the job stops, until someone asks it to keep going. */
const TIME_LIMIT = 10_000;
/** These have an end in sight, and show how near it is. */
const UNLIMITED: readonly JobName[] = [
  'importTexts',
  'review',
  'secondTries',
  'findShots',
  'prepareAll',
  'verifyAll',
  'haveGoals',
  'planFor',
  'raceOf',
  'milestonesOf',
  'appraiseEnding',
  'chooseMove',
  'morePuzzle',
  'candidates',
  'habitsIn',
];

/** One job from its start to its end, as state that React can show. */
class Run<Name extends JobName> {
  readonly first: JobState<Name>;
  private state: JobState<Name>;
  private onChange: ((state: JobState<Name>) => void) | undefined;
  private resume: (() => void) | undefined;
  private since = 0;

  constructor(
    private readonly name: Name,
    private readonly args: ArgsOf<Name> | undefined,
  ) {
    this.first = this.state = {
      status: args ? 'running' : 'idle',
      isLong: false,
      result: undefined,
      progress: undefined,
      stop: () => this.state.status === 'running' && this.update({ status: 'stopped' }),
      keepGoing: () => {
        this.since = performance.now();
        if (this.state.status === 'stopped') this.update({ status: 'running' });
        this.resume?.();
      },
    };
  }

  /** Returns the way to cancel it. */
  start(onChange: (state: JobState<Name>) => void): (() => void) | undefined {
    if (!this.args) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    this.onChange = onChange;
    this.since = performance.now();
    let reportedAt = -Infinity;

    const onSlice = async (progress: ProgressOf<Name> | undefined): Promise<void> => {
      const now = performance.now();
      if (now - this.since > TIME_LIMIT && !UNLIMITED.includes(this.name)) this.state.stop();
      if (now - reportedAt > REPORT_EVERY) {
        reportedAt = now;
        const isLong = this.state.isLong || now - this.since > LONG;
        // Progress is never urgent, so React may spread its work over several tasks.
        startTransition(() => this.update({ progress, isLong }));
      }
      if (this.state.status === 'stopped')
        await new Promise<void>((resolve) => (this.resume = resolve));
    };
    mainLane.run(this.name, this.args, { signal, onSlice }).then(
      (result) => this.update({ status: 'done', result }),
      () => signal.aborted || this.update({ status: 'failed' }),
    );
    return () => {
      this.onChange = undefined;
      controller.abort();
      this.resume?.();
    };
  }

  private update(change: Partial<JobState<Name>>): void {
    this.state = { ...this.state, ...change };
    this.onChange?.(this.state);
  }
}

/** Runs a job whenever its arguments change. An answer to earlier arguments is never returned. */
export function useJob<Name extends JobName>(
  name: Name,
  args: ArgsOf<Name> | undefined,
): JobState<Name> {
  const [kept, keep] = useState(args);
  const current = shallow(kept, args) ? kept : args;
  if (current !== kept) keep(current);
  const [serial, restart] = useState(0);
  const run = useMemo(() => ({ serial, run: new Run(name, current) }), [name, current, serial]).run;
  const [shown, show] = useState({ run, state: run.first });
  useEffect(() => run.start((state) => show({ run, state })), [run]);
  // A render must see only what React was told. It drops the effects of one in which no state
  // changed, and a result that was first seen there would never be acted on.
  const state = shown.run === run ? shown.state : run.first;
  useRetry(state.status, () => restart(serial + 1));
  return state;
}

/** Starts failed work again when the user asks for that, where the failure is shown. */
export function useRetry(status: JobStatus, restart: () => void): void {
  const onRetry = useEffectEvent(() => status === 'failed' && restart());
  useEffect(
    () => useFailures.subscribe(({ retries }, before) => retries !== before.retries && onRetry()),
    [],
  );
}

/** A result, or while the next is on its way, the last one about the same subject. */
export function useLatest<Value>(value: Value | undefined, subject: unknown): Value | undefined {
  const [kept, keep] = useState({ value, subject });
  if (value !== undefined && (value !== kept.value || subject !== kept.subject))
    keep({ value, subject });
  return value ?? (kept.subject === subject ? kept.value : undefined);
}

/** A look-ahead under way or done, with the most that it knows. */
export interface Foreseen {
  readonly job: JobControls;
  readonly foresight: Foresight | undefined;
}
