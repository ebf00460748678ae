import type english from './catalogues/en';
import type board from './catalogues/en/board';

type English = typeof english;
export type Key = keyof English;

/** The forms of a message by the plural category of its `count`. */
export type Plural = { readonly other: string } & Partial<Record<Intl.LDMLPluralRule, string>>;

/** Every language must have every key of English, plural where English is. */
export type Translation<Part> = {
  readonly [K in keyof Part]: Part[K] extends string ? string : Plural;
};
export type Catalogue = Translation<English>;
/** A whole catalogue, or the words that the page carries. A test holds the page's code to those. */
export type Words = Translation<typeof board> & Partial<Catalogue>;

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

type Names<Message> = Message extends Plural
  ? 'count' | Placeholders<Message['other']>
  : Placeholders<Message>;

/** `{king}` and `{King}` are always at hand: English calls that piece a queen under some rules. */
type Needed<K extends Key> = Exclude<Names<English[K]>, 'king' | 'King'>;

type Value = string | number | bigint;

export type Translate = <K extends Key>(
  key: K,
  ...values: [Needed<K>] extends [never] ? [] : [Readonly<Record<Needed<K>, Value>>]
) => string;

/** Plural rules look at the last digits and at whether a number is small, so this keeps both. */
const pluralOperand = (count: Value | undefined): number =>
  typeof count === 'bigint' && count > 1e12 ? 1e12 + Number(count % 10n ** 12n) : Number(count);

/** They are slow to make, and every component asks for a translator. */
const formats = new Map<string, readonly [Intl.PluralRules, Intl.NumberFormat]>();

export function translator(
  language: string,
  catalogue: Words,
  crowned: 'king' | 'queen' = 'king',
): Translate {
  if (!formats.has(language))
    formats.set(language, [new Intl.PluralRules(language), new Intl.NumberFormat(language)]);
  const [plurals, numbers] = formats.get(language)!;
  const king = catalogue[`word.${crowned}`];
  const always: Record<string, Value> = {
    king,
    King: king.charAt(0).toUpperCase() + king.slice(1),
  };
  return (key: Key, values: Readonly<Record<string, Value>> = {}) => {
    const message: string | Plural = catalogue[key] ?? '';
    const text =
      typeof message === 'string'
        ? message
        : (message[plurals.select(pluralOperand(values.count))] ?? message.other);
    return text.replace(/\{(\w+)\}(\.?)/g, (_, name: string, stop: string) => {
      const value = values[name] ?? always[name] ?? '';
      const written = typeof value === 'string' ? value : numbers.format(value);
      // A shortened name, such as "Ana S.", brings its own full stop.
      return written.endsWith('.') ? written : written + stop;
    });
  };
}
