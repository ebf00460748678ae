import type { JSX } from 'react';
import { MOST_CLASSES, MOST_PUPILS } from '../../core/school/records';
import { keyOf } from '../../core/school/school';
import { unsentIn } from '../../core/sync/copy';
import { useT } from '../../i18n/language';
import { useStore } from '../../state/school/store';
import { useIsSignedOut } from '../../state/sync/account';
import { useStatus } from '../../state/sync/status';
import { Alert } from '../../ui/controls/messages';

const MOST_NAMED = 3;

/** Whether the server has all of a teacher's changes, and what it would not take. */
export function SyncStatus(): JSX.Element {
  const t = useT();
  const { trouble, isLoading, refusals } = useStatus();
  const { school, bases } = useStore();
  const isSignedOut = useIsSignedOut();
  const unsent = unsentIn({ school, bases });
  const refused = unsent.flatMap((record) => refusals.get(keyOf(record)) ?? []);
  const state = trouble
    ? unsent.length > 0
      ? 'waiting'
      : 'cut'
    : isLoading
      ? 'loading'
      : unsent.length > 0
        ? 'sending'
        : 'safe';
  return (
    <>
      {(refused.length === 0 || state !== 'sending') && (
        <p className="muted" data-needed data-sync={state}>
          {t(isSignedOut ? 'server.signed-out' : `sync.${state}`)}
        </p>
      )}
      {refused.slice(0, MOST_NAMED).map(({ record, objection }) => (
        <Alert key={keyOf(record)}>
          {t(`sync.${objection}`, {
            name: ('name' in record && record.name) || t('sync.something'),
            classes: MOST_CLASSES,
            pupils: MOST_PUPILS,
          })}
        </Alert>
      ))}
    </>
  );
}
