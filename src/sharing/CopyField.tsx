import { useRef, useState, type JSX } from 'react';
import { useT } from '../i18n/language';
import { Button } from '../ui/controls/Button';
import { Field } from '../ui/controls/fields';
import { Alert } from '../ui/controls/messages';

/** Text to take away. Where it cannot be copied, it is left selected, and the user is told. */
export function CopyField({
  label,
  text,
  rows = 1,
  children,
}: {
  label: string;
  text: string;
  rows?: number;
  children?: JSX.Element;
}): JSX.Element {
  const t = useT();
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();

  const [isRefused, setRefused] = useState(false);

  /** A plain http page has no clipboard but the old command. */
  function copySelected(): boolean {
    box.current?.focus();
    box.current?.select();
    // oxlint-disable-next-line typescript/no-deprecated -- Nothing has replaced it on plain http.
    return document.execCommand('copy');
  }

  async function copy(): Promise<void> {
    const isCopied = isSecureContext
      ? await navigator.clipboard.writeText(text).then(() => true, copySelected)
      : copySelected();
    setCopied(isCopied ? text : undefined);
    setRefused(!isCopied);
  }

  return (
    <Field label={label}>
      {(id) => (
        <>
          <div className="copy-field">
            <textarea
              id={id}
              ref={box}
              readOnly
              rows={rows}
              wrap={rows === 1 ? 'off' : 'soft'}
              value={text}
            />
            <Button aria-live="polite" onClick={() => void copy()}>
              {t(copied === text ? 'share.copied' : 'share.copy')}
            </Button>
            {children}{' '}
          </div>
          {isRefused && <Alert>{t('share.notCopied')}</Alert>}
        </>
      )}
    </Field>
  );
}
