import { useState, type JSX } from 'react';
import { useDates, useT } from '../i18n/language';
import { nameOfEntry } from './save-notices';
import { BIN_SIZE, emptyBin, restore } from '../state/shelf/bin';
import type { Binned } from '../state/shelf/records';
import { useShelf } from '../state/shelf/store';
import { Button } from '../ui/controls/Button';
import { Dialog } from '../ui/controls/Dialog';

function BinRow({ binned }: { binned: Binned }): JSX.Element {
  const t = useT();
  const { id, loss } = binned;
  const date = useDates()(binned.at);
  const whole = binned.loss === 'results' ? binned.name : binned.set.name;
  const name =
    binned.loss === 'results' || loss === 'set'
      ? whole
      : nameOfEntry(t, binned.set.entries[0]!, binned.index);
  return (
    <li className="spread">
      <span className="route-text">
        <span className="user-text">{name}</span>{' '}
        <small className="user-text">{t(`bin.${loss}`, { name: whole, date })}</small>
      </span>
      <Button aria-label={t('bin.restoreIt', { name })} onClick={() => restore(id)}>
        {t('bin.restore')}
      </Button>
    </li>
  );
}

function Empty(): JSX.Element {
  const t = useT();
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t('bin.empty')}</Button>
      {isAsking && (
        <Dialog title={t('bin.empty')} onClose={close}>
          <p>{t('bin.forGood')}</p>
          <div className="row">
            <Button primary onClick={close}>
              {t('action.back')}
            </Button>
            <Button onClick={emptyBin}>{t('bin.erase')}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** What was deleted or written over, for as long as it can be brought back. */
export function Bin(): JSX.Element | undefined {
  const t = useT();
  const bin = useShelf((shelf) => shelf.bin);
  const [isOpen, setOpen] = useState(false);
  if (bin.length === 0) return undefined;
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t('bin.title', { count: bin.length })}</summary>
      <div className="stack">
        {isOpen && (
          <ul className="plain-list stack">
            {bin.map((binned) => (
              <BinRow key={binned.id} binned={binned} />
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
