import { useEffect, useState } from 'react';

/** The time at which the page last came into view. A laptop or a tablet often sleeps for days with it open. */
export function useNow(): number {
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener('visibilitychange', () => setNow(Date.now()), listening);
    return () => listening.abort();
  }, []);
  return now;
}
