import { useState, type JSX } from 'react';
import type { Problem } from '../../core/problem';
import { LONGEST_NAME, tidyName } from '../../core/school/names';
import { RulesSelect } from '../../draughts/rules/RulesSelect';
import { useT } from '../../i18n/language';
import { createClass } from '../../state/school/classes';
import { useSettings } from '../../state/storage/settings';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Form } from '../../ui/controls/Form';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { TextField } from '../../ui/controls/TextField';
import { NamesField, useNames, type NameList } from './NamesField';
import styles from './names.module.css';

export function NewClassDialog({
  names = '',
  onMade,
  onClose,
}: {
  names?: string;
  onMade: (id: string) => void;
  onClose: () => void;
}): JSX.Element {
  const t = useT();
  const [name, setName] = useState('');
  const [rules, setRules] = useState(useSettings.getState().lessonRules);
  const [list, setList] = useState<NameList>({ text: names });
  const [problem, setProblem] = useState<Problem>();
  const read = useNames(list);
  function make(): void {
    const { value: id, problem: cause } = createClass(
      tidyName(name) || t('class.defaultName'),
      rules,
      read.names,
    );
    if (cause) return setProblem(cause);
    onClose();
    onMade(id);
  }
  return (
    <Dialog title={t('class.new')} onClose={onClose}>
      <Form className="stack" onSubmit={make}>
        <div className="pair">
          <TextField
            takesFocus
            label={t('class.name')}
            value={name}
            limit={LONGEST_NAME}
            onChange={setName}
          />
          <RulesSelect labelled value={rules} onChange={setRules} />
        </div>
        <NamesField label={t('class.roll')} rows={5} value={list} read={read} onChange={setList} />
        <div className={`stack ${styles.submit}`}>
          <ProblemAlert problem={problem} />
          <div className="row">
            <Button primary type="submit">
              {t('class.create')}
            </Button>
          </div>
        </div>
      </Form>
    </Dialog>
  );
}
