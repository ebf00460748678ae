import { useMemo, useState, type JSX } from 'react';
import type { Archive } from '../../core/school/archive';
import { itemsOf, type Item } from '../../core/school/bin';
import { previewImport, type Preview } from '../../core/school/commands/import';
import { importedSets } from '../../core/school/imported-sets';
import { namesIn } from '../../core/school/inbox';
import { workersIn } from '../../core/school/progress';
import {
  find,
  allLive,
  isErased,
  NO_SCHOOL,
  withChanges,
  type Key,
  type School,
} from '../../core/school/school';
import type { PositionSet } from '../../core/sets/entry';
import type { SetItem } from '../../core/sets/exhibit';
import { describeArrivals } from '../../draughts/classes/result-notices';
import { useT } from '../../i18n/language';
import { nameOfItem } from '../../i18n/school';
import { useWholeSchool } from '../../state/school/store';
import { Checkbox } from '../../ui/controls/fields';
import type { Imported } from '../../workers/import-job';

interface Incoming extends Archive {
  readonly school: School;
  /** The records that came, as a school of their own. */
  readonly file: School;
  readonly preview: Preview;
  /** What is to be as the file has it, though it was deleted or changed here. */
  readonly revive: readonly Key[];
  readonly isWanted: (item: Item) => boolean;
  readonly want: (item: Item, isWanted: boolean) => void;
}

/** All that the files hold for the record, and what it would change there. */
export function useArchive(
  results: readonly (Imported | undefined)[],
  sets: readonly PositionSet<SetItem>[],
): Incoming {
  const school = useWholeSchool();
  const [choices, choose] = useState<Readonly<Record<Key, boolean>>>({});
  const incoming = useMemo(() => {
    const archives = results.flatMap((result) => result?.archives ?? []);
    const records = archives.flatMap((archive) => archive.records);
    // Games that were pasted are new whatever is stored, and may be thousands.
    const isBackup = archives.length > 0 || sets.some((set) => 'kind' in set);
    const all = isBackup ? [...importedSets(school, sets, records, 0).records, ...records] : [];
    return {
      records,
      deliveries: archives.flatMap((archive) => archive.deliveries),
      marking: archives.flatMap((archive) => archive.marking),
      file: withChanges(NO_SCHOOL, all),
      preview: previewImport(school, all),
    };
  }, [results, sets, school]);
  const { hasNews, deletedHere, differing } = incoming.preview;
  // A file that holds nothing else is imported to get these back. Children who were removed still need a tick.
  const isPlainlyWanted = ({ head, keys }: Item): boolean =>
    !hasNews && head.kind !== 'pupil' && !(head.kind === 'class' && isErased(school, keys[0]!));
  const isWanted = (item: Item): boolean =>
    choices[item.keys[0]!] ?? (deletedHere.includes(item) && isPlainlyWanted(item));
  return {
    ...incoming,
    school,
    revive: [...deletedHere, ...differing].filter(isWanted).flatMap(({ keys }) => keys),
    isWanted,
    want: ({ keys }, isOn) => choose({ ...choices, [keys[0]!]: isOn }),
  };
}

export function ArchivePreview({
  school,
  file,
  deliveries,
  preview,
  isWanted,
  want,
}: Incoming): JSX.Element {
  const t = useT();
  const { deletedHere, deletedThere, newcomers, differing } = preview;
  const workers = [...workersIn(file)].map(
    ([id, name]) => find(file, 'pupil', id)?.name ?? (name || t('device.unnamed')),
  );
  const lists = [
    ['class.imported', allLive(file, 'class').map(({ name }) => name)],
    ['import.newcomers', newcomers.map(({ name }) => name)],
    ['import.progress', workers],
    ['import.deletedThere', deletedThere.map((item) => nameOfItem(t, school, item))],
  ] as const;
  function labelOf(item: Item): string {
    const name = nameOfItem(t, file, item);
    const [kept] = itemsOf([school.get(item.keys[0]!) ?? item.head]);
    const here = kept && nameOfItem(t, school, kept);
    return here && here !== name ? t('import.instead', { name, here }) : name;
  }
  const choices = [
    ['import.differing', differing],
    ['import.deletedHere', deletedHere],
  ] as const;
  return (
    <>
      {deliveries.length > 0 && (
        <p role="status" className="user-text">
          {describeArrivals(
            t,
            deliveries.flatMap((delivery) => namesIn(school, delivery)),
          )}
        </p>
      )}
      {lists.map(
        ([key, names]) =>
          names.length > 0 && (
            <p key={key} className={key === 'import.deletedThere' ? 'note user-text' : 'user-text'}>
              {t(key, { names: names.join(', ') })}
            </p>
          ),
      )}
      {choices.map(
        ([key, items]) =>
          items.length > 0 && (
            <div key={key} role="group" aria-label={t(key)} className="note user-text">
              <p>{t(key)}</p>
              {items.map((item) => (
                <Checkbox
                  key={item.keys[0]}
                  label={labelOf(item)}
                  checked={isWanted(item)}
                  onChange={(isOn) => want(item, isOn)}
                />
              ))}
            </div>
          ),
      )}
    </>
  );
}
