import type { JSX } from 'react';
import { LONGEST_NOTE, LONGEST_TITLE } from '../../../core/game/study';
import { useT } from '../../../i18n/language';
import type { SavedSet } from '../../../core/school/records';
import { dispatch } from '../../../state/school/store';
import { Button } from '../../../ui/controls/Button';
import { Dialog } from '../../../ui/controls/Dialog';
import { Form } from '../../../ui/controls/Form';
import { TextField } from '../../../ui/controls/TextField';

/** A position's words and place. Each change is saved as it is made. */
export function EntryDialog({
  set,
  index,
  onClose,
}: {
  set: SavedSet;
  index: number;
  onClose: () => void;
}): JSX.Element {
  const t = useT();
  const entry = set.entries[index]!;
  const place = { set: set.id, entry: entry.id };
  return (
    <Dialog title={t('sets.numbered', { number: index + 1 })} onClose={onClose}>
      <Form className="stack" onSubmit={onClose}>
        <TextField
          takesFocus
          limit={LONGEST_TITLE}
          label={t('sets.title')}
          value={entry.title}
          onChange={(title) => void dispatch({ kind: 'edit-entry', ...place, fields: { title } })}
        />
        <TextField
          rows={5}
          limit={LONGEST_NOTE}
          label={t('sets.note')}
          value={entry.note}
          onChange={(note) => void dispatch({ kind: 'edit-entry', ...place, fields: { note } })}
        />
        <div className="row">
          <Button primary type="submit">
            {t('action.done')}
          </Button>
          <Button
            repeats
            inactive={index === 0}
            onClick={() => void dispatch({ kind: 'move-entry', ...place, by: -1 })}
          >
            {t('sets.earlier')}
          </Button>
          <Button
            repeats
            inactive={index === set.entries.length - 1}
            onClick={() => void dispatch({ kind: 'move-entry', ...place, by: 1 })}
          >
            {t('sets.later')}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
