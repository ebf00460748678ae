import { useMemo } from 'react';
import { squareName, squarePair } from '../core/board/square';
import type { SquareWriter } from '../core/notation/squares';
import { useT } from '../i18n/language';
import type { Translate } from '../i18n/translate';
import { useSettings } from '../state/storage/settings';

/** How the user has chosen to read a chess board's squares. */
export interface Lettering {
  readonly t: Translate;
  readonly write: SquareWriter;
  readonly coordinates: 'letters' | 'pairs';
}

export function useLettering(): Lettering {
  const t = useT();
  const asPairs = useSettings(({ coordinates }) => coordinates === 'pairs');
  return useMemo(
    () =>
      asPairs
        ? { t, write: squarePair, coordinates: 'pairs' }
        : { t, write: squareName, coordinates: 'letters' },
    [t, asPairs],
  );
}
