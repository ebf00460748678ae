import { makeHash } from '../core/notation/link';
import type { Translate } from '../i18n/translate';
import { navigate } from '../state/routing/address';
import { notifyWithUndo, dismissTopic, notify, type Notice } from '../state/messages/notices';
import type { SavedSet } from '../core/school/records';
import type { Key } from '../core/school/school';
import { dispatch } from '../state/school/store';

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

/** A thing in the bin is known by the first of its keys. */
export function restore(keys: readonly Key[]): void {
  dismissTopic(keys[0]!);
  void dispatch({ kind: 'restore', keys });
}

/** The notice follows the user to other screens. After it has gone, the bin still has the work. */
export function offerUndo(text: string, keys: readonly Key[], afterwards?: () => void): void {
  function undo(): void {
    restore(keys);
    afterwards?.();
  }
  notifyWithUndo(text, undo, { topic: keys[0]!, until: 'closed' });
}

export function deleteWithUndo(...args: Parameters<typeof offerUndo>): void {
  void dispatch({ kind: 'delete', keys: args[1] });
  offerUndo(...args);
}
