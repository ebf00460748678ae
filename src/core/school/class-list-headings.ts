import { oneTo } from '../board/square';
import { looseName } from './names';

/** The words that class lists are headed with, in Dama's eight languages and in German. They have no accents here. */

/** `name` is a whole name, or whichever half the other columns leave. `second` is a second surname, and `particle` a Dutch "van der". */
export type Heading = 'given' | 'family' | 'second' | 'name' | 'particle';

const WORDS: Readonly<Record<Heading, string>> = {
  given:
    'first|first name|first names|firstname|forename|forenames|given name|given names|christian name|' +
    'krestni jmeno|krestni|voornaam|voornamen|roepnaam|prenom|prenoms|prenom usuel|prenom 1|' +
    'nome proprio|nomes proprios|primeiro nome|nombre de pila|primer nombre|vorname|rufname',
  family:
    'last|last name|lastname|surname|family name|prijmeni|achternaam|familienaam|nom de famille|' +
    'cognome|apelido|apelidos|sobrenome|ultimo nome|apellido|apellidos|primer apellido|' +
    'apellido 1|apellido1|1er apellido|1º apellido|apellido paterno|' +
    'фамилия|nachname|familienname',
  second:
    'segundo apellido|apellido 2|apellido2|2º apellido|2o apellido|2do apellido|apellido materno',
  particle: 'tussenvoegsel|tussenvoegsels|tussenv|tv|voorvoegsel|voorvoegsels',
  name:
    '|name|names|full name|fullname|display name|jmeno|jmena|cele jmeno|naam|namen|volledige naam|' +
    'nom|noms|nom complet|nome|nomi|nomes|nome completo|nominativo|nombre|nombres|nombre completo|' +
    'имя|имена|полное имя',
};

/** "Pupil's name", "Nom de l'élève" and "Nome do aluno" are "name", and "Pupil" alone is too. */
const PUPIL =
  /(?<!\S)(?:(?:of|of the|de l|del|dell|della|dello|de la|do|da|van de|van|des) )?(?:pupils?|students?|child|children|learners?|leerling(?:en)?|eleves?|alunn[oaie]|student[ei]|alun[oa]s?|alumn[oa]s?|alumnado|estudiantes?|ученик[аи]?|учащ\S+|обучающ\S+|ребен(?:ок|ка)|schuler(?:in|s)?)(?: [sa])?(?!\S)/u;

const KINDS = (['given', 'family', 'second', 'particle', 'name'] as const).map(
  (kind) => [kind, new Set(WORDS[kind].split('|'))] as const,
);

const wordsOf = (cell: string): string =>
  looseName(
    cell
      .slice(0, 100)
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
      .replace(/[^\p{L}\p{M}\d]+/gu, ' '),
  );

const kindOf = (words: string): Heading | undefined => KINDS.find(([, all]) => all.has(words))?.[0];

function wordsOfHeading(cell: string): string | undefined {
  // Without its accents, the Czech for a pupil is the name Zak.
  const all = wordsOf(
    cell.replace(/žá(?:k[aů]?|ci|kyně)(?!\p{L})/iu, 'pupil').replace(/\((?:s|e|en)\)/i, ''),
  );
  return all ? looseName(all.replace(PUPIL, '').replace(/^(?:legal|preferred) /, '')) : undefined;
}

/** "Surname, first name", "Cognome e nome" and "Фамилия Имя Отчество" head a whole name by its two halves. */
function halvesOf(words: string): Heading[] | undefined {
  const parts = words
    .replace(/^(?:фио?|ф и о)$/, 'фамилия имя')
    .replace(/ (?:and|a|en|et|e|y|и|und) /, ' ')
    .replace(/ отчество$/, '')
    .split(' ');
  return oneTo(parts.length - 1)
    .map((i) => [parts.slice(0, i), parts.slice(i)].flatMap((half) => kindOf(half.join(' ')) ?? []))
    .find((halves) => halves.length === 2);
}

export function headingOf(cell: string): Heading | undefined {
  const words = wordsOfHeading(cell);
  return words === undefined ? undefined : (kindOf(words) ?? (halvesOf(words) && 'name'));
}

/** How many surnames stand before the given name under a heading. "Apellidos" are two. */
export function surnamesBefore(cell: string): number {
  const words = wordsOfHeading(cell) ?? '';
  const [first, second] = halvesOf(words) ?? [];
  const isReversed = first === 'family' || (first === 'name' && second === 'given');
  return isReversed && headingOf(cell) === 'name' ? 1 + Number(/^apel+idos /.test(words)) : 0;
}

/** "Child" and "Žák" head a list, and are surnames too. */
export const isWordForPupil = (cell: string): boolean =>
  /^žák$/iu.test(cell) || (!wordsOf(cell).includes(' ') && PUPIL.test(wordsOf(cell)));

const TITLE =
  /^(?:class|year|grade|group|form|teacher|school|list|trida|seznam|klas|groep|classe|liste|elenco|turma|lista|clase|curso|grupo|класс|список|klasse) |^\d+ ?\p{L}?(?: класс| trida)?$/u;

const FOOTER =
  /^(?:total|totaal|totale|celkem|pocet|aantal|effectif|всего|итого|gesamt|page|pagina|strana|printed)(?: |$)/u;

/** A header whose columns are set apart by spaces alone. */
const isSpacedHeader = (cell: string): boolean =>
  wordsOf(cell).split(' ').filter(kindOf).length >= 2 ||
  /(?:^| )(?:birth|e ?mail|geboortedatum|narozeni|naissance|nascita|nascimento|nacimiento|рождения)(?: |$)/u.test(
    /\d|@/.test(cell) ? '' : wordsOf(cell),
  );

/** A line such as "Class 5A" or "Present today:". */
export const isTitle = ([first = '', ...rest]: readonly string[]): boolean =>
  isSpacedHeader(first) ||
  (TITLE.test(wordsOf(first)) &&
    /\p{L}/u.test(first) &&
    !/^\d/.test(rest.length > 0 ? first : '')) ||
  (rest.length === 1 && /^\d+ ?\p{L}$/u.test(rest[0]!) && TITLE.test(`${wordsOf(first)} `)) ||
  (first.endsWith(':') && !rest.some(Boolean));

/** A line such as "Total: 28". A pupil may be called Page, but has no number after it. */
export function isFooter(row: readonly string[]): boolean {
  const cells = row.filter(Boolean);
  return cells.length <= 2 && FOOTER.test(wordsOf(cells[0] ?? '')) && /\d/.test(cells.join());
}

const SEX =
  /^(?:male|female|boy|girl|muz|zena|chlapec|divka|man|vrouw|jongen|meisje|masculin|feminin|garcon|fille|maschio|femmina|masculino|femenino|feminino|hombre|mujer|муж|жен|мужскои|женскии)$/u;

export const isSex = (cell: string): boolean => SEX.test(wordsOf(cell));

export const isParticle = (cell: string): boolean =>
  /^(?:(?:van|von|de[lnr]?|d[ae]ll[ao]|het|'t|te[nr]?|in|op|d[aeiou]s?|el|l[aeo]) ?)+$/.test(cell);
