import type { JSX, ReactNode } from 'react';
import { useT } from '../../i18n/language';
import { Button } from './Button';
import { Dialog } from './Dialog';

interface ConfirmProps {
  readonly title: string;
  /** The words on the buttons, where Yes and No would not do. */
  readonly yes?: string;
  readonly no?: string;
  readonly onYes: () => void;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

/** Asks before a step that cannot be undone. The safe answer has the focus. */
export function Confirm({ title, yes, no, onYes, onClose, children }: ConfirmProps): JSX.Element {
  const t = useT();
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div className="row">
        <Button primary data-autofocus onClick={onClose}>
          {no ?? t(yes ? 'action.back' : 'reply.no')}
        </Button>
        <Button onClick={onYes}>{yes ?? t('reply.yes')}</Button>
      </div>
    </Dialog>
  );
}
