import { useState, type JSX } from 'react';
import { LONGEST_NAME } from '../../core/class/register';
import { useT } from '../../i18n/language';
import { changePupil, signWork, useWork } from '../../state/progress';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { TextField } from '../../ui/controls/TextField';
import { Form } from '../../ui/controls/Form';

interface WhoseTurnProps {
  readonly onChanged?: (() => void) | undefined;
}

function TurnDialog({ onChanged, onClose }: WhoseTurnProps & { onClose: () => void }): JSX.Element {
  const t = useT();
  const { name, scores, steps } = useWork();
  const [owner, setOwner] = useState('');
  const [next, setNext] = useState('');
  const isUnsigned = name === '' && Object.keys(scores).length + steps.length > 0;

  function passOn(): void {
    if (isUnsigned && owner.trim()) signWork(owner);
    changePupil(next);
    onChanged?.();
    onClose();
  }

  return (
    <Dialog title={t('pupil.change')} onClose={onClose}>
      <Form className="stack" onSubmit={passOn}>
        {isUnsigned && (
          <TextField
            takesFocus
            label={t('pupil.owner')}
            value={owner}
            limit={LONGEST_NAME}
            onChange={setOwner}
          />
        )}
        <TextField
          takesFocus
          label={t('pupil.next')}
          value={next}
          limit={LONGEST_NAME}
          onChange={setNext}
        />
        <p className="muted">{t('pupil.kept')}</p>
        <div className="row">
          <Button primary type="submit">
            {t('pupil.start')}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

/** For a tablet that pupils share. It lists no names, so nobody browses another's work. */
export function WhoseTurn({ onChanged }: WhoseTurnProps): JSX.Element {
  const t = useT();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t('pupil.change')}</Button>
      {isAsking && <TurnDialog onChanged={onChanged} onClose={() => setAsking(false)} />}
    </>
  );
}
