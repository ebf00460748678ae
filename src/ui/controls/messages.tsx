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

interface ProgressProps {
  readonly fraction: number | undefined;
  readonly action: string;
  readonly onAction: () => void;
  readonly children: ReactNode;
}

export function Progress({ fraction, action, onAction, children }: ProgressProps): JSX.Element {
  const t = useT();
  return (
    <div className="working">
      <div>
        {children}
        <progress key={action} aria-label={t('job.progress')} value={fraction} />
      </div>
      <Button onClick={onAction}>{action}</Button>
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
    <Progress
      fraction={fraction ?? (isRunning ? undefined : 0)}
      action={t(isRunning ? 'job.stop' : 'job.keepGoing')}
      onAction={isRunning ? job.stop : job.keepGoing}
    >
      <span className="muted">
        {t(isRunning ? 'job.running' : 'job.stopped')} {children}
      </span>
    </Progress>
  );
}
