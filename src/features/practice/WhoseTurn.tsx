import { useState, type JSX } from 'react';
import { LONGEST_NAME } from '../../core/class/register';
import { UNTOUCHED } from '../../draughts/tried';
import { useT } from '../../i18n/language';
import { changePupil, signWork, useWork } from '../../state/progress';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { TextField } from '../../ui/controls/TextField';
import { practicePage } from './page';
import { Form } from '../../ui/controls/Form';

function TurnDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const t = useT();
  const { name, scores, steps } = useWork();
  const [owner, setOwner] = useState('');
  const [next, setNext] = useState('');
  const isUnsigned = name === '' && Object.keys(scores).length + steps.length > 0;

  function passOn(): void {
    if (isUnsigned && owner.trim()) signWork(owner);
    changePupil(next);
    practicePage.step({ at: undefined, tried: UNTOUCHED });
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
export function WhoseTurn(): JSX.Element {
  const t = useT();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t('pupil.change')}</Button>
      {isAsking && <TurnDialog onClose={() => setAsking(false)} />}
    </>
  );
}
