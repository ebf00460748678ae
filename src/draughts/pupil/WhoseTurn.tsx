import { useState, type JSX } from 'react';
import { LONGEST_NAME, UNNAMED } from '../../core/school/names';
import { useT } from '../../i18n/language';
import { useHasJoined } from '../../state/live/role';
import { workersIn } from '../../core/school/progress';
import { useDevice, workersNow } from '../../state/school/device';
import { useSchool } from '../../state/school/store';
import {
  changePupil,
  seatPupils,
  signWork,
  useWorkersClass,
  useWorkersName,
} from '../../state/school/work';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { TextField } from '../../ui/controls/TextField';
import { Form } from '../../ui/controls/Form';
import { NameBoard } from './NameBoard';
import { hasPass } from '../../state/sync/account';
import { putCardAway } from './AfterBreak';
import { LazyCardForm } from './AskForCard';

interface WhoseTurnProps {
  readonly label?: string;
  readonly onChanged?: (() => void) | undefined;
}

function TurnDialog({ onChanged, onClose }: WhoseTurnProps & { onClose: () => void }): JSX.Element {
  const t = useT();
  const [name, classId] = [useWorkersName(), useWorkersClass()];
  const hasUnnamedWork = useSchool((school) => workersIn(school).has(UNNAMED));
  const [owner, setOwner] = useState('');
  const [next, setNext] = useState('');
  const roster = useDevice((device) => device.roster);
  const [isByCard] = useState(() => hasPass(workersNow()[0]!.id));
  const isUnsigned = name === '' && hasUnnamedWork;

  function passOn(change: () => void): void {
    if (isUnsigned && owner.trim()) signWork(owner);
    change();
    onChanged?.();
    onClose();
  }

  if (isByCard)
    return (
      <Dialog title={t('pupil.change')} onClose={onClose}>
        <LazyCardForm offersPair onShown={() => passOn(() => undefined)} />
        <Button onClick={putCardAway}>{t('card.done')}</Button>
      </Dialog>
    );
  return (
    <Dialog title={t('pupil.change')} onClose={onClose}>
      {roster && roster.pupils.length > 0 && (
        <NameBoard
          roster={roster}
          onChoose={(pupils) => passOn(() => seatPupils(roster, pupils))}
        />
      )}
      <Form className="stack" onSubmit={() => passOn(() => changePupil(next))}>
        {isUnsigned && (
          <TextField
            takesFocus={!roster}
            label={t('pupil.owner')}
            value={owner}
            limit={LONGEST_NAME}
            onChange={setOwner}
          />
        )}
        <TextField
          takesFocus={!roster}
          label={t('pupil.next')}
          value={next}
          limit={LONGEST_NAME}
          onChange={setNext}
        />
        {/* A typed name would not lead a pupil of a class back to their work. */}
        {!classId && <p className="muted">{t('pupil.kept')}</p>}
        <div className="row">
          <Button primary type="submit">
            {t('pupil.start')}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

/** For a tablet that pupils share. It offers the pictures of the class whose link was opened last. */
export function WhoseTurn({ label, onChanged }: WhoseTurnProps): JSX.Element | false {
  const t = useT();
  const [isAsking, setAsking] = useState(false);
  // In a live lesson the teacher knows the tablet by its name.
  if (useHasJoined()) return false;
  return (
    <>
      <Button onClick={() => setAsking(true)}>{label ?? t('pupil.change')}</Button>
      {isAsking && <TurnDialog onChanged={onChanged} onClose={() => setAsking(false)} />}
    </>
  );
}
