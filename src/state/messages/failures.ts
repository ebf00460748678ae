import { create } from 'zustand';

export type FailureKind =
  'too-long' | 'worker' | 'job' | 'language' | 'load' | 'app' | 'unsaved' | 'damaged' | 'newer';

interface Failure {
  readonly kind: FailureKind;
  /** An error's own words, for whoever is asked to help. */
  readonly detail?: string | undefined;
}

interface Failures {
  readonly shown: readonly Failure[];
  /** Counts the times that the user asked to try again. Jobs that have failed watch it. */
  readonly retries: number;
}

/** Whatever goes wrong behind a screen comes here, and the app shows it in one place. */
export const useFailures = create<Failures>(() => ({ shown: [], retries: 0 }));

export function reportFailure(kind: FailureKind, error?: unknown): void {
  const detail = error instanceof Error ? error.message.slice(0, 200) : undefined;
  useFailures.setState(({ shown }) => ({
    shown: [...shown.filter((other) => other.kind !== kind), { kind, detail }],
  }));
}

export function clearFailure(kind: FailureKind): void {
  const { shown } = useFailures.getState();
  if (shown.some((other) => other.kind === kind))
    useFailures.setState({ shown: shown.filter((other) => other.kind !== kind) });
}

export function retryJobs(): void {
  clearFailure('worker');
  clearFailure('job');
  useFailures.setState(({ retries }) => ({ retries: retries + 1 }));
}
