import type { JSX } from 'react';
import { packRoster, rosterOf } from '../../core/class/roster';
import type { SchoolClass } from '../../core/class/school-class';
import type { Query } from '../../core/notation/link';
import { useT } from '../../i18n/language';
import { changeSettings, useSettings } from '../../state/storage/settings';
import { useShelf } from '../../state/shelf/store';
import { Select } from '../../ui/controls/fields';

/** The class that the teacher chose last, unless that was none. */
export function useChosenClass(): SchoolClass | undefined {
  const id = useSettings((settings) => settings.lastClass);
  return useShelf(({ classes }) => classes.find((own) => own.id === id));
}

/** Whom links are for. It shows once there is a class. */
export function ClassChoice({
  onChosen,
}: {
  onChosen?: (chosen: SchoolClass) => void;
}): JSX.Element | false {
  const t = useT();
  const classes = useShelf((shelf) => shelf.classes);
  const chosen = useChosenClass();
  function choose(id: string): void {
    changeSettings({ lastClass: id });
    const own = classes.find((other) => other.id === id);
    if (own) onChosen?.(own);
  }
  return (
    classes.length > 0 && (
      <Select
        labelled
        label={t('class.for')}
        value={chosen?.id ?? ''}
        options={[
          ['', t('class.forAnyone')],
          ...classes.map(({ id, name }) => [id, name] as const),
        ]}
        onChange={choose}
      />
    )
  );
}

/** What a link to a class carries. */
export const classQuery = (own: SchoolClass | undefined): Query => ({
  for: own && own.members.length > 0 ? packRoster(rosterOf(own)) : undefined,
});
