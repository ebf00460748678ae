import type { JSX } from 'react';
import { makeHash, type Query } from '../../core/notation/link';
import type { SchoolClass } from '../../core/school/records';
import { packRoster, rosterForLink } from '../../core/school/roster';
import type { School } from '../../core/school/school';
import { useT } from '../../i18n/language';
import { chooseClass, useChosenClass, useClasses } from '../../state/school/classes';
import { Select } from '../../ui/controls/fields';
import { pupilsOf } from '../../core/school/classes';
import { teacherOfTab } from '../../state/sync/account';
import { solvedByClass } from '../../core/school/class-goal';
import { useVerdicts } from '../../state/school/verdicts';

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
  const isListed = own && pupilsOf(school, own.id).length > 0;
  return {
    for: isListed ? packRoster(rosterForLink(school, own, !!teacherOfTab, chosen)) : undefined,
    // With no server, the link is all that tells a pupil of the class's goal.
    solved:
      isListed && !teacherOfTab ? solvedByClass(school, own.id, useVerdicts.getState()) : undefined,
  };
}

/** How the pupils of a class say who they are when they open its link. */
export function CardsNote({ own }: { own: SchoolClass }): JSX.Element {
  const t = useT();
  return (
    <p className="muted">
      {t(teacherOfTab ? 'give.byCard' : 'give.byPicture')}{' '}
      <a className="link-button" href={makeHash('cards', { class: own.id })}>
        {t('screen.cards')}
      </a>
    </p>
  );
}
