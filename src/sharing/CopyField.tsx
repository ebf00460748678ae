import { useRef, useState, type JSX } from 'react';
import { useT } from '../i18n/language';
import { Button } from '../ui/controls/Button';
import { Field } from '../ui/controls/fields';

/** Text to take away. Where the clipboard is closed, it is left selected for Ctrl+C. */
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

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      box.current?.focus();
      box.current?.select();
    }
  }

  return (
    <Field label={label}>
      {(id) => (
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
          {children}
        </div>
      )}
    </Field>
  );
}
