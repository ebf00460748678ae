import { useState, type JSX } from 'react';
import { LONGEST_NAME } from '../../core/school/names';
import { LONGEST_PASSWORD, SERVER_LIMITS } from '../../core/sync/api';
import { useT } from '../../i18n/language';
import { useRequest } from '../../state/sync/use-request';
import { Button } from '../../ui/controls/Button';
import { DenialAlert } from '../../ui/controls/DenialAlert';
import { Field } from '../../ui/controls/fields';
import { Form } from '../../ui/controls/Form';
import styles from './account.module.css';

interface PasswordFieldProps {
  readonly label: string;
  readonly isNew: boolean;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** It is typed once, so it can be shown. */
export function PasswordField({ label, isNew, value, onChange }: PasswordFieldProps): JSX.Element {
  const t = useT();
  const [isShown, show] = useState(false);
  return (
    <Field label={label}>
      {(id) => (
        <>
          <div className={styles.password}>
            <input
              id={id}
              required
              type={isShown ? 'text' : 'password'}
              autoComplete={isNew ? 'new-password' : 'current-password'}
              autoCapitalize="none"
              spellCheck={false}
              maxLength={LONGEST_PASSWORD}
              aria-describedby={isNew ? `${id}-rule` : undefined}
              value={value}
              onChange={({ target }) => onChange(target.value)}
            />
            <Button onClick={() => show(!isShown)}>
              {t(isShown ? 'account.hide' : 'account.show')}
            </Button>
          </div>
          {isNew && (
            <small id={`${id}-rule`} className="muted">
              {t('account.passwordRule', SERVER_LIMITS)}
            </small>
          )}
        </>
      )}
    </Field>
  );
}

interface PasswordFormProps {
  readonly name: string;
  readonly isNameFixed?: boolean;
  readonly isNew: boolean;
  readonly action: string;
  readonly onSubmit: (name: string, password: string) => Promise<void>;
}

/** On a line that others can read, there is no field to type a password into. */
export function PasswordForm({
  isNameFixed,
  isNew,
  action,
  onSubmit,
  ...first
}: PasswordFormProps): JSX.Element {
  const t = useT();
  const [name, setName] = useState(first.name);
  const [password, setPassword] = useState('');
  const { send, isBusy, reason } = useRequest();
  if (!isSecureContext) return <DenialAlert reason="insecure" />;
  return (
    <Form className={`stack ${styles.form}`} onSubmit={() => send(() => onSubmit(name, password))}>
      <Field label={t('worksheet.name')}>
        {(id) => (
          <input
            id={id}
            required
            pattern=".*\S.*"
            autoComplete="username"
            maxLength={LONGEST_NAME}
            readOnly={isNameFixed}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        )}
      </Field>
      <PasswordField
        label={t('account.password')}
        isNew={isNew}
        value={password}
        onChange={setPassword}
      />
      <DenialAlert reason={reason} />
      <Button main primary type="submit" aria-busy={isBusy}>
        {action}
      </Button>
    </Form>
  );
}
