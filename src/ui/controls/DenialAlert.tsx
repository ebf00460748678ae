import type { JSX } from 'react';
import { SERVER_LIMITS, type Reason } from '../../core/sync/api';
import { useT } from '../../i18n/language';
import { Alert } from './messages';

export function DenialAlert({ reason }: { reason: Reason | undefined }): JSX.Element | undefined {
  const t = useT();
  return reason && <Alert>{t(`server.${reason}`, SERVER_LIMITS)}</Alert>;
}
