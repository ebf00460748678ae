import { lazy, useMemo, type ComponentType, type LazyExoticComponent } from 'react';
import { create } from 'zustand';
import { RULE_SETS, type RulesId } from '../core/board/rule-sets';
import english from './catalogues/en/board';
import { translator, type Translate, type Words } from './translate';

type Loaders = ReadonlyMap<string, () => Promise<Words>>;
const byLanguage = (files: Record<string, () => Promise<Words>>): Loaders =>
  new Map(Object.entries(files).map(([path, load]) => [path.split('/')[2]!, load]));

/** A language is a folder of `catalogues`, named by its tag. Only the first screen's English comes with the page. */
const FIRST = byLanguage(
  import.meta.glob<Words>(['./catalogues/*/board.ts', '!./catalogues/en/*'], { import: 'default' }),
);
const WHOLE = byLanguage(import.meta.glob<Words>('./catalogues/*/index.ts', { import: 'default' }));

export const LANGUAGES: readonly string[] = ['en', ...FIRST.keys()];

export const useLanguage = create<{ language: string; catalogue: Words }>(() => ({
  language: 'en',
  catalogue: english,
}));

export const baseOf = (tag: string): string => tag.split('-')[0]!.toLowerCase();

/** The first of the wishes that Dama speaks, in any region's form. */
export const bestLanguage = (wishes: readonly string[]): string =>
  wishes.flatMap((wish) => LANGUAGES.filter((language) => baseOf(language) === baseOf(wish)))[0] ??
  'en';

let wanted = 'en';
let needsWhole = false;

export async function loadLanguage(language: string): Promise<void> {
  wanted = language;
  const first = (await FIRST.get(language)?.()) ?? english;
  const catalogue = needsWhole ? await WHOLE.get(language)!() : first;
  if (wanted !== language) return;
  document.documentElement.lang = language;
  useLanguage.setState({ language, catalogue });
}

async function loadWhole(): Promise<void> {
  needsWhole = true;
  const { language } = useLanguage.getState();
  const catalogue = await WHOLE.get(language)!();
  const now = useLanguage.getState();
  if (now.language === language && now.catalogue !== catalogue) useLanguage.setState({ catalogue });
}

/** Code that loads after the first screen arrives together with its words. */
export const withWords = async <Module>(loading: Promise<Module>): Promise<Module> =>
  (await Promise.all([loading, loadWhole()]))[0];

export const lazyWithWords = <Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): LazyExoticComponent<ComponentType<Props>> => lazy(() => withWords(load()));

/** `rules` decides what English calls the crowned piece. */
export function useT(rules?: RulesId): Translate {
  const { language, catalogue } = useLanguage();
  const crowned = rules && RULE_SETS[rules].crowned;
  return useMemo(() => translator(language, catalogue, crowned), [language, catalogue, crowned]);
}

/** For words that are said outside a component. */
export function translateNow(): Translate {
  const { language, catalogue } = useLanguage.getState();
  return translator(language, catalogue);
}

export function useDates(): (time: number) => string {
  const { language } = useLanguage();
  return useMemo(() => {
    const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
    return (time) => dates.format(time);
  }, [language]);
}
