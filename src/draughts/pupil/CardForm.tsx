import { useState, type JSX } from 'react';
import { isCode, tidyCode } from '../../core/live/codes';
import { CARD_LENGTH, type Cardholder } from '../../core/school/card';
import { useT } from '../../i18n/language';
import { showCard } from '../../state/sync/cards';
import { useRequest } from '../../state/sync/use-request';
import { Button } from '../../ui/controls/Button';
import { DenialAlert } from '../../ui/controls/DenialAlert';
import { Checkbox, Field } from '../../ui/controls/fields';
import { Form } from '../../ui/controls/Form';
import { Alert } from '../../ui/controls/messages';
import styles from './CardForm.module.css';

interface CardFormProps {
  /** Someone is at the device, whom the card's holder may join. */
  readonly offersPair?: boolean;
  readonly onShown: (holder: Cardholder) => void;
}

/** Takes the code of a card as a child types it: in either case, with or without its dashes. */
export default function CardForm({ offersPair, onShown }: CardFormProps): JSX.Element {
  const t = useT();
  const [text, setText] = useState('');
  const [isMistyped, setMistyped] = useState(false);
  const [isPair, setPair] = useState(false);
  const { send, isBusy, reason } = useRequest();
  function submit(): void {
    const code = tidyCode(text);
    setMistyped(!isCode(code, CARD_LENGTH));
    if (isCode(code, CARD_LENGTH)) send(() => showCard(code, undefined, isPair).then(onShown));
  }
  return (
    <Form className={`stack ${styles.cardForm}`} onSubmit={submit}>
      <p>{t('card.how')}</p>
      <Field label={t('card.code')}>
        {(id) => (
          <input
            id={id}
            value={text}
            autoCapitalize="characters"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            onChange={({ target }) => setText(target.value)}
          />
        )}
      </Field>
      {offersPair && <Checkbox label={t('who.pair')} checked={isPair} onChange={setPair} />}
      {isMistyped ? (
        <Alert>{t('card.mistyped', { max: CARD_LENGTH })}</Alert>
      ) : (
        <DenialAlert reason={reason} />
      )}
      <Button main primary type="submit" aria-busy={isBusy}>
        {t(isBusy ? 'card.opening' : 'card.open')}
      </Button>
    </Form>
  );
}
