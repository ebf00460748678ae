import { useMemo } from 'react';
import { create } from 'zustand';
import { RULE_SETS, type RulesId } from '../core/board/rule-sets';
import english from './catalogues/en';
import { translator, type Catalogue, type Translate } from './translate';

/** A language is one file in `catalogues`, named by its tag. All but English load on demand. */
const LOADERS = new Map(
  Object.entries(
    import.meta.glob<Catalogue>(['./catalogues/*.ts', '!./catalogues/en.ts'], {
      import: 'default',
    }),
  ).map(([path, load]) => [path.replace(/^.*\/|\.ts$/g, ''), load]),
);

export const LANGUAGES: readonly string[] = ['en', ...LOADERS.keys()];

export const useLanguage = create<{ language: string; catalogue: Catalogue }>(() => ({
  language: 'en',
  catalogue: english,
}));

export const baseOf = (tag: string): string => tag.split('-')[0]!.toLowerCase();

/** The first of the wishes that Dama speaks, in any region's form. */
export const bestLanguage = (wishes: readonly string[]): string =>
  wishes.flatMap((wish) => LANGUAGES.filter((language) => baseOf(language) === baseOf(wish)))[0] ??
  'en';

let wanted = 'en';

export async function loadLanguage(language: string): Promise<void> {
  wanted = language;
  const catalogue = (await LOADERS.get(language)?.()) ?? english;
  if (wanted !== language) return;
  document.documentElement.lang = language;
  useLanguage.setState({ language, catalogue });
}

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
