import { useEffect } from 'react';
import { withWords } from '../i18n/language';
import { mainLane } from '../workers/lane';
import { SCREENS } from './screens';

/** Time for the font and the first answer, which the offline copy would slow down. */
const HEAD_START = 2000;

let timer: ReturnType<typeof setTimeout> | undefined;

/** Without a connection there is no copy to make. The next visit tries again. */
async function begin(): Promise<void> {
  await mainLane.loading;
  // Or the first Present would leave the projector blank while it loads.
  void SCREENS.present.load?.().catch(() => undefined);
  (await withWords(import('./offline')).catch(() => undefined))?.workOffline();
}

/** It stands after the screen, so that the offline copy is fetched only once that is shown. */
export function OfflineCopy(): undefined {
  useEffect(() => {
    timer ??= setTimeout(() => void begin(), HEAD_START);
  }, []);
}
