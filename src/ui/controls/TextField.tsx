import { useId, useState, type JSX } from 'react';
import { useT } from '../../i18n/language';
import { useWindowEvents } from '../use-window-events';
import { Alert } from './messages';

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly onLeave?: () => void;
  /** The label stands in the empty box, not above it. */
  readonly isBare?: boolean;
  readonly rows?: number;
  /** A longer text stays in the box with a message, and is not handed on. */
  readonly limit?: number;
  readonly placeholder?: string | undefined;
  readonly takesFocus?: boolean;
  readonly className?: string | undefined;
}

/** While it has the focus it shows what was typed, whatever its owner has made of that. */
export function TextField({
  label,
  value,
  onChange,
  onLeave,
  isBare,
  rows,
  limit = Infinity,
  placeholder,
  takesFocus,
  className,
}: TextFieldProps): JSX.Element {
  const t = useT();
  const id = useId();
  const [draft, setDraft] = useState<string>();
  // Back and Forward bring another value, and leave the focus where it is.
  useWindowEvents(['hashchange'], () => setDraft(undefined));
  // A longer text that was stored before may still be changed, if it does not grow.
  const exceeds = (text: string): boolean => text.length > Math.max(limit, value.length);
  const isTooLong = draft !== undefined && exceeds(draft);
  const message = t('problem.too-long', { max: limit });
  const Box = rows ? 'textarea' : 'input';
  return (
    <div className={className ? `field ${className}` : 'field'}>
      {!isBare && <label htmlFor={id}>{label}</label>}
      <Box
        id={id}
        rows={rows}
        aria-label={isBare ? label : undefined}
        aria-invalid={isTooLong || undefined}
        data-autofocus={takesFocus || undefined}
        placeholder={isBare ? label : placeholder}
        autoComplete="off"
        value={draft ?? value}
        onBlur={() => {
          if (isTooLong) return;
          setDraft(undefined);
          onLeave?.();
        }}
        onChange={({ target }) => {
          setDraft(target.value);
          target.setCustomValidity(exceeds(target.value) ? message : '');
          if (!exceeds(target.value)) onChange(target.value);
        }}
      />
      {isTooLong && <Alert>{message}</Alert>}
    </div>
  );
}
