import { tombstoneOf } from '../join';
import type { RulesId } from '../../board/rule-sets';
import { Refusal } from '../../problem';
import { everyPupilOf, pupilsOf } from '../classes';
import { namedFor, withNameChanged } from '../named-for';
import { distinctName, LONGEST_NAME, tidyName } from '../names';
import {
  MOST_CLASSES,
  MOST_PUPILS,
  type FieldsOf,
  type Pupil,
  type SchoolClass,
  type SchoolRecord,
  type Note,
} from '../records';
import { authorOf } from '../results';
import { allLive, classIdIn, find, keyFor, nextRevision, revised, type School } from '../school';
import { writtenNote } from '../notes';

export type Newcomer = Pick<Pupil, 'id' | 'name' | 'given'>;

function checked(name: string): string {
  const text = tidyName(name);
  if (text.length > LONGEST_NAME) throw new Refusal('long-name', { text, max: LONGEST_NAME });
  return text;
}

export function checkRoomForClasses(school: School, count: number): void {
  if (count > 0 && allLive(school, 'class').length + count > MOST_CLASSES)
    throw new Refusal('too-many-classes', { max: MOST_CLASSES });
}

/** Work under a typed name counts for the pupil of that name. It must stay theirs when the list changes. */
export function pinnedSittings(school: School, classId: string, now: number): SchoolRecord[] {
  const pupils = pupilsOf(school, classId);
  return allLive(school, 'sitting').flatMap((sitting) => {
    const isTyped = sitting.pupil.startsWith('@') && classIdIn(sitting.assignment) === classId;
    const author = isTyped && sitting.arrival && authorOf(pupils, sitting);
    return author ? revised(sitting, { pupil: author.id }, now) : [];
  });
}

function enrolled(
  school: School,
  { id: classId, name: text }: SchoolClass,
  newcomers: readonly Newcomer[],
  now: number,
): Pupil[] {
  const names = pupilsOf(school, classId).map(({ name }) => name);
  const fresh = newcomers.filter(
    ({ id, name }) => checked(name) && !school.has(keyFor('pupil', id)),
  );
  if (names.length + fresh.length > MOST_PUPILS)
    throw new Refusal('too-many-pupils', { text, max: MOST_PUPILS });
  const last = Math.max(0, ...everyPupilOf(school, classId).map(({ number }) => number));
  const revision = nextRevision(undefined, now);
  return fresh.map(({ id, name: wanted, given }, i) => {
    const name = distinctName(tidyName(wanted), names);
    names.push(name);
    const pupil: Pupil = {
      kind: 'pupil',
      id,
      revision,
      classId,
      name,
      nickname: '',
      number: last + i + 1,
    };
    return given?.includes(' ') ? { ...pupil, given } : pupil;
  });
}

/** A command may be stored as JSON, which cannot say `undefined`, so a mark is taken away by `unset`. */
type NoteChange = Partial<Pick<Note, 'main' | 'homework' | 'isAbsent' | 'remark'>> & {
  readonly unset?: readonly ('main' | 'homework')[];
};

export const CLASS_COMMANDS = {
  'add-class'(
    school: School,
    { id, name, rules, pupils }: { id: string; name: string; rules: RulesId; pupils: Newcomer[] },
    now: number,
  ): SchoolRecord[] {
    if (school.has(keyFor('class', id))) return [];
    checkRoomForClasses(school, 1);
    const others = allLive(school, 'class').map((other) => other.name);
    const own: SchoolClass = {
      kind: 'class',
      id,
      revision: nextRevision(undefined, now),
      name: distinctName(checked(name), others),
      rules,
      labels: 'names',
      madeAt: now,
    };
    return [own, ...enrolled(school, own, pupils, now)];
  },

  'edit-class'(
    school: School,
    { id, ...edit }: { id: string } & Partial<Pick<SchoolClass, 'name' | 'rules' | 'labels'>>,
    now: number,
  ): SchoolRecord[] {
    const own = find(school, 'class', id);
    if (!own) return [];
    const { name = '', rules = own.rules, labels = own.labels } = edit;
    return [revised(own, { name: checked(name) || own.name, rules, labels }, now)];
  },

  'write-note'(
    school: School,
    { about, column, change }: Pick<Note, 'about' | 'column'> & { change: NoteChange },
    now: number,
  ): SchoolRecord[] {
    const pupil = find(school, 'pupil', about);
    if (!pupil) return [];
    const { unset = [], ...fields } = change;
    const cleared = Object.fromEntries(unset.map((part) => [part, undefined]));
    return [writtenNote(school, pupil, column, { ...fields, ...cleared }, now)];
  },

  /** A namesake is added too, with a number after the name. */
  'add-pupils'(
    school: School,
    { classId, pupils }: { classId: string; pupils: Newcomer[] },
    now: number,
  ): SchoolRecord[] {
    const own = find(school, 'class', classId);
    return own
      ? [...pinnedSittings(school, classId, now), ...enrolled(school, own, pupils, now)]
      : [];
  },

  'edit-pupil'(
    school: School,
    { id, field, text }: { id: string; field: 'name' | 'nickname'; text: string },
    now: number,
  ): SchoolRecord[] {
    const pupil = find(school, 'pupil', id);
    const wanted = checked(text);
    if (!pupil || (field === 'name' && !wanted)) return [];
    const others = pupilsOf(school, pupil.classId).flatMap((own) =>
      own.id === id ? [] : own[field],
    );
    const changed = wanted && distinctName(wanted, others);
    // Nothing of a name that was replaced is kept.
    const isUngiven = field === 'name' && pupil.given && !changed.startsWith(pupil.given);
    return [
      ...pinnedSittings(school, pupil.classId, now),
      revised(pupil, { [field]: changed, ...(isUngiven && { given: undefined }) }, now),
      // An erasure looks only for the names that the pupil has by then.
      ...namedFor(school, id).flatMap((own) => {
        const name = withNameChanged(own.name, pupil[field], changed || '…');
        return name === own.name ? [] : revised(own, { name }, now);
      }),
    ];
  },

  'drop-game'(school: School, { id }: { id: string }, now: number): SchoolRecord[] {
    const game = school.get(keyFor('game', id));
    return game?.kind === 'game' ? [tombstoneOf(game, nextRevision(game, now))] : [];
  },

  'keep-game': (
    school: School,
    { game }: { game: FieldsOf<'game'> },
    now: number,
  ): SchoolRecord[] => [
    { ...game, kind: 'game', revision: nextRevision(school.get(keyFor('game', game.id)), now) },
  ],
};
