import { useEffect, useMemo, useState, type JSX } from 'react';
import { catching } from '../../core/problem';
import { makeHandInFile } from '../../core/school/backup';
import { checkSize, handInOf, type HandIn } from '../../core/school/hand-in';
import { hashOfHandIn } from '../../core/school/hand-in-link';
import { LONGEST_NAME } from '../../core/school/names';
import { scoresOf, type Work } from '../../core/school/progress';
import { setIdIn } from '../../core/school/source';
import { useT } from '../../i18n/language';
import { CopyField } from '../../sharing/CopyField';
import { download } from '../../sharing/download';
import { MOST_CHARACTERS, QrCode } from '../../sharing/QrCode';
import { useFreshLinks } from '../../state/routing/links';
import { noteHandedIn, useDevice } from '../../state/school/device';
import { useWholeSchool } from '../../state/school/store';
import { endSittings, signWork, useWorkersName } from '../../state/school/work';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Form } from '../../ui/controls/Form';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { TextField } from '../../ui/controls/TextField';
import { WhoseTurn } from './WhoseTurn';
import styles from './HandInDialog.module.css';

/** A longer link makes a code that a laptop's camera reads badly. */
const EASY_TO_SCAN = 400;

/** The teacher has the positions of a saved set. Those of any other go along while they fit at all. */
function hashForCode(handIn: HandIn): string {
  const { source } = handIn.assignment;
  const whole = hashOfHandIn(handIn);
  const longest = setIdIn(source) ? EASY_TO_SCAN : MOST_CHARACTERS - EASY_TO_SCAN;
  return whole.length > longest ? hashOfHandIn(handIn, false) : whole;
}

interface HandInProps {
  readonly title: string;
  readonly work: Work;
  readonly onChanged: () => void;
  readonly onClose: () => void;
}

function Parcel({ title, work, onChanged, onClose }: HandInProps): JSX.Element {
  const t = useT();
  const [school, name] = [useWholeSchool(), useWorkersName()];
  const { id: device, workers } = useDevice();
  const { linkTo } = useFreshLinks();
  const [sentAt] = useState(() => Date.now());
  const handIn = useMemo(
    () => handInOf(school, workers, work, device, sentAt),
    [school, workers, work, device, sentAt],
  );
  // The teacher may find that these sittings are another's, and that must not take later work along.
  useEffect(endSittings, []);
  function finish(): void {
    noteHandedIn(handIn);
    onClose();
  }
  const { problem } = catching(() => checkSize(handIn));
  const unrecorded = Math.max(
    ...workers.map(({ id }) => scoresOf(school, [id], work).filter((own) => own.lacksMoves).length),
  );
  if (problem) return <ProblemAlert problem={problem} />;
  return (
    <div className={styles.parcel} data-whole>
      <QrCode
        link={linkTo(hashForCode(handIn))}
        fallback={<p className="note">{t('share.tooLong')}</p>}
      />
      <div className="stack">
        <p className="user-text">
          {t(workers.length > 1 ? 'handIn.howBoth' : 'handIn.how', { name })}
        </p>
        {unrecorded > 0 && <p className="note">{t('handIn.unrecorded', { count: unrecorded })}</p>}
        <CopyField label={t('share.link')} text={linkTo(hashOfHandIn(handIn))} />
        <div className="row">
          <Button primary onClick={finish}>
            {t('handIn.done')}
          </Button>
          <Button onClick={() => download(makeHandInFile(handIn), `${name} ${title}`, 'dama.json')}>
            {t('handIn.file')}
          </Button>
          <WhoseTurn label={t('handIn.notMe')} onChanged={onChanged} />
        </div>
      </div>
    </div>
  );
}

function Signature(): JSX.Element {
  const t = useT();
  const [typed, setTyped] = useState('');
  return (
    <Form className="stack" onSubmit={() => typed.trim() && signWork(typed)}>
      <TextField
        takesFocus
        label={t('handIn.name')}
        value={typed}
        limit={LONGEST_NAME}
        onChange={setTyped}
      />
      <div className="row">
        <Button primary type="submit" inactive={!typed.trim()}>
          {t('action.next')}
        </Button>
      </div>
    </Form>
  );
}

/** Work that has a name keeps it, so that nobody can make another's their own. The teacher can correct it. */
export function HandInDialog({ onChanged, onClose, ...rest }: HandInProps): JSX.Element {
  const t = useT();
  const name = useWorkersName();
  function passOn(): void {
    onClose();
    onChanged();
  }
  return (
    <Dialog title={t('handIn.title')} onClose={onClose}>
      {name === '' ? <Signature /> : <Parcel {...rest} onChanged={passOn} onClose={onClose} />}
    </Dialog>
  );
}
