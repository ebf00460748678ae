import { useState, type JSX } from 'react';
import { LONGEST_NOTE, LONGEST_TITLE } from '../core/game/study';
import { goalFor, type Entry } from '../core/sets/entry';
import { isEntry, type SetItem } from '../core/sets/exhibit';
import { editSince, originOf, type EntryOrigin } from '../core/sets/origin';
import { useT } from '../i18n/language';
import { nameOfEntry } from '../i18n/titles';
import { changeSettings, useSettings } from '../state/storage/settings';
import type { SavedItem, SavedSet } from '../core/school/records';
import { keyFor } from '../core/school/school';
import { newId } from '../state/ids';
import { createSet, useSets, withIds } from '../state/school/sets';
import { dispatch, schoolNow, useIsLoaded } from '../state/school/store';
import { Button } from '../ui/controls/Button';
import { Dialog } from '../ui/controls/Dialog';
import { Checkbox, Select } from '../ui/controls/fields';
import { TextField } from '../ui/controls/TextField';
import { Form } from '../ui/controls/Form';
import { GoalField } from './GoalField';
import { announceSaved, offerUndo } from './save-notices';
import styles from './SaveDialog.module.css';

type Words = Pick<Entry, 'title' | 'note' | 'goal'>;

export interface SaveDialogProps {
  readonly entries: readonly SetItem[];
  /** Offered as the name of a new set. */
  readonly name?: string | undefined;
  /** The saved position that is open on the board. */
  readonly origin?: EntryOrigin | undefined;
  /** For a lone position, so that the board shows its words and can replace it next time. */
  readonly onSaved?: (words: Words, origin: EntryOrigin) => void;
  /** With it, the dialog can also clear the board for the set's next position. */
  readonly onNext?: (set: string) => void;
  readonly onClose: () => void;
}

const NEW_SET = '';

/** Puts positions into a set: the last one used, another, or a new one. */
export default function SaveDialog({
  entries,
  name,
  origin,
  onSaved,
  onNext,
  onClose,
}: SaveDialogProps): JSX.Element | undefined {
  const t = useT();
  const [sets, isLoaded] = [useSets(), useIsLoaded()];
  const lastSet = useSettings((settings) => settings.lastSet);
  const single = entries.length === 1 ? entries[0] : undefined;
  const position = single && isEntry(single) ? single : undefined;
  // What has a name of its own is a set already, and does not join another unasked.
  const [chosen, choose] = useState(name === undefined ? undefined : NEW_SET);
  const [setName, setSetName] = useState(name ?? t('sets.defaultName'));
  const [typed, setTyped] = useState<Partial<Words>>({});
  const [replaces, setReplaces] = useState(false);
  if (!isLoaded) return undefined;

  const home = sets.find((set) => set.entries.some(({ id }) => id === origin?.id));
  const stored = home?.entries.find(({ id }) => id === origin?.id);
  const storedName = stored && nameOfEntry(t, stored, home!.entries.indexOf(stored));
  const replaced = replaces ? stored : undefined;
  const target = replaced ? home : sets.find(({ id }) => id === (chosen ?? lastSet));
  const {
    title = '',
    note = '',
    goal: wanted,
  }: Partial<Words> = { ...(replaced ?? single), ...typed };
  const goal = position && goalFor(position, wanted);

  function replace(entry: SavedItem): { set: SavedSet; id: string; saving: Promise<boolean> } {
    const { fields, ...drawing } = editSince(origin!, position!);
    const clipping = newId();
    const saving = dispatch({
      kind: 'replace-entry',
      set: { id: home!.id, name: home!.name },
      entry,
      index: home!.entries.indexOf(entry),
      clipping,
      fields: { ...fields, ...typed, ...('goal' in typed && { goal: typed.goal ?? '' }) },
      ...drawing,
    });
    const key = keyFor('clipping', clipping);
    if (schoolNow().has(key)) offerUndo(t('save.replaced', { name: storedName! }), [key]);
    return { set: home!, id: entry.id, saving };
  }

  function add(): ReturnType<typeof replace> {
    const items = single ? [{ ...single, title, note, goal }] : entries;
    if (!target) {
      const made = createSet({ name: setName, entries: items });
      return { ...made, id: made.set.entries[0]!.id };
    }
    const added = withIds(items);
    const set = { id: target.id, name: target.name };
    return {
      set: target,
      id: added[0]!.id,
      saving: dispatch({ kind: 'add-entries', set, entries: added }),
    };
  }

  function save(): string {
    onClose();
    const { set, id, saving } = replaced ? replace(replaced) : add();
    changeSettings({ lastSet: set.id });
    if (position) onSaved?.({ title, note, goal }, originOf(id, position));
    void announceSaved(t, set, saving);
    return set.id;
  }

  return (
    <Dialog
      title={position?.moves ? t('save.game') : t('save.title', { count: entries.length })}
      onClose={onClose}
    >
      <Form className="stack" onSubmit={save}>
        {single && (
          <>
            <TextField
              takesFocus
              label={t('sets.title')}
              limit={LONGEST_TITLE}
              value={title}
              onChange={(text) => setTyped({ ...typed, title: text })}
            />
            <TextField
              rows={2}
              label={t('sets.note')}
              limit={LONGEST_NOTE}
              value={note}
              onChange={(text) => setTyped({ ...typed, note: text })}
            />
            {position && (
              <GoalField
                entry={{ ...position, goal }}
                onChange={(chosenGoal) => setTyped({ ...typed, goal: chosenGoal })}
              />
            )}
          </>
        )}
        {storedName && (
          <Checkbox
            label={t('save.replace', { title: storedName, name: home!.name })}
            checked={replaces}
            onChange={setReplaces}
          />
        )}
        {sets.length > 0 && !replaced && (
          <Select
            labelled
            label={t('save.set')}
            value={target?.id ?? NEW_SET}
            options={[...sets.map((set) => [set.id, set.name] as const), [NEW_SET, t('sets.new')]]}
            onChange={choose}
          />
        )}
        {!target && (
          <TextField
            takesFocus={!single}
            label={t('sets.name')}
            limit={LONGEST_TITLE}
            value={setName}
            onChange={setSetName}
          />
        )}
        <div className={`row ${styles.submit}`}>
          <Button primary type="submit" data-autofocus>
            {t('action.save')}
          </Button>
          {onNext && (
            <Button
              onClick={({ currentTarget }) =>
                currentTarget.form!.reportValidity() && onNext(save())
              }
            >
              {t('adding.next')}
            </Button>
          )}
        </div>
      </Form>
    </Dialog>
  );
}
