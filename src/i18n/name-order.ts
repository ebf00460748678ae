import { useMemo } from 'react';
import { useLanguage } from './language';

/** As the language's alphabet goes, and with "Pupil 2" before "Pupil 10". */
export function useNameOrder(): (a: { name: string }, b: { name: string }) => number {
  const { language } = useLanguage();
  return useMemo(() => {
    const { compare } = new Intl.Collator(language, { numeric: true });
    return (a, b) => compare(a.name, b.name);
  }, [language]);
}
