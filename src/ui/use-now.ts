import { useEffect, useState } from 'react';

/** The time, to ten minutes, and anew when the page comes into view. A laptop often sleeps for days with it open. */
export function useNow(): number {
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const listening = new AbortController();
    const look = (): void => setNow(Date.now());
    document.addEventListener('visibilitychange', look, listening);
    const timer = setInterval(look, 10 * 60_000);
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, []);
  return now;
}
