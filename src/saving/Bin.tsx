import { useMemo, useState, type JSX } from 'react';
import { BIN_SIZE, binOf, type Item } from '../core/school/bin';
import type { School } from '../core/school/school';
import { useDates, useT } from '../i18n/language';
import { nameOfItem } from '../i18n/school';
import { reportFailure } from '../state/messages/failures';
import { dismissTopic } from '../state/messages/notices';
import { dispatch, schoolNow, useWholeSchool } from '../state/school/store';
import { VERDICTS, withDatabase } from '../state/storage/database';
import { Button } from '../ui/controls/Button';
import { Confirm } from '../ui/controls/Confirm';
import { restore } from './save-notices';

function BinRow({ school, item }: { school: School; item: Item }): JSX.Element {
  const t = useT();
  const { head, keys } = item;
  const date = useDates()(head.deletedAt!);
  const name = nameOfItem(t, school, item);
  const origin =
    head.kind === 'clipping'
      ? t(head.wasReplaced ? 'bin.replaced' : 'bin.position', { name: head.setName, date })
      : t(head.kind === 'set' ? 'bin.set' : 'bin.results', { date });
  return (
    <li className="spread">
      <span className="route-text">
        <span className="user-text">{name}</span> <small className="user-text">{origin}</small>
      </span>
      <Button aria-label={t('bin.restoreIt', { name })} onClick={() => restore(keys)}>
        {t('bin.restore')}
      </Button>
    </li>
  );
}

/** The kept verdicts go too, since they hold pupils' moves. Those that are still needed are made again. */
function emptyBin(): void {
  for (const { keys } of binOf(schoolNow())) dismissTopic(keys[0]!);
  void dispatch({ kind: 'empty-bin' });
  withDatabase((database) => database.clear(VERDICTS)).catch(() => reportFailure('unsaved'));
}

function Empty(): JSX.Element {
  const t = useT();
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t('bin.empty')}</Button>
      {isAsking && (
        <Confirm title={t('bin.empty')} yes={t('bin.erase')} onYes={emptyBin} onClose={close}>
          <p>{t('bin.forGood')}</p>
        </Confirm>
      )}
    </>
  );
}

/** What was deleted or written over, for as long as it can be brought back. */
export function Bin(): JSX.Element | undefined {
  const t = useT();
  const school = useWholeSchool();
  const bin = useMemo(() => binOf(school), [school]);
  const [isOpen, setOpen] = useState(false);
  if (bin.length === 0) return undefined;
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t('bin.title', { count: bin.length })}</summary>
      <div className="stack">
        {isOpen && (
          <ul className="plain-list stack">
            {bin.map((item) => (
              <BinRow key={item.keys[0]} school={school} item={item} />
            ))}
          </ul>
        )}
        <div className="spread wraps">
          <p className="muted">{t('bin.about', { max: BIN_SIZE })}</p>
          <Empty />
        </div>
      </div>{' '}
    </details>
  );
}
