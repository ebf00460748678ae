import { useMemo, useState, type JSX } from 'react';
import { hashOfHandIn } from '../../core/class/hand-in-link';
import {
  checkLimits,
  LONGEST_NAME,
  MOST_POSITIONS,
  REGISTER_VERSION,
  slimEntry,
  withKeysOnly,
  type Register,
} from '../../core/class/register';
import { catching } from '../../core/problem';
import type { PositionSet } from '../../core/sets/entry';
import { makeSetsFile } from '../../core/sets/format';
import { useT } from '../../i18n/language';
import { download } from '../../sharing/download';
import { LinkShare } from '../../sharing/LinkShare';
import { isAnothersName, signWork, useWork, type Work } from '../../state/progress';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Alert, ProblemAlert } from '../../ui/controls/messages';
import { TextField } from '../../ui/controls/TextField';
import { Form } from '../../ui/controls/Form';

interface HandInProps {
  readonly set: PositionSet;
  readonly keys: readonly string[];
}

/** Of a set that is too large to go whole, the positions that were tried go. */
function handInOf({ set: { name, entries }, keys }: HandInProps, work: Work): Register {
  const all = entries.map((entry, i) => ({ entry, steps: work.scores[keys[i]!]?.steps ?? [] }));
  const sent =
    all.length > MOST_POSITIONS ? all.filter(({ steps }, i) => i === 0 || steps.length > 0) : all;
  return {
    version: REGISTER_VERSION,
    name,
    entries: sent.map(({ entry }) => slimEntry(entry)),
    pupils: [{ name: work.name, at: Date.now(), steps: sent.map(({ steps }) => steps) }],
    roll: '',
  };
}

function Parcel({ set, keys, onRename }: HandInProps & { onRename: () => void }): JSX.Element {
  const t = useT();
  const work = useWork();
  const handIn = useMemo(() => handInOf({ set, keys }, work), [set, keys, work]);
  const { problem } = catching(() => checkLimits(handIn));
  const unrecorded = keys.filter((key) => work.scores[key]?.lacksMoves).length;
  if (problem) return <ProblemAlert problem={problem} />;
  return (
    <>
      <p className="user-text">{t('handIn.how', { name: work.name })}</p>
      {unrecorded > 0 && <p className="note">{t('handIn.unrecorded', { count: unrecorded })}</p>}
      <LinkShare
        forTeacher
        hash={hashOfHandIn(handIn)}
        shortHash={hashOfHandIn(withKeysOnly(handIn))}
      />
      <div className="row">
        <Button
          onClick={() =>
            download(makeSetsFile([], [handIn]), `${work.name} ${set.name}`, 'dama.json')
          }
        >
          {t('handIn.file')}
        </Button>
        <Button onClick={onRename}>{t('handIn.rename')}</Button>
      </div>
    </>
  );
}

export function HandInDialog({
  onClose,
  ...work
}: HandInProps & { onClose: () => void }): JSX.Element {
  const t = useT();
  const { name } = useWork();
  const [typed, setTyped] = useState(name === '' ? '' : undefined);
  // Correcting a name must not pour one pupil's work into another's.
  const isTaken = name !== '' && isAnothersName(typed ?? name);
  return (
    <Dialog title={t('handIn.title')} onClose={onClose}>
      {typed === undefined ? (
        <Parcel {...work} onRename={() => setTyped(name)} />
      ) : (
        <Form
          className="stack"
          onSubmit={() => {
            if (!typed.trim() || isTaken) return;
            signWork(typed);
            setTyped(undefined);
          }}
        >
          <TextField
            takesFocus
            label={t('handIn.name')}
            value={typed}
            limit={LONGEST_NAME}
            onChange={setTyped}
          />
          {isTaken && <Alert>{t('handIn.taken')}</Alert>}
          <div className="row">
            <Button primary type="submit" inactive={!typed.trim() || isTaken}>
              {t('action.next')}
            </Button>
          </div>
        </Form>
      )}
    </Dialog>
  );
}
