import type { JSX } from 'react';
import { distinctName, LONGEST_NAME, tidyName } from '../../core/class/names';
import { GUISES, type Member, type SchoolClass } from '../../core/class/school-class';
import { makeHash } from '../../core/notation/link';
import { problem, type Problem } from '../../core/problem';
import { PupilPicture } from '../../draughts/pupil/PupilPicture';
import { RulesSelect } from '../../draughts/rules/RulesSelect';
import { useT } from '../../i18n/language';
import { offerUndo } from '../../saving/save-notices';
import { navigate } from '../../state/routing/address';
import {
  addMembers,
  changeClass,
  changeMember,
  deleteClass,
  deleteMember,
} from '../../state/shelf/classes';
import { Button, IconButton } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { Pager } from '../../ui/controls/Pager';
import { pageOf } from '../../ui/controls/paging';
import { SettledField } from '../../ui/controls/SettledField';
import { NamesForm } from './NamesForm';
import { classPage, ROWS } from './page';
import styles from './class.module.css';

function MemberRow({ own, member }: { own: SchoolClass; member: Member }): JSX.Element {
  const t = useT();
  const { id, name, nickname, number } = member;
  const others = own.members.filter((other) => other.id !== id);
  const settle =
    (field: 'name' | 'nickname') =>
    (text: string): Problem | undefined => {
      const tidy = tidyName(text);
      if (tidy.length > LONGEST_NAME) return problem('long-name', { text, max: LONGEST_NAME });
      if (tidy || field === 'nickname')
        changeMember(own.id, id, {
          [field]:
            tidy &&
            distinctName(
              tidy,
              others.map((other) => other[field]),
            ),
        });
      return undefined;
    };
  return (
    <li role="group" aria-label={name}>
      {own.guise === 'pictures' && (
        <span className={styles.picture}>
          <PupilPicture number={number} /> {number}
        </span>
      )}
      <SettledField label={t('worksheet.name')} value={name} onSettle={settle('name')} />
      {own.guise === 'nicknames' && (
        <SettledField
          label={t('class.nickname')}
          value={nickname}
          placeholder={String(number)}
          onSettle={settle('nickname')}
        />
      )}
      <IconButton
        icon="bin"
        label={t('class.remove', { name })}
        onClick={() => offerUndo(t, t('sets.deleted', { name }), deleteMember(own.id, member))}
      />
    </li>
  );
}

/** A class's list, and how it appears to pupils. */
export function Members({ own, offset }: { own: SchoolClass; offset: bigint }): JSX.Element {
  const t = useT();
  const change = (changed: Partial<SchoolClass>): void => void changeClass(own.id, () => changed);
  const { place, items } = pageOf(own.members, offset, ROWS);
  function remove(): void {
    offerUndo(t, t('sets.deleted', { name: own.name }), deleteClass(own.id));
    navigate(makeHash('class'));
  }
  return (
    <>
      <div className={`${styles.classSettings} ${styles.unprinted}`}>
        <SettledField
          label={t('class.name')}
          value={own.name}
          onSettle={(text) =>
            text.length > LONGEST_NAME
              ? problem('long-name', { text, max: LONGEST_NAME })
              : change({ name: tidyName(text) || own.name })
          }
        />
        <RulesSelect labelled value={own.rules} onChange={(rules) => change({ rules })} />
        <Select
          labelled
          label={t('class.guise')}
          value={own.guise}
          options={GUISES.map((guise) => [guise, t(`class.guise.${guise}`)])}
          onChange={(guise) => change({ guise })}
        />
      </div>
      <p className={`muted ${styles.unprinted}`}>
        {t(own.guise === 'names' ? 'class.namesTravel' : 'class.namesStay')}
      </p>
      <ul className={styles.members}>
        {items.map((member) => (
          <MemberRow key={member.id} own={own} member={member} />
        ))}
      </ul>
      <Pager
        {...place}
        onGoTo={(number) => classPage.step({ offset: number - (number % BigInt(ROWS)) })}
      />
      <div className={`stack ${styles.unprinted}`}>
        <NamesForm
          label={t('class.more')}
          action={t('class.addPupils')}
          onNames={(names) => addMembers(own, names)}
        />
        <div className="row">
          <Button onClick={remove}>{t('class.deleteClass')}</Button>
        </div>
      </div>
    </>
  );
}
