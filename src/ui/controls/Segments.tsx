import type { JSX } from 'react';
import { Button } from './Button';

interface SegmentsProps<Id> {
  readonly label: string;
  readonly options: readonly (readonly [Id, string])[];
  readonly value: Id | undefined;
  readonly onChange: (id: Id) => void;
}

/** A few choices, all in view. */
export function Segments<Id extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentsProps<Id>): JSX.Element {
  return (
    <div className="segments" role="group" aria-label={label}>
      {options.map(([id, text]) => (
        <Button key={id} aria-pressed={id === value} onClick={() => id !== value && onChange(id)}>
          {text}
        </Button>
      ))}
    </div>
  );
}
