import { useMemo, useState, type JSX } from 'react';
import { hashOfHandIn } from '../../core/class/hand-in-link';
import { LONGEST_NAME } from '../../core/class/names';
import { checkLimits, type Register } from '../../core/class/register';
import { sourceOfSet } from '../../core/class/source';
import { catching } from '../../core/problem';
import { exerciseKey } from '../../core/sets/entry';
import { makeSetsFile } from '../../core/sets/format';
import { useT } from '../../i18n/language';
import { CopyField } from '../../sharing/CopyField';
import { download } from '../../sharing/download';
import { MOST_CHARACTERS, QrCode } from '../../sharing/QrCode';
import { handInOf } from '../../state/hand-in';
import { useFreshLinks } from '../../state/routing/links';
import { signWork, useWork, useWorks } from '../../state/progress';
import type { LinkedSet } from '../../state/routing/use-linked-set';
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
function hashForCode(handIn: Register): string {
  const whole = hashOfHandIn(handIn);
  const isSaved = handIn.source?.startsWith(sourceOfSet(''));
  return whole.length > (isSaved ? EASY_TO_SCAN : MOST_CHARACTERS - EASY_TO_SCAN) &&
    (isSaved || !handIn.source)
    ? hashOfHandIn(handIn, false)
    : whole;
}

function Parcel({ set, onChanged }: { set: LinkedSet; onChanged: () => void }): JSX.Element {
  const t = useT();
  const works = useWorks();
  const { name } = useWork();
  const { linkTo } = useFreshLinks();
  const handIn = useMemo(() => handInOf(set, works), [set, works]);
  const { problem } = catching(() => checkLimits(handIn));
  const unrecorded = set.entries.filter((entry) =>
    works.some(({ scores }) => scores[exerciseKey(entry)]?.lacksMoves),
  ).length;
  if (problem) return <ProblemAlert problem={problem} />;
  return (
    <div className={styles.parcel} data-whole>
      <QrCode
        link={linkTo(hashForCode(handIn))}
        fallback={<p className="note">{t('share.tooLong')}</p>}
      />
      <div className="stack">
        <p className="user-text">{t('handIn.how', { name })}</p>
        {unrecorded > 0 && <p className="note">{t('handIn.unrecorded', { count: unrecorded })}</p>}
        <CopyField label={t('share.link')} text={linkTo(hashOfHandIn(handIn))} />
        <div className="row">
          <Button
            onClick={() => download(makeSetsFile([], [handIn]), `${name} ${set.name}`, 'dama.json')}
          >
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
export function HandInDialog({
  set,
  onChanged,
  onClose,
}: {
  set: LinkedSet;
  onChanged: () => void;
  onClose: () => void;
}): JSX.Element {
  const t = useT();
  const { name } = useWork();
  function passOn(): void {
    onClose();
    onChanged();
  }
  return (
    <Dialog title={t('handIn.title')} onClose={onClose}>
      {name === '' ? <Signature /> : <Parcel set={set} onChanged={passOn} />}
    </Dialog>
  );
}
