import { useRef, type JSX } from 'react';
import { useT } from '../i18n/language';
import { Button } from '../ui/controls/Button';
import { Field } from '../ui/controls/fields';
import { Alert } from '../ui/controls/messages';
import { useCopy } from './use-copy';
import styles from './CopyField.module.css';

/** Text to take away. Where it cannot be copied, it is left selected, and the user is told. */
export function CopyField({
  label,
  text,
  rows = 1,
  onCopy,
  children,
}: {
  label: string;
  text: string;
  rows?: number;
  onCopy?: (() => void) | undefined;
  children?: JSX.Element;
}): JSX.Element {
  const t = useT();
  const box = useRef<HTMLTextAreaElement>(null);
  const { isCopied, isRefused, copy } = useCopy(text, () => {
    box.current?.focus();
    box.current?.select();
  });

  return (
    <Field label={label}>
      {(id) => (
        <>
          <div className={styles.copyField}>
            <textarea
              id={id}
              ref={box}
              readOnly
              rows={rows}
              wrap={rows === 1 ? 'off' : 'soft'}
              value={text}
              onCopy={onCopy}
            />
            <Button
              aria-live="polite"
              onClick={() => {
                copy();
                onCopy?.();
              }}
            >
              {t(isCopied ? 'share.copied' : 'share.copy')}
            </Button>
            {children}{' '}
          </div>
          {isRefused && <Alert>{t('share.notCopied')}</Alert>}
        </>
      )}
    </Field>
  );
}
