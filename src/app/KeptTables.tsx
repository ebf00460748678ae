import { useEffect, useState, type JSX } from 'react';
import { useT } from '../i18n/language';
import { keptMegabytes, MOST_KEPT_MEGABYTES } from '../state/storage/kept-tables';
import { Button } from '../ui/controls/Button';
import { useJob } from '../workers/use-job';

/** The room that ending tables take on this device, and the way to free it. */
export function KeptTables(): JSX.Element {
  const t = useT();
  const [megabytes, setMegabytes] = useState<number>();
  const [isClearing, setClearing] = useState(false);
  const { status } = useJob('forgetTables', isClearing ? [] : undefined);
  useEffect(() => {
    if (status === 'running') return;
    setClearing(false);
    void keptMegabytes().then(setMegabytes);
  }, [status]);
  return (
    <section className="stack">
      <h3>{t('tables.title')}</h3>
      <p className="muted" role="status">
        {megabytes === 0 && t('tables.none')}
        {!!megabytes &&
          t('tables.size', {
            megabytes: Math.ceil(10 * megabytes) / 10,
            most: MOST_KEPT_MEGABYTES,
          })}
      </p>
      <div className="row">
        <Button onClick={() => setClearing(true)}>{t('tables.clear')}</Button>
      </div>
    </section>
  );
}
