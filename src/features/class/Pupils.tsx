import { useState, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import type { Problem } from '../../core/problem';
import { LABELS, type Pupil, type SchoolClass } from '../../core/school/records';
import { keyOf } from '../../core/school/school';
import { PupilPicture } from '../../draughts/pupil/PupilPicture';
import { RulesSelect } from '../../draughts/rules/RulesSelect';
import { useT } from '../../i18n/language';
import { deleteWithUndo } from '../../saving/save-notices';
import { navigate } from '../../state/routing/address';
import { addPupils, usePupils } from '../../state/school/classes';
import { submit } from '../../state/school/store';
import { Button, IconButton } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { Pager } from '../../ui/controls/Pager';
import { pageOf } from '../../ui/controls/paging';
import { SettledField } from '../../ui/controls/SettledField';
import { Form } from '../../ui/controls/Form';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { NamesField, useNames, type NameList } from './NamesField';
import { classPage, ROWS } from './page';
import styles from './pupils.module.css';

function PupilRow({ own, pupil }: { own: SchoolClass; pupil: Pupil }): JSX.Element {
  const t = useT();
  const { id, name, nickname, number } = pupil;
  const settle =
    (field: 'name' | 'nickname') =>
    (text: string): Problem | undefined =>
      submit({ kind: 'edit-pupil', id, field, text }).problem;
  return (
    <li role="group" aria-label={name}>
      <span className={styles.picture}>
        <PupilPicture number={number} /> {number}
      </span>
      <span className="user-text" data-on-paper>
        {name} {own.labels === 'nicknames' && nickname && `(${nickname})`}
      </span>
      <SettledField label={t('worksheet.name')} value={name} onSettle={settle('name')} />
      {own.labels === 'nicknames' && (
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
        onClick={() => deleteWithUndo(t('sets.deleted', { name }), [keyOf(pupil)])}
      />
    </li>
  );
}

function AddPupils({ classId, taken }: { classId: string; taken: readonly string[] }): JSX.Element {
  const t = useT();
  const [list, setList] = useState<NameList>({ text: '' });
  const [problem, setProblem] = useState<Problem>();
  const read = useNames(list);
  function add(): void {
    const cause = addPupils(classId, read.names);
    setProblem(cause);
    if (!cause) setList({ text: '' });
  }
  return (
    <Form className="stack" onSubmit={add}>
      <NamesField
        label={t('class.more')}
        rows={2}
        value={list}
        read={read}
        taken={taken}
        onChange={setList}
      />
      <ProblemAlert problem={problem} />
      <div className="row">
        <Button type="submit" primary={read.names.length > 0}>
          {t('class.addPupils')}
        </Button>
      </div>
    </Form>
  );
}

/** A class's list, and how it appears to pupils. */
export function Pupils({ own, offset }: { own: SchoolClass; offset: bigint }): JSX.Element {
  const t = useT();
  const change = (
    edit: Partial<Pick<SchoolClass, 'name' | 'rules' | 'labels'>>,
  ): Problem | undefined => submit({ kind: 'edit-class', id: own.id, ...edit }).problem;
  const pupils = usePupils(own.id);
  const { place, items } = pageOf(pupils, offset, ROWS);
  function remove(): void {
    deleteWithUndo(t('sets.deleted', { name: own.name }), [keyOf(own)]);
    navigate(makeHash('class'));
  }
  return (
    <>
      <div className={styles.classSettings} data-unprinted>
        <SettledField
          label={t('class.name')}
          value={own.name}
          onSettle={(name) => change({ name })}
        />
        <RulesSelect labelled value={own.rules} onChange={(rules) => change({ rules })} />
        <Select
          labelled
          label={t('class.labels')}
          value={own.labels}
          options={LABELS.map((labels) => [labels, t(`class.labels.${labels}`)])}
          onChange={(labels) => change({ labels })}
        />
      </div>
      <p className="muted" data-unprinted>
        {t(own.labels === 'names' ? 'class.namesTravel' : 'class.namesStay')}
      </p>
      <ul className={styles.members} data-labels={own.labels}>
        {items.map((pupil) => (
          <PupilRow key={pupil.id} own={own} pupil={pupil} />
        ))}
      </ul>
      <Pager {...place} onGoTo={(index) => classPage.step({ offset: index })} />
      <div className="stack" data-unprinted>
        <AddPupils classId={own.id} taken={pupils.map(({ name }) => name)} />
        <div className="row">
          <Button onClick={remove}>{t('class.deleteClass')}</Button>
        </div>
      </div>
    </>
  );
}
