import { createPortal } from 'react-dom';
import { useId, useLayoutEffect, useRef, type JSX, type ReactNode } from 'react';
import { useT } from '../../i18n/language';
import { showNoticesIn } from '../../state/messages/notices';
import { IconButton } from './Button';
import { Failures } from './Failures';
import { isTextField } from './focus';
import styles from './Dialog.module.css';

/** Open for as long as it is rendered. A field marked `data-autofocus` gets the focus. */
export function Dialog({
  title,
  holdsWork = false,
  onClose,
  children,
}: {
  title: string;
  /** A stray click outside must not throw work away. Typing makes it so too. */
  holdsWork?: boolean;
  onClose: () => void;
  children: ReactNode;
}): JSX.Element {
  const t = useT();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  const wasTypedIn = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => dialog.close();
  }, []);
  useLayoutEffect(() => showNoticesIn(ref.current!), []);

  // Whatever opened it may be hidden, as the header is in a presentation.
  return createPortal(
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      // React hands on the Escape of a dialog that was opened from this one.
      onCancel={({ target }) => target === ref.current && onClose()}
      onInput={({ target }) => (wasTypedIn.current ||= isTextField(target))}
      onMouseDown={(event) =>
        event.target === ref.current && !holdsWork && !wasTypedIn.current && onClose()
      }
    >
      <div className={styles.dialogBody}>
        <div className="spread">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label={t('action.close')} onClick={onClose} />
        </div>
        <Failures />
        {children}{' '}
      </div>
    </dialog>,
    document.body,
  );
}
