import { useMemo, useState, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import { latestGiving, makeAssignment } from '../../core/school/assignment';
import type { Pupil, SchoolClass } from '../../core/school/records';
import { dateOf } from '../../core/school/results';
import { sourceOfSet } from '../../core/school/source';
import type { PositionSet } from '../../core/sets/entry';
import { useDates, useT } from '../../i18n/language';
import { LinkShare } from '../../sharing/LinkShare';
import { givingOf, sourceQuery } from '../../state/routing/use-linked-set';
import { giveAssignment, usePupils } from '../../state/school/classes';
import { useWholeSchool } from '../../state/school/store';
import { Button } from '../../ui/controls/Button';
import { Checkbox } from '../../ui/controls/fields';
import { CardsNote, classQuery } from './ClassChoice';
import { nameFor } from '../../core/school/named-for';
import { packSet } from '../../core/sets/set-link';
import styles from './Giving.module.css';

interface AudienceProps {
  readonly pupils: readonly Pupil[];
  /** Without it, the whole class. */
  readonly chosen: string[] | undefined;
  readonly onChange: (chosen: string[] | undefined) => void;
}

/** The first tick narrows the whole class to one pupil, and taking the last away widens it again. */
function Audience({ pupils, chosen = [], onChange }: AudienceProps): JSX.Element {
  const t = useT();
  const names = pupils.flatMap(({ id, name }) => (chosen.includes(id) ? name : []));
  function tick(id: string, isOn: boolean): void {
    const next = isOn ? [...chosen, id] : chosen.filter((other) => other !== id);
    onChange(next.length > 0 && next.length < pupils.length ? next : undefined);
  }
  return (
    <details>
      <summary className="user-text">
        {names.length > 0 ? t('give.only', { names: names.join(', ') }) : t('give.everyone')}
      </summary>
      <div className={styles.pupils}>
        {pupils.map(({ id, name }) => (
          <Checkbox
            key={id}
            label={name}
            checked={chosen.includes(id)}
            onChange={(isOn) => tick(id, isOn)}
          />
        ))}
      </div>
    </details>
  );
}

interface GivingProps {
  readonly own: SchoolClass;
  readonly set: PositionSet;
  /** The saved set's id. */
  readonly of: string | undefined;
  readonly madeFor: string | undefined;
  readonly tooLarge: JSX.Element;
}

/** A set's link for a class. It works at once, and the class's year shows it when it is given, copied or handed in. */
export function Giving({ own, set, of, madeFor, tooLarge }: GivingProps): JSX.Element {
  const t = useT();
  const [school, pupils, writeDate] = [useWholeSchool(), usePupils(own.id), useDates()];
  const [chosen, choose] = useState(
    madeFor && pupils.some(({ id }) => id === madeFor) ? [madeFor] : undefined,
  );
  const name = nameFor(school, set.name, of, chosen);
  const packed = useMemo(() => packSet({ name, entries: set.entries }), [name, set.entries]);
  const terms = {
    name,
    source: of && sourceOfSet(of),
    classId: own.id,
    pupils: chosen,
  };
  const assignment = latestGiving(school, terms, set.entries);
  const date = dateOf(school, assignment);
  const give = (): void => giveAssignment(assignment, set.entries);
  function giveAgain(): void {
    const again = makeAssignment({ ...terms, round: assignment.round + 1 }, set.entries);
    giveAssignment(again, set.entries);
  }
  const hash = makeHash('practice', {
    ...classQuery(school, own, chosen),
    ...sourceQuery({ kind: 'packed', packed, of, given: givingOf(assignment) }),
  });
  return (
    <>
      {pupils.length > 1 && <Audience pupils={pupils} chosen={chosen} onChange={choose} />}
      <LinkShare hash={hash} tooLarge={tooLarge} onUse={give} />
      <CardsNote own={own} />
      <div className="spread wraps">
        <p role="status" className={`muted user-text ${styles.state}`}>
          {date === undefined
            ? t('give.notYet')
            : `${date ? t('class.givenOn', { date: writeDate(date) }) : ''} ${t('give.given', assignment)}`}
        </p>
        <Button primary={date === undefined} onClick={date === undefined ? give : giveAgain}>
          {t(date === undefined ? 'give.now' : 'give.again')}
        </Button>
      </div>
    </>
  );
}
