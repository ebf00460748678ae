import { reportFailure } from '../state/messages/failures';
import { readLocal } from '../state/storage/local-store';
import { useSettings, type Settings } from '../state/storage/settings';

/** A device on which no teacher has changed anything never loads the keeper. */
export function guardAgainstLoss(): void {
  // Whatever screen is open, work that waits here goes to the server.
  if (readLocal('dama.server'))
    import('../state/sync/schedule').then(
      ({ keepInStep }) => keepInStep(),
      () => undefined,
    );
  let keeper: Promise<void> | undefined;
  function keep({ unexportedSince }: Settings): void {
    if (unexportedSince === 0 && readLocal('dama.backup') === undefined) return;
    keeper ??= import('../saving/backup/keeper').then(
      ({ keepBackups }) => keepBackups(),
      () => reportFailure('load'),
    );
  }
  useSettings.subscribe(keep);
  keep(useSettings.getState());
}
