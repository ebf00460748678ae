import { RULES_IDS, type RulesId } from './rule-sets';

/** The draughts that is usual in each country. Everywhere else it is International. */
const COUNTRIES: Readonly<Partial<Record<RulesId, string>>> = {
  english: 'GB IE US CA AU NZ IN ZA BB DK SE NO',
  russian: 'RU UA BY KZ UZ KG TJ MD IL',
  brazilian: 'BR PL PH',
  italian: 'IT SM',
  spanish: 'ES MA DZ TN MX AR CL CO PE',
  portuguese: 'PT CV AO MZ',
  czech: 'CZ SK',
  thai: 'TH',
  turkish: 'TR KW LB JO',
};

/** For a browser's language, such as `pt-BR` or `en`. One that names no country stands for its likeliest. */
export function localRules(first = ''): RulesId {
  // Some systems add to the tag, as in `en-US@posix`, which `Intl` would refuse.
  const [tag = 'nl'] = /^[a-z]{2,3}\b(-[A-Z][a-z]{3}\b)?(-[A-Z]{2}\b)?/.exec(first) ?? [];
  const { language, region = '' } = new Intl.Locale(tag).maximize();
  if (language === 'fr' && region === 'CA') return 'canadian';
  return RULES_IDS.find((id) => COUNTRIES[id]?.split(' ').includes(region)) ?? 'international';
}
