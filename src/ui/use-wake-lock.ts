import { useEffect } from 'react';

/** Keeps the screen on, where the browser allows. It takes the lock back whenever the page is hidden. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    function request(): void {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => undefined);
    }
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock?.then((own) => own?.release());
    };
  }, []);
}
