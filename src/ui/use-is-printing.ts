import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';

/** For a page that is built otherwise on paper. The browser lays it out as soon as the event is over. */
export function useIsPrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const controller = new AbortController();
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), controller);
    addEventListener('afterprint', () => setPrinting(false), controller);
    return () => controller.abort();
  }, []);
  return isPrinting;
}
