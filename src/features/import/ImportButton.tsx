import { lazy, Suspense, useEffect, useState, type JSX } from 'react';
import { useT } from '../../i18n/language';
import { HeaderButton } from '../../ui/controls/Button';
import { isTextField } from '../../ui/controls/use-keys';
import { mainLane } from '../../workers/lane';
import { currentBoard, loneEntry, openEntry, readFile, type Offer } from './offer';

const ImportDialog = lazy(() => import('./ImportDialog'));

/** Longer text is read in the dialog, which shows progress. */
const MOST_OPENED_AT_ONCE = 20_000;

/** Whether an offer was one clean position, which then opens without a word. */
async function opensAtOnce({ text }: Offer): Promise<boolean> {
  if (text.length > MOST_OPENED_AT_ONCE || document.querySelector('dialog[open]')) return false;
  const imported = await mainLane.run('importText', [text, currentBoard()]);
  const entry = imported.skippedCount === 0 && loneEntry(imported);
  if (entry) openEntry(entry);
  return !!entry;
}

const allowDrop = (event: DragEvent): void => event.preventDefault();

/** The way in: this button, a paste anywhere, or a dropped file. */
export function ImportButton(): JSX.Element {
  const t = useT();
  const [shown, show] = useState<{ offer: Offer; serial: number }>();

  useEffect(() => {
    async function receive(event: Event, data: DataTransfer | null): Promise<void> {
      const [file] = data?.files ?? [];
      const text = data?.getData('text/plain') ?? '';
      if (!file && (isTextField(event.target) || !text)) return;
      event.preventDefault();
      // A word processor puts a picture of the text on the clipboard beside the text.
      const offer =
        file && !(text && file.type.startsWith('image/'))
          ? await readFile(file)
          : { text, name: '' };
      if (!(await opensAtOnce(offer))) show({ offer, serial: event.timeStamp });
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('paste', (event) => void receive(event, event.clipboardData), { signal });
    addEventListener('drop', (event) => void receive(event, event.dataTransfer), { signal });
    addEventListener('dragover', allowDrop, { signal });
    return () => listening.abort();
  }, []);

  return (
    <>
      <HeaderButton
        icon="import"
        label={t('action.import')}
        onClick={() => show({ offer: { text: '', name: '' }, serial: 0 })}
      />
      <Suspense>
        {shown && (
          <ImportDialog key={shown.serial} offer={shown.offer} onClose={() => show(undefined)} />
        )}
      </Suspense>
    </>
  );
}
