import { useMemo } from 'react';
import type { RulesId } from '../../core/board/rule-sets';
import { sourceOfLesson, sourceOfSet } from '../../core/class/source';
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
import type { SavedSet } from '../shelf/records';
import { useShelf } from '../shelf/store';
import { parseLesson, useCourse } from '../use-course';

/** How an address brings a set: by the id that it has in this browser, whole, as a part of a lesson, or as one position. */
export type SetSource =
  | { readonly kind: 'saved'; readonly id: string }
  | { readonly kind: 'packed'; readonly packed: string; readonly of?: string | undefined }
  | { readonly kind: 'single'; readonly entry: Entry }
  | LessonSource
  | { readonly kind: 'none' };

export interface LessonSource {
  readonly kind: 'lesson';
  readonly rules: RulesId;
  readonly lesson: number;
  readonly part: SetPart;
}

export function parseSource(params: URLSearchParams): SetSource {
  const [id, packed] = [params.get('id'), params.get('set')];
  if (packed !== null)
    return { kind: 'packed', packed, of: /^\w{1,40}$/.exec(params.get('of') ?? '')?.[0] };
  if (id !== null) return { kind: 'saved', id };
  if (params.has('lesson'))
    return {
      kind: 'lesson',
      rules: parseRules(params.get('rules') ?? useSettings.getState().rules),
      lesson: parseLesson(params.get('lesson')!),
      part: parseChoice(params, 'part', SET_PARTS),
    };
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
      ? { of: source.of, set: source.packed }
      : {};
}

export interface LinkedSet<Item = Entry> extends PositionSet<Item> {
  /** Present when the address names a set on this device. */
  readonly saved?: SavedSet;
  /** Which assignment it is, where that is known. */
  readonly source?: string | undefined;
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
  return { ...set, source: id && sourceOfSet(id) };
}

/** Nothing while it loads. */
export function useLinkedSet(source: OwnSource): Result<LinkedSet<SetItem>> | undefined {
  const id = source.kind === 'saved' ? source.id : undefined;
  const isLoaded = useShelf((shelf) => shelf.isLoaded || id === undefined);
  const saved = useShelf((shelf) => shelf.sets.find((set) => set.id === id));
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
