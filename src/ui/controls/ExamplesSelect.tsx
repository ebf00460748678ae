import type { JSX } from 'react';
import { useT } from '../../i18n/language';
import { Menu } from './fields';

interface ExamplesSelectProps<Id> {
  readonly examples: readonly (readonly [Id, string])[];
  /** Whether an example is still on the board as it was opened. */
  readonly isShown: (id: Id) => boolean;
  readonly onOpen: (id: Id) => void;
}

/** An example that has since been changed counts as not chosen, so that it can be opened again. */
export function ExamplesSelect<Id extends string>({
  examples,
  isShown,
  onOpen,
}: ExamplesSelectProps<Id>): JSX.Element {
  const label = useT()('setup.examples');

  return (
    <Menu
      label={label}
      value={examples.find(([id]) => isShown(id))?.[0]}
      options={examples}
      onChange={onOpen}
    />
  );
}
