import { useEffect, useState, type JSX } from 'react';
import { useT, withWords } from '../../i18n/language';
import { navigate, useAddress } from '../../state/routing/address';
import { reportFailure } from '../../state/messages/failures';
import { dismissTopic, notify } from '../../state/messages/notices';
import { closePictures, usePictures } from '../../state/pictures';
import { HeaderButton } from '../../ui/controls/Button';
import { isTextField } from '../../ui/controls/focus';
import { lazyPart } from '../../ui/controls/lazy-part';
import type { Offer } from './offer';

const ImportDialog = lazyPart(() => import('./ImportDialog'));

const PictureDialog = lazyPart(() => import('./pictures/PictureDialog'));

const allowDrop = (event: DragEvent): void => event.preventDefault();

/** The way in: this button, a paste anywhere, or a dropped file. */
export function ImportButton(): JSX.Element {
  const t = useT();
  const pictures = usePictures(({ offered }) => offered);
  const [shown, show] = useState<{ offers: readonly Offer[]; serial: number }>();
  /** While a game from a file's list is open, the address at which that list was shown. */
  const [listedAt, setListedAt] = useState<string>();
  useEffect(
    () =>
      useAddress.subscribe(({ hash, how }) => !how && hash === listedAt && setListedAt(undefined)),
    [listedAt],
  );

  function openGame(hash: string): void {
    setListedAt(useAddress.getState().hash);
    navigate(hash);
    notify({
      topic: 'list',
      text: t('app.listKept'),
      action: { label: t('app.toList'), run: () => setListedAt(undefined) },
    });
  }

  useEffect(() => {
    async function receive(event: Event, data: DataTransfer | null): Promise<void> {
      const files = [...(data?.files ?? [])];
      const text = data?.getData('text/plain') ?? '';
      if (files.length === 0 && (isTextField(event.target) || !text)) return;
      event.preventDefault();
      const arrival = await withWords(import('./arrival')).catch(() => reportFailure('load'));
      const offers = await arrival?.openOrOffer(files, text);
      if (!offers) return;
      show({ offers, serial: event.timeStamp });
      setListedAt(undefined);
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('paste', (event) => void receive(event, event.clipboardData), { signal });
    // A link that is dragged within the page is nothing to import.
    let isOwnDrag = false;
    addEventListener('dragstart', () => (isOwnDrag = true), { signal });
    addEventListener('dragend', () => (isOwnDrag = false), { signal });
    addEventListener(
      'drop',
      (event) =>
        isOwnDrag
          ? isTextField(event.target) || event.preventDefault()
          : void receive(event, event.dataTransfer),
      { signal },
    );
    addEventListener('dragover', allowDrop, { signal });
    return () => listening.abort();
  }, []);

  return (
    <>
      <HeaderButton
        icon="import"
        label={t('action.import')}
        onClick={() => {
          dismissTopic('list');
          setListedAt(undefined);
          show(shown ?? { offers: [{ text: '', name: '' }], serial: 0 });
        }}
      />

      {pictures && (
        <PictureDialog key={pictures.serial} offered={pictures} onClose={closePictures} />
      )}
      {shown && (
        <ImportDialog
          key={shown.serial}
          offers={shown.offers}
          isAway={listedAt !== undefined}
          onOpenGame={openGame}
          onClose={() => show(undefined)}
        />
      )}
    </>
  );
}
