import { useEffect, useState, type JSX } from 'react';
import { useT, withWords } from '../../i18n/language';
import { navigate, useAddress } from '../../state/address';
import { dismissTopic, notify } from '../../state/notices';
import { HeaderButton } from '../../ui/controls/Button';
import { isTextField } from '../../ui/controls/focus';
import { mainLane } from '../../workers/lane';
import { lazyPart } from '../../ui/controls/lazy-part';
import { loneHash, mayBeMarked, readFiles, readingOf, type Offer } from './offer';

const ImportDialog = lazyPart(() => import('./ImportDialog'));

/** Longer text is read in the dialog, which shows progress. */
const MOST_OPENED_AT_ONCE = 20_000;

/** Whether an offer was one clean position or link, which then opens without a word. */
async function opensAtOnce([offer, ...others]: readonly Offer[]): Promise<boolean> {
  if (
    !offer ||
    others.length > 0 ||
    offer.legacy ||
    offer.text.length > MOST_OPENED_AT_ONCE ||
    document.querySelector('dialog[open]')
  )
    return false;
  // If the worker fails, the dialog keeps the text and says so.
  const [imported] = await mainLane.run('importTexts', [[readingOf(offer)]]).catch(() => []);
  const isClean =
    imported &&
    !imported.told &&
    Object.values(imported.complaints).every(({ count }) => count === 0);
  const hash = isClean && loneHash(imported);
  if (hash) navigate(hash);
  return !!hash;
}

/** Whether the offers were answers to `dama/4`, which are then marked. Few are, so the reader loads late. */
async function opensMarking(offers: readonly Offer[]): Promise<boolean> {
  if (!mayBeMarked(offers) || document.querySelector('dialog[open]')) return false;
  const marking = (await withWords(import('./marking')).catch(() => undefined))?.markingOf(offers);
  if (marking?.isSure) marking.open();
  return !!marking?.isSure;
}

const allowDrop = (event: DragEvent): void => event.preventDefault();

/** The way in: this button, a paste anywhere, or a dropped file. */
export function ImportButton(): JSX.Element {
  const t = useT();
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
      const [file] = files;
      const text = data?.getData('text/plain') ?? '';
      if (!file && (isTextField(event.target) || !text)) return;
      event.preventDefault();
      // A word processor puts a picture of the text on the clipboard beside the text.
      const offers =
        file && !(text && file.type.startsWith('image/'))
          ? await readFiles(files)
          : [{ text, name: '' }];
      if (await opensMarking(offers)) return;
      if (await opensAtOnce(offers)) return;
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
