import { useSyncExternalStore } from 'react';
import { dayOf } from '../stream';

function onReturn(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** A tablet often sleeps through the night with the page open. */
export const useToday = (): number => useSyncExternalStore(onReturn, () => dayOf(new Date()));
