import { useState, type JSX } from 'react';
import type { Problem } from '../../core/problem';
import { Field } from './fields';
import { ProblemAlert } from './ProblemAlert';

interface SettledFieldProps {
  readonly label: string;
  readonly value: string;
  /** It may refuse the text, which then stays in the box to be mended. */
  readonly onSettle: (text: string) => Problem | undefined | void;
  readonly numeric?: boolean;
  readonly placeholder?: string | undefined;
}

/** A field that applies when the user has finished with it: on Enter, or on leaving it. Escape takes the typing back. */
export function SettledField({
  label,
  value,
  onSettle,
  numeric,
  placeholder,
}: SettledFieldProps): JSX.Element {
  const [typed, setTyped] = useState<{ over: string; text: string; problem?: Problem }>();
  if (typed && typed.over !== value) setTyped(undefined);

  function settle(): void {
    const problem = typed && typed.text !== value && onSettle(typed.text);
    setTyped(problem ? { ...typed, problem } : undefined);
  }

  return (
    <Field label={label}>
      {(id) => (
        <>
          <input
            id={id}
            inputMode={numeric ? 'numeric' : undefined}
            enterKeyHint="done"
            autoComplete="off"
            autoCapitalize="off"
            placeholder={placeholder}
            aria-invalid={typed?.problem && true}
            value={typed?.text ?? value}
            onChange={({ target }) => setTyped({ over: value, text: target.value })}
            onBlur={settle}
            onKeyDown={({ key }) =>
              key === 'Enter' ? settle() : key === 'Escape' && setTyped(undefined)
            }
          />
          <ProblemAlert problem={typed?.problem} />
        </>
      )}
    </Field>
  );
}
