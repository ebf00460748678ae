import { useState } from 'react';
import { flushSync } from 'react-dom';
import { useWindowEvents } from './use-window-events';

/** For a page that is built otherwise on paper. The browser lays it out as soon as the event is over. */
export function useIsPrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  useWindowEvents(['beforeprint'], () => flushSync(() => setPrinting(true)));
  useWindowEvents(['afterprint'], () => setPrinting(false));
  return isPrinting;
}
