import type { JSX } from 'react';
import { useT } from '../../i18n/language';
import {
  clearFailure,
  retryJobs,
  useFailures,
  type FailureKind,
} from '../../state/messages/failures';
import { Button, IconButton } from './Button';
import styles from './Failures.module.css';

const reload = (): void => location.reload();

/** A script that once failed to load is not fetched again until the page is. */
const REMEDIES: Partial<
  Record<FailureKind, { label: 'failure.retry' | 'app.reload'; run: () => void }>
> = {
  worker: { label: 'failure.retry', run: retryJobs },
  job: { label: 'failure.retry', run: retryJobs },
  language: { label: 'app.reload', run: reload },
  load: { label: 'app.reload', run: reload },
  app: { label: 'app.reload', run: reload },
};

/** Every failure is shown here: over the page, or inside the dialog that covers it. */
export function Failures(): JSX.Element {
  const t = useT();
  const shown = useFailures((failures) => failures.shown);
  return (
    <div className={styles.failures} data-failures>
      {shown.map(({ kind, detail }) => (
        <div key={kind} role="alert" className="alert spread quiet">
          <span>
            {t(`failure.${kind}`)} {detail && <small className="code">{detail}</small>}
          </span>
          {REMEDIES[kind] && (
            <Button onClick={REMEDIES[kind].run}>{t(REMEDIES[kind].label)}</Button>
          )}
          <IconButton icon="close" label={t('action.dismiss')} onClick={() => clearFailure(kind)} />
        </div>
      ))}
    </div>
  );
}
