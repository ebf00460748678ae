import { useMemo } from 'react';
import type { RulesId } from '../../core/board/rule-sets';
import { sourceOfLesson, sourceOfSet } from '../../core/school/source';
import type { Query } from '../../core/notation/link';
import { parseRules } from '../../core/notation/squares';
import { catching, Refusal, type Result } from '../../core/problem';
import { entryQuery, parseEntryQuery, type Entry, type PositionSet } from '../../core/sets/entry';
import type { SetItem } from '../../core/sets/exhibit';
import { unpackSet } from '../../core/sets/set-link';
import { lessonSet, SET_PARTS, type SetPart } from '../../i18n/course';
import { useT } from '../../i18n/language';
import { parseChoice } from './params';
import { useSettings } from '../storage/settings';
import type { Assignment, SavedSet } from '../../core/school/records';
import { findLive, idInClass, shortId } from '../../core/school/school';
import { useIsLoaded, useSchool } from '../school/store';
import type { Giving } from '../school/work';
import { parseLesson, useCourse } from '../use-course';

/** How an address brings a set: by the id that it has in this browser, whole, as a part of a lesson, or as one position. */
export type SetSource =
  | { readonly kind: 'saved'; readonly id: string }
  | {
      readonly kind: 'packed';
      readonly packed: string;
      readonly of?: string | undefined;
      readonly given?: Giving | undefined;
    }
  | { readonly kind: 'single'; readonly entry: Entry }
  | LessonSource
  | { readonly kind: 'none' };

export interface LessonSource {
  readonly kind: 'lesson';
  readonly rules: RulesId;
  readonly lesson: number;
  readonly part: SetPart;
}

/** `given=k3j2h1ab.0.x9y8` is a class, how often it had these positions before, and any chosen pupils. */
function parseGiving(text: string | null): Giving | undefined {
  if (text === null) return undefined;
  if (!/^\w{1,40}\.\d{1,6}(\.\w{1,20})*$/.test(text)) throw new Refusal('bad-link');
  const [classId = '', round, ...ids] = text.split('.');
  const pupils = ids.length > 0 ? ids.map((id) => idInClass(classId, id)) : undefined;
  return { classId, round: Number(round), pupils };
}

const makeGiving = ({ classId, round, pupils = [] }: Giving): string =>
  [classId, round, ...pupils.map(shortId)].join('.');

/** A link without `given` counts for the class of the pupil who opens it, with all that they did before. */
export const givingOf = (assignment: Assignment): Giving | undefined =>
  assignment.countsUnplaced || !assignment.classId ? undefined : assignment;

export function parseSource(params: URLSearchParams): SetSource {
  const [id, packed] = [params.get('id'), params.get('set')];
  if (packed !== null)
    return {
      kind: 'packed',
      packed,
      of: /^\w{1,40}$/.exec(params.get('of') ?? '')?.[0],
      given: parseGiving(params.get('given')),
    };
  if (id !== null) return { kind: 'saved', id };
  if (params.has('lesson')) {
    const rules = parseRules(params.get('rules') ?? useSettings.getState().lessonRules);
    const lesson = parseLesson(params.get('lesson')!, rules);
    return { kind: 'lesson', rules, lesson, part: parseChoice(params, 'part', SET_PARTS) };
  }
  return String(params) === ''
    ? { kind: 'none' }
    : { kind: 'single', entry: parseEntryQuery(params) };
}

export function sourceQuery(source: SetSource): Query {
  if (source.kind === 'single') return entryQuery(source.entry);
  if (source.kind === 'lesson')
    return { rules: source.rules, lesson: source.lesson, part: source.part };
  return source.kind === 'saved'
    ? { id: source.id }
    : source.kind === 'packed'
      ? { of: source.of, given: source.given && makeGiving(source.given), set: source.packed }
      : {};
}

export interface LinkedSet<Item = Entry> extends PositionSet<Item> {
  /** Present when the address names a set on this device. */
  readonly saved?: SavedSet;
  /** The lesson or the saved set that it comes from, and the class that it was given to. */
  readonly source?: string | undefined;
  readonly given?: Giving | undefined;
  /** The address holds a lone position. */
  readonly isSingle?: boolean;
}

export type OwnSource = Exclude<SetSource, LessonSource>;

function setOf(source: OwnSource, saved: SavedSet | undefined): LinkedSet<SetItem> {
  if (source.kind === 'none') throw new Refusal('bad-link');
  if (source.kind === 'single') return { name: '', entries: [source.entry], isSingle: true };
  const set = source.kind === 'packed' ? unpackSet(source.packed) : saved && { ...saved, saved };
  if (!set?.entries.length) throw new Refusal(set ? 'nothing' : 'no-such-set');
  const id = source.kind === 'packed' ? source.of : source.id;
  const given = source.kind === 'packed' ? source.given : undefined;
  return { ...set, source: id && sourceOfSet(id), given };
}

/** Nothing while it loads. */
export function useLinkedSet(source: OwnSource): Result<LinkedSet<SetItem>> | undefined {
  const id = source.kind === 'saved' ? source.id : undefined;
  const isLoaded = useIsLoaded() || id === undefined;
  const saved = useSchool((school) => findLive(school, 'set', id));
  return useMemo(
    () => (isLoaded ? catching(() => setOf(source, saved)) : undefined),
    [isLoaded, saved, source],
  );
}

/** It suspends until the lesson has loaded. */
export function useLessonSet({ rules, lesson, part }: Omit<LessonSource, 'kind'>): LinkedSet {
  const t = useT(rules);
  const own = useCourse(rules)[lesson - 1]!;
  return useMemo(
    () => ({
      ...lessonSet(t, own, part),
      source: part === 'story' ? undefined : sourceOfLesson({ rules, lesson, part }),
    }),
    [t, own, rules, lesson, part],
  );
}
