import { useState, type FormEvent, type JSX } from 'react';
import { makeHash } from '../core/notation/link';
import type { Entry } from '../core/sets/entry';
import { useT } from '../i18n/language';
import { navigate } from '../state/address';
import { notify } from '../state/notices';
import { changeSettings, useSettings } from '../state/settings';
import { useShelf } from '../state/shelf';
import { addEntries, createSet, editEntry } from '../state/shelf-actions';
import { Button } from '../ui/controls/Button';
import { Dialog } from '../ui/controls/Dialog';
import { Checkbox, Field, Select, TextField } from '../ui/controls/fields';

interface SaveDialogProps {
  readonly entries: readonly Entry[];
  /** Offered as the name of a new set. */
  readonly name?: string | undefined;
  /** The id of the saved position that was opened on the board. */
  readonly origin?: string | undefined;
  readonly onClose: () => void;
}

const NEW_SET = '';

/** Puts positions into a set: the last one used, another, or a new one. */
export default function SaveDialog({
  entries,
  name,
  origin,
  onClose,
}: SaveDialogProps): JSX.Element {
  const t = useT();
  const { sets } = useShelf();
  const lastSet = useSettings((settings) => settings.lastSet);
  const single = entries.length === 1 ? entries[0] : undefined;
  const [chosen, choose] = useState<string>();
  const [setName, setSetName] = useState(name ?? t('sets.defaultName'));
  const [title, setTitle] = useState(single?.title ?? '');
  const [note, setNote] = useState(single?.note ?? '');
  const [replaces, setReplaces] = useState(false);
  const home = sets.find((set) => set.entries.some(({ id }) => id === origin));
  const target = replaces ? home : sets.find(({ id }) => id === (chosen ?? lastSet));

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    onClose();
    const saved = single ? [{ ...single, title, note }] : entries;
    if (target && replaces && origin) await editEntry(target.id, origin, saved[0]!);
    else if (target) await addEntries(target, saved);
    const id = target?.id ?? (await createSet({ name: setName, entries: saved }));
    changeSettings({ lastSet: id });
    const { isVolatile } = useShelf.getState();
    notify({
      topic: 'saved',
      text: isVolatile ? t('sets.volatile') : t('save.done', { name: target?.name ?? setName }),
      action: { label: t('save.open'), run: () => navigate(makeHash('sets', { id })) },
      lasting: isVolatile,
    });
  }

  return (
    <Dialog title={t('save.title', { count: entries.length })} onClose={onClose}>
      <form className="stack" onSubmit={(event) => void save(event)}>
        {single && (
          <>
            <Field label={t('sets.title')}>
              {(id) => (
                <input
                  id={id}
                  data-autofocus
                  value={title}
                  onChange={(event) => setTitle(event.target.value)}
                />
              )}
            </Field>
            <Field label={t('sets.note')}>
              {(id) => (
                <textarea
                  id={id}
                  rows={2}
                  value={note}
                  onChange={(event) => setNote(event.target.value)}
                />
              )}
            </Field>
          </>
        )}
        {home && (
          <Checkbox
            label={t('save.replace', { name: home.name })}
            checked={replaces}
            onChange={setReplaces}
          />
        )}
        {sets.length > 0 && !replaces && (
          <Select
            labelled
            label={t('save.set')}
            value={target?.id ?? NEW_SET}
            options={[...sets.map((set) => [set.id, set.name] as const), [NEW_SET, t('sets.new')]]}
            onChange={choose}
          />
        )}
        {!target && <TextField label={t('sets.name')} value={setName} onChange={setSetName} />}
        <div className="row">
          <Button primary type="submit">
            {t('action.save')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
