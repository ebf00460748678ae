import { useRef, useState } from 'react';
import type { Reason } from '../../core/sync/api';
import { reasonOf } from './ask';

interface Request {
  /** A second press while the first is under way does nothing. */
  readonly send: (work: () => Promise<unknown>) => void;
  readonly isBusy: boolean;
  /** Why the last one failed. */
  readonly reason: Reason | undefined;
}

/** For a form or a button that asks the server for something. */
export function useRequest(): Request {
  const [state, setState] = useState<Omit<Request, 'send'>>({ isBusy: false, reason: undefined });
  const isUnderWay = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    setState({ isBusy: true, reason: undefined });
    const reason = await work().then(() => undefined, reasonOf);
    isUnderWay.current = false;
    setState({ isBusy: false, reason });
  }
  return { ...state, send: (work) => void run(work) };
}
