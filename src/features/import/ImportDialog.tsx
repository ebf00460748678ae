import { useRef, useState, type JSX } from 'react';
import { MIN_SIZE } from '../../core/board/position';
import { makeHash } from '../../core/notation/link';
import { RULE_SETS } from '../../core/board/rule-sets';
import { RulesSelect } from '../../draughts/RulesSelect';
import { useT } from '../../i18n/language';
import { navigate } from '../../state/address';
import { createSet } from '../../state/shelf-actions';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Field } from '../../ui/controls/fields';
import { ProblemAlert, Working } from '../../ui/controls/messages';
import { SizeSelect } from '../../ui/controls/SizeSelect';
import { useJob } from '../../workers/use-job';
import { currentBoard, loneEntry, openEntry, readFile, type Offer } from './offer';
import { Preview } from './Preview';

/** A text box cannot hold megabytes and stay quick. */
const MOST_SHOWN = 20_000;
const EXAMPLE = 'W:WKc3:Ba7,c7,e5\n?- dama(8, 3/3, [1/7, 3/7, 5/5], L).';

export default function ImportDialog({
  offer: first,
  onClose,
}: {
  offer: Offer;
  onClose: () => void;
}): JSX.Element {
  const t = useT();
  const [offer, setOffer] = useState(first);
  const [board, setBoard] = useState(currentBoard);
  const box = useRef<HTMLTextAreaElement>(null);
  const { text, name } = offer;
  const job = useJob('importText', text.trim() ? [text, board] : undefined);
  const { entries = [], sets = [] } = job.result ?? {};
  const single = job.result && loneEntry(job.result);

  async function accept(): Promise<void> {
    onClose();
    if (single) return openEntry(single);
    const all =
      entries.length > 0 ? [...sets, { name: name || t('import.setName'), entries }] : sets;
    let id = '';
    for (const set of all) id = await createSet(set);
    navigate(makeHash('sets', { id }));
  }

  function pointAt(offset: number, length: number): void {
    box.current?.focus();
    box.current?.setSelectionRange(offset, offset + length);
  }

  return (
    <Dialog title={t('action.import')} onClose={onClose}>
      <Field label={t('import.label')}>
        {(id) => (
          <textarea
            id={id}
            ref={box}
            data-autofocus
            className="code"
            rows={4}
            spellCheck={false}
            placeholder={EXAMPLE}
            value={text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text}
            readOnly={text.length > MOST_SHOWN}
            onChange={(event) => setOffer({ text: event.target.value, name })}
            onKeyDown={(event) =>
              event.key === 'Enter' &&
              (event.ctrlKey || event.metaKey) &&
              entries.length + sets.length > 0 &&
              void accept()
            }
          />
        )}
      </Field>
      <div className="row is-bottom">
        <RulesSelect
          labelled
          label={t('import.rules')}
          value={board.rules}
          onChange={(rules) => setBoard({ rules, letteredSize: RULE_SETS[rules].size })}
        />
        <SizeSelect
          labelled
          value={board.size ?? board.letteredSize}
          min={MIN_SIZE}
          onChange={(size) => setBoard({ ...board, size })}
        />
        <label className="button file-button">
          {t('import.file')}
          <input
            type="file"
            onChange={({ target }) =>
              void (target.files?.[0] && readFile(target.files[0]).then(setOffer))
            }
          />
        </label>
      </div>
      <div className="import-preview">
        <ProblemAlert problem={offer.problem} />
        <Working job={job} />
        {job.result && <Preview imported={job.result} text={text} onPoint={pointAt} />}
      </div>
      <div className="row">
        <Button primary inactive={entries.length + sets.length === 0} onClick={() => void accept()}>
          {t(single || entries.length + sets.length === 0 ? 'import.open' : 'import.save')}
        </Button>
      </div>
    </Dialog>
  );
}
