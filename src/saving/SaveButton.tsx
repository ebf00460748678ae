import { useState, type JSX } from 'react';
import type { SetItem } from '../core/sets/exhibit';
import { useT } from '../i18n/language';
import { Button } from '../ui/controls/Button';
import { lazyPart } from '../ui/controls/lazy-part';
import type { SaveDialogProps } from './SaveDialog';

const SaveDialog = lazyPart(() => import('./SaveDialog'));

interface SaveButtonProps extends Omit<SaveDialogProps, 'entries' | 'onClose'> {
  /** Asked for when the dialog opens. */
  readonly entries: () => readonly SetItem[];
  readonly label?: string;
}

export function SaveButton({ entries, label, ...rest }: SaveButtonProps): JSX.Element {
  const t = useT();
  const [saving, setSaving] = useState<readonly SetItem[]>();
  return (
    <>
      <Button onClick={() => setSaving(entries())}>{label ?? t('action.save')}</Button>

      {saving && <SaveDialog {...rest} entries={saving} onClose={() => setSaving(undefined)} />}
    </>
  );
}
