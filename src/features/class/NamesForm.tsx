import { useState, type JSX, type ReactNode } from 'react';
import { distinctName, LONGEST_NAME, parseNames, tidyName } from '../../core/class/names';
import { MOST_PUPILS } from '../../core/class/register';
import type { SchoolClass } from '../../core/class/school-class';
import { catching, type Problem } from '../../core/problem';
import { RulesSelect } from '../../draughts/rules/RulesSelect';
import { useT } from '../../i18n/language';
import { changeSettings, useSettings } from '../../state/storage/settings';
import { createClass } from '../../state/shelf/classes';
import { useShelf } from '../../state/shelf/store';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Form } from '../../ui/controls/Form';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { TextField } from '../../ui/controls/TextField';

interface NamesFormProps {
  readonly label: string;
  readonly action: string;
  readonly initial?: string;
  /** It may refuse them. They then stay in the box. */
  readonly onNames: (names: string[]) => void;
  readonly children?: ReactNode;
}

export function NamesForm({
  label,
  action,
  initial = '',
  onNames,
  children,
}: NamesFormProps): JSX.Element {
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState<Problem>();
  function submit(): void {
    const { problem: cause } = catching(() => onNames(parseNames(text)));
    setProblem(cause);
    if (!cause) setText('');
  }
  return (
    <Form className="stack" onSubmit={submit}>
      {children}
      <TextField
        label={label}
        rows={children ? 8 : 2}
        value={text}
        limit={MOST_PUPILS * LONGEST_NAME * 2}
        onChange={setText}
      />
      <ProblemAlert problem={problem} />
      <div className="row">
        <Button primary={!!children} type="submit">
          {action}
        </Button>
      </div>
    </Form>
  );
}

export function NewClassDialog({
  names = '',
  onMade,
  onClose,
}: {
  names?: string;
  onMade: (own: SchoolClass) => void;
  onClose: () => void;
}): JSX.Element {
  const t = useT();
  const [name, setName] = useState('');
  const [rules, setRules] = useState(useSettings.getState().rules);
  function make(members: readonly string[]): void {
    const others = useShelf.getState().classes.map((own) => own.name);
    const own = createClass(
      distinctName(tidyName(name) || t('class.defaultName'), others),
      rules,
      members,
    );
    changeSettings({ lastClass: own.id });
    onClose();
    onMade(own);
  }
  return (
    <Dialog title={t('class.new')} onClose={onClose}>
      <NamesForm label={t('class.roll')} action={t('class.create')} initial={names} onNames={make}>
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
      </NamesForm>
    </Dialog>
  );
}
