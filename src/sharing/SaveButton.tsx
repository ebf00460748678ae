import { Suspense, useState, type JSX } from 'react';
import type { SetItem } from '../core/sets/exhibit';
import { lazyWithWords, useT } from '../i18n/language';
import { Button } from '../ui/controls/Button';
import type { SaveDialogProps } from './SaveDialog';

const SaveDialog = lazyWithWords(() => import('./SaveDialog'));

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
      <Suspense>
        {saving && <SaveDialog {...rest} entries={saving} onClose={() => setSaving(undefined)} />}
      </Suspense>
    </>
  );
}
