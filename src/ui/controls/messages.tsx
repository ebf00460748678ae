import type { JSX, ReactNode } from 'react';
import { useT } from '../../i18n/language';
import type { JobControls } from '../../workers/use-job';
import { Button } from './Button';

export function Alert({ children }: { children: ReactNode }): JSX.Element {
  return (
    <div role="alert" className="alert">
      {children}
    </div>
  );
}

/** Progress with Stop and Keep going, once a job has lasted long enough to need them. */
export function Working({
  job,
  fraction,
  children,
}: {
  job: JobControls;
  fraction?: number;
  children?: ReactNode;
}): JSX.Element | null {
  const t = useT();
  if (job.status === 'failed') return <p className="muted">{t('job.failed')}</p>;
  if (!job.isLong || job.status === 'done') return null;
  const isRunning = job.status === 'running';
  return (
    <div className="working">
      <div>
        <span className="muted">
          {t(isRunning ? 'job.running' : 'job.stopped')} {children}
        </span>
        <progress
          aria-label={t('job.progress')}
          value={fraction ?? (isRunning ? undefined : 0)}
          key={job.status}
        />
      </div>
      <Button onClick={isRunning ? job.stop : job.keepGoing}>
        {t(isRunning ? 'job.stop' : 'job.keepGoing')}
      </Button>
    </div>
  );
}
