import { lazy, useMemo, type ComponentType, type LazyExoticComponent } from 'react';
import { create } from 'zustand';
import { RULE_SETS, type RulesId } from '../core/board/rule-sets';
import firstWords from './catalogues/en/board';
import { translator, type Catalogue, type Translate, type Words } from './translate';

const byLanguage = <Value>(files: Record<string, Value>): ReadonlyMap<string, Value> =>
  new Map(Object.entries(files).map(([path, value]) => [path.split('/')[2]!, value]));

/** A language is a folder of `catalogues`, named by its tag, and loads as one file. */
const CATALOGUES = byLanguage(
  import.meta.glob<Catalogue>('./catalogues/*/index.ts', { import: 'default' }),
);

/** Each language with its name for itself. */
export const LANGUAGES = [
  ...byLanguage(
    import.meta.glob<string>('./catalogues/*/name.ts', { import: 'default', eager: true }),
  ),
];

/** The page itself carries the Board's English, which can also say that a catalogue did not come. */
export const useLanguage = create<{ language: string; catalogue: Words }>(() => ({
  language: 'en',
  catalogue: firstWords,
}));

export const baseOf = (tag: string): string => tag.split('-')[0]!.toLowerCase();

/** The first of the wishes that Dama speaks, in any region's form. */
export const bestLanguage = (wishes: readonly string[]): string =>
  wishes.flatMap((wish) =>
    [...CATALOGUES.keys()].filter((language) => baseOf(language) === baseOf(wish)),
  )[0] ?? 'en';

let wanted = 'en';

export async function loadLanguage(language: string): Promise<void> {
  wanted = language;
  const catalogue = await CATALOGUES.get(language)!();
  if (wanted !== language) return;
  document.documentElement.lang = language;
  useLanguage.setState({ language, catalogue });
}

export const hasCatalogue = (): boolean => useLanguage.getState().catalogue !== firstWords;

/** Code that loads after the page needs a whole catalogue. */
export async function withWords<Module>(loading: Promise<Module>): Promise<Module> {
  const [module, catalogue] = await Promise.all([
    loading,
    !hasCatalogue() && CATALOGUES.get('en')!(),
  ]);
  if (catalogue && !hasCatalogue()) useLanguage.setState({ catalogue });
  return module;
}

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
export function translateNow(rules?: RulesId): Translate {
  const { language, catalogue } = useLanguage.getState();
  return translator(language, catalogue, rules && RULE_SETS[rules].crowned);
}

/** Dates go by the browser's region, where it names one for the language. */
export const datesIn = (language: string, style: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(
    navigator.languages.find((own) => baseOf(own) === baseOf(language)) ?? language,
    style,
  );

export function useDates(): (time: number) => string {
  const { language } = useLanguage();
  return useMemo(() => {
    const dates = datesIn(language, { dateStyle: 'medium', timeStyle: 'short' });
    return (time) => dates.format(time);
  }, [language]);
}
