import type { RulesId } from '../../core/board/rule-sets';
import { nameKey } from '../../core/class/names';
import { MOST_PUPILS } from '../../core/class/register';
import {
  MOST_CLASSES,
  newClass,
  withMembers,
  type Member,
  type SchoolClass,
} from '../../core/class/school-class';
import type { Tournament } from '../../core/class/tournament';
import { Refusal } from '../../core/problem';
import { newId } from '../ids';
import { losing, type Loss } from './bin';
import { takeSheets } from './results';
import { changeShelf, useShelf } from './store';

/** Short, since every link to a class carries them. */
const [CLASS_ID, PUPIL_ID] = [8, 4];

export function changeClass(
  id: string,
  change: (stored: SchoolClass) => Partial<SchoolClass>,
): Promise<boolean> {
  return changeShelf({
    touches: [id],
    apply({ classes }) {
      const stored = classes.get(id);
      if (stored) classes.set(id, { ...stored, ...change(stored) });
    },
  });
}

function newcomersTo(
  { name: text, members }: SchoolClass,
  names: readonly string[],
): Pick<Member, 'id' | 'name'>[] {
  const ids = new Set(members.map(({ id }) => id));
  const taken = new Set(members.map(({ name }) => nameKey(name)));
  const fresh = names.filter((name) => !taken.has(nameKey(name)));
  if (members.length + fresh.length > MOST_PUPILS)
    throw new Refusal('too-many-pupils', { text, max: MOST_PUPILS });
  return fresh.map((name) => {
    let id = newId(PUPIL_ID);
    while (ids.has(id)) id = newId(PUPIL_ID);
    ids.add(id);
    return { id, name };
  });
}

export function checkRoomFor(count: number): void {
  if (count > 0 && useShelf.getState().classes.length + count > MOST_CLASSES)
    throw new Refusal('too-many-classes', { max: MOST_CLASSES });
}

export function createClass(name: string, rules: RulesId, names: readonly string[]): SchoolClass {
  checkRoomFor(1);
  const empty = newClass(newId(CLASS_ID), name, rules);
  const made = withMembers(empty, newcomersTo(empty, names));
  void changeShelf({ touches: [], apply: ({ classes }) => void classes.set(made.id, made) });
  return made;
}

/** It gives those who were new. */
export function addMembers(
  own: SchoolClass,
  names: readonly string[],
): Pick<Member, 'id' | 'name'>[] {
  const newcomers = newcomersTo(own, names);
  void changeClass(own.id, (stored) => withMembers(stored, newcomers));
  return newcomers;
}

export const changeMember = (classId: string, id: string, change: Partial<Member>): void =>
  void changeClass(classId, ({ members }) => ({
    members: members.map((member) => (member.id === id ? { ...member, ...change } : member)),
  }));

export const changeTournament = (
  classId: string,
  id: string,
  change: (stored: Tournament) => Partial<Tournament>,
): void =>
  void changeClass(classId, ({ tournaments }) => ({
    tournaments: tournaments.map((own) => (own.id === id ? { ...own, ...change(own) } : own)),
  }));

const tablesOf = (classId: string): string[] =>
  useShelf
    .getState()
    .results.filter((table) => table.classId === classId)
    .map(({ id }) => id);

/** A part of a class, as the bin keeps it. */
const partOf = (own: SchoolClass, part: Partial<SchoolClass>): SchoolClass[] => [
  { ...own, members: [], tournaments: [], games: [], ...part },
];

/** Their results go with them. */
export function deleteMember(classId: string, member: Member): Loss {
  const tables = tablesOf(classId);
  return losing([classId, ...tables], (contents) => {
    const own = contents.classes.get(classId);
    if (!own) return undefined;
    contents.classes.set(classId, {
      ...own,
      members: own.members.filter(({ id }) => id !== member.id),
    });
    const results = tables.flatMap((id) =>
      takeSheets(contents, id, ({ pupil }) => pupil === member.id),
    );
    return {
      loss: 'results',
      name: member.name,
      classes: partOf(own, { members: [member] }),
      results,
    };
  });
}

export const deleteTournament = (classId: string, id: string): Loss =>
  losing([classId], ({ classes }) => {
    const own = classes.get(classId);
    const gone = own?.tournaments.find((tournament) => tournament.id === id);
    if (!own || !gone) return undefined;
    classes.set(classId, {
      ...own,
      tournaments: own.tournaments.filter((other) => other !== gone),
    });
    return {
      loss: 'results',
      name: gone.name,
      classes: partOf(own, { tournaments: [gone] }),
      results: [],
    };
  });

export function deleteClass(classId: string): Loss {
  const tables = tablesOf(classId);
  return losing([classId, ...tables], ({ classes, results }) => {
    const own = classes.get(classId);
    const gone = tables.flatMap((id) => results.get(id) ?? []);
    classes.delete(classId);
    for (const id of tables) results.delete(id);
    return own && { loss: 'results', name: own.name, classes: [own], results: gone };
  });
}
