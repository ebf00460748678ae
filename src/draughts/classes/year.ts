import { useMemo } from 'react';
import { LONGEST_TITLE } from '../../core/game/study';
import { LESSONS_PER_TERM, SIZES, subjectsFor } from '../../core/lessons/syllabus';
import { makeHash } from '../../core/notation/link';
import { termOf, tablesIn, type Column } from '../../core/school/columns';
import { positionsKnown } from '../../core/school/inbox';
import type { SchoolClass } from '../../core/school/records';
import { dateOf, tablesOf } from '../../core/school/results';
import { lessonOf } from '../../core/school/source';
import type { Table } from '../../core/school/table';
import type { Entry } from '../../core/sets/entry';
import { exerciseKey } from '../../core/sets/exercise';
import { nameOfLesson } from '../../i18n/course';
import { useT } from '../../i18n/language';
import { nameOfAssignment } from '../../i18n/school';
import type { Translate } from '../../i18n/translate';
import { navigate } from '../../state/routing/address';
import { createSet } from '../../state/school/sets';
import { schoolNow, useSchool } from '../../state/school/store';
import { useTables } from './use-tables';
import { dayOfMost, lessonDaysOf } from '../../core/school/register';
import { sortedBy } from '../../core/tasks/random';

/** One set may have many tables, which their dates then tell apart. */
export function namesOf(
  t: Translate,
  writeDate: (time: number) => string,
  tables: readonly Table[],
): string[] {
  const names = tables.map(({ assignment }) => nameOfAssignment(t, assignment));
  return names.map((name, i) => {
    const date = dateOf(schoolNow(), tables[i]!.assignment);
    const isRepeated = names.indexOf(name) !== names.lastIndexOf(name);
    return isRepeated && date ? `${name} (${writeDate(date)})` : name;
  });
}

/** The sets that a class was given, the latest first, and the lessons under its rules, with each test after its term. With `only`, no other lesson has its tables. */
export function useYear({ id, rules }: SchoolClass, only?: number): Column[] | undefined {
  const days = useSchool((school) => lessonDaysOf(school, id));
  const t = useT(rules);
  const tables = useTables(
    useSchool((school) =>
      tablesOf(school, id).filter(({ source }) => !only || lessonOf(source)?.lesson === only),
    ),
  );
  return useMemo(() => {
    if (!tables) return undefined;
    const lessons = subjectsFor(rules).map((subject, i): Column => {
      const [main, homework] = (['exercises', 'homework'] as const).map((part) =>
        sortedBy(tables, ({ earlier }) => Number(!!earlier)).findLast(({ assignment }) => {
          const ref = lessonOf(assignment.source);
          return ref?.rules === rules && ref.lesson === i + 1 && ref.part === part;
        }),
      );
      const name = nameOfLesson(t, { number: i + 1, subject });
      return {
        key: String(i + 1),
        taughtAt: days[i + 1],
        lesson: i + 1,
        name,
        main,
        homework,
        sizes: { main: SIZES.exercises + subject.steps.length, homework: SIZES.homework },
      };
    });
    const placed = new Set(lessons.flatMap(tablesIn));
    const others = tables
      .filter((table) => !placed.has(table))
      .map((main): Column => ({
        key: main.assignment.id,
        satAt: dayOfMost(main.rows.flatMap(({ takenAt }) => takenAt ?? [])),
        lesson: undefined,
        name: nameOfAssignment(t, main.assignment),
        date: dateOf(schoolNow(), main.assignment),
        main,
        homework: undefined,
        sizes: { main: main.assignment.entries.length, homework: 0 },
      }));
    const lessonBefore = (column: Column): number =>
      column.lesson ?? LESSONS_PER_TERM * (termOf({ rules }, column) ?? 0);
    const [sets, tests] = [others.filter((own) => !lessonBefore(own)), others.filter(lessonBefore)];
    return [...sets.reverse(), ...sortedBy([...lessons, ...tests], lessonBefore)];
  }, [tables, days, rules, t]);
}

/** Each position once, with its notes where this device has those. */
export function withNotes(entries: readonly Entry[]): Entry[] {
  const known = new Map(
    positionsKnown(schoolNow())
      .reverse()
      .map((own) => [exerciseKey(own), own]),
  );
  const keys = new Map(entries.map((entry) => [exerciseKey(entry), entry]));
  return [...keys].map(([key, entry]) => known.get(key) ?? entry);
}

/** Saves positions as a set, and opens it. Sharing it then offers the pupil whose misses they are. */
export function saveMisses(name: string, entries: readonly Entry[], pupil?: string): void {
  const { set } = createSet(
    { name: name.slice(0, LONGEST_TITLE), entries: withNotes(entries) },
    pupil,
  );
  navigate(makeHash('sets', { id: set.id }));
}
