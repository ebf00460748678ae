import type { JSX } from 'react';
import type { Query } from '../../core/notation/link';
import type { SchoolClass } from '../../core/school/records';
import { packRoster, rosterOf } from '../../core/school/roster';
import type { School } from '../../core/school/school';
import { useT } from '../../i18n/language';
import { chooseClass, useChosenClass, useClasses } from '../../state/school/classes';
import { Select } from '../../ui/controls/fields';

/** Whom links are for. It shows once there is a class. */
export function ClassSelect({
  value,
  onChange,
}: {
  value: string;
  onChange: (id: string) => void;
}): JSX.Element | false {
  const t = useT();
  const classes = useClasses();
  return (
    classes.length > 0 && (
      <Select
        labelled
        label={t('class.for')}
        value={value}
        options={[
          ['', t('class.forAnyone')],
          ...classes.map(({ id, name }) => [id, name] as const),
        ]}
        onChange={onChange}
      />
    )
  );
}

/** The same for the class that the teacher chose last. */
export function ClassChoice({
  onChosen,
}: {
  onChosen?: (chosen: SchoolClass) => void;
}): JSX.Element {
  const classes = useClasses();
  function choose(id: string): void {
    chooseClass(id);
    const own = classes.find((other) => other.id === id);
    if (own) onChosen?.(own);
  }
  return <ClassSelect value={useChosenClass()?.id ?? ''} onChange={choose} />;
}

/** What a link to a class, or to some of its pupils, carries. */
export function classQuery(
  school: School,
  own: SchoolClass | undefined,
  chosen?: readonly string[],
): Query {
  const roster = own && rosterOf(school, own, chosen);
  return { for: roster?.pupils.length ? packRoster(roster) : undefined };
}
