import { useEffect, useEffectEvent, useState, type JSX } from 'react';
import { diagramOf } from '../../../core/board/diagram';
import { LONGEST_TITLE } from '../../../core/game/study';
import { makeHash } from '../../../core/notation/link';
import { catching, type Problem } from '../../../core/problem';
import { makeEntry, type Entry } from '../../../core/sets/entry';
import { parsePages } from '../../../core/vision/pages';
import { openDoubts } from '../../../draughts/pictures/laid';
import { useT } from '../../../i18n/language';
import { describeProblem } from '../../../i18n/problems';
import type { Translate } from '../../../i18n/translate';
import { announceSaved } from '../../../saving/save-notices';
import { usePictures, type OfferedPictures } from '../../../state/pictures';
import { navigate } from '../../../state/routing/address';
import { createSet } from '../../../state/school/sets';
import { useIsLoaded } from '../../../state/school/store';
import { Button } from '../../../ui/controls/Button';
import { Dialog } from '../../../ui/controls/Dialog';
import { Progress, Alert } from '../../../ui/controls/messages';
import { ProblemAlert } from '../../../ui/controls/ProblemAlert';
import { TextField } from '../../../ui/controls/TextField';
import { Form } from '../../../ui/controls/Form';
import { hashForOpening, withoutEnding } from '../offer';
import { CornerPicker } from './CornerPicker';
import { Proofs } from './Proofs';
import { useReadings, type Found, type Stage } from './use-readings';
import dialog from '../import.module.css';

/** A doubt that nobody has settled goes into the set as a ring, so that the board does not look certain there. */
function entryOf(t: Translate, { laid, position, page }: Found): Entry {
  const open = openDoubts({ laid, position });
  return makeEntry({
    ...diagramOf(position, page ? t('picture.page', { number: page }) : ''),
    shapes: open.map((square) => ({ from: square, to: square })),
    note: open.length > 0 ? t('picture.ringed') : '',
  });
}

function PageChoice({ file, count, choose }: Extract<Stage, { kind: 'pages' }>): JSX.Element {
  const t = useT();
  const [text, setText] = useState(`1-${count}`);
  const [problem, setProblem] = useState<Problem>();
  const submit = (): void => setProblem(catching(() => choose(parsePages(text, count))).problem);
  return (
    <Form className="stack" onSubmit={submit}>
      <TextField
        takesFocus
        label={t('picture.pages', { name: file, max: count })}
        limit={LONGEST_TITLE}
        value={text}
        onChange={setText}
      />
      <ProblemAlert problem={problem} />
      <div className="row">
        <Button primary type="submit">
          {t('picture.read')}
        </Button>
      </div>
    </Form>
  );
}

/** Reads pictures and PDFs. One board goes straight to the Board, and several become a set. */
export default function PictureDialog({
  offered,
  onClose,
}: {
  offered: OfferedPictures;
  onClose: () => void;
}): JSX.Element {
  const [t, isLoaded] = [useT(), useIsLoaded()];
  const { stage, found, failures, stop, change } = useReadings(offered);

  const open = useEffectEvent(({ laid, position }: Found) => {
    onClose();
    navigate(hashForOpening(makeEntry(diagramOf(position))));
    usePictures.setState({ onBoard: laid });
  });
  const only = stage.kind === 'over' && found.length === 1 && failures.length === 0 && found[0];
  useEffect(() => (only ? open(only) : undefined), [only]);

  function save(): void {
    const files = new Set(found.map(({ file }) => file));
    const name = files.size === 1 ? withoutEnding(found[0]!.file) : t('import.setName');
    const { set, saving } = createSet({
      name: name.slice(0, LONGEST_TITLE),
      entries: found.map((own) => entryOf(t, own)),
    });
    onClose();
    navigate(makeHash('sets', { id: set.id }));
    void announceSaved(t, set, saving);
  }
  const showsProofs = found.length > 0 && stage.kind === 'over' && !only;
  return (
    <Dialog title={t('picture.title')} holdsWork={found.length > 0} onClose={onClose}>
      {stage.kind === 'pages' && <PageChoice {...stage} />}
      {stage.kind === 'corners' && (
        <CornerPicker picture={stage.picture} found={stage.found} onPlace={stage.place} />
      )}
      {stage.kind === 'reading' && (
        <Progress
          fraction={stage.total > 1 ? stage.done / stage.total : undefined}
          action={t('job.stop')}
          onAction={found.length + failures.length > 0 ? stop : onClose}
        >
          <span role="status" className="muted">
            {t('picture.reading', { number: found.length })}
          </span>
        </Progress>
      )}
      {failures.length > 0 && (
        <Alert>
          {failures.map(({ file, problem }, i) => (
            <p key={i} className="user-text">
              {t('word.labelled', { label: file, text: describeProblem(t, problem) })}
            </p>
          ))}
        </Alert>
      )}
      {showsProofs && (
        <>
          <Proofs found={found} onChange={change} />
          <div className={`row ${dialog.dialogActions}`} data-wide>
            <Button primary inactive={!isLoaded} onClick={save}>
              {t('import.save')}
            </Button>
            <span role="status">{t('sets.count', { count: found.length })}</span>
          </div>
        </>
      )}
      {!showsProofs && <p className="muted">{t('picture.private')}</p>}
    </Dialog>
  );
}
