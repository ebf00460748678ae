import { makeHash } from '../core/notation/link';
import type { SetItem } from '../core/sets/exhibit';
import type { Translate } from '../i18n/translate';
import { navigate } from '../state/routing/address';
import { notify, type Notice } from '../state/messages/notices';
import { restore, type Loss } from '../state/shelf/bin';
import type { SavedSet } from '../state/shelf/records';

const openSet = (t: Translate, id: string): Notice['action'] => ({
  label: t('save.open'),
  run: () => navigate(makeHash('sets', { id })),
});

/** Said once storage has answered, so that "Saved" is true. */
export async function announceSaved(
  t: Translate,
  { id, name }: SavedSet,
  saving: Promise<boolean>,
): Promise<void> {
  const isKept = await saving;
  notify({
    topic: 'saved',
    text: isKept ? t('save.done', { name }) : t('save.notKept', { name }),
    action: openSet(t, id),
    lasting: !isKept,
  });
}

/** The notice follows the user to other screens. After it has gone, the bin still has the work. */
export const offerUndo = (
  t: Translate,
  text: string,
  { binId }: Loss,
  afterwards?: () => void,
): void =>
  notify({
    topic: binId,
    text,
    until: 'closed',
    action: {
      label: t('action.undo'),
      run() {
        restore(binId);
        afterwards?.();
      },
    },
  });

export const nameOfEntry = (t: Translate, { title }: SetItem, index: number): string =>
  title || t('sets.numbered', { number: index + 1 });
