import { Refusal } from '../problem';

export const tidyName = (name: string): string => name.normalize().trim().replace(/\s+/g, ' ');

/** "ana" and "Ana " are one pupil. */
export const nameKey = (name: string): string => tidyName(name).toLowerCase();

/** A child who types "Joao" is the list's "João". */
export const looseName = (name: string): string =>
  nameKey(name).normalize('NFD').replace(/\p{M}/gu, '');

export const LONGEST_NAME = 60;

/** A name that none of the others has, by a number after it if need be. */
export function distinctName(name: string, others: readonly string[]): string {
  const taken = new Set(others.map(nameKey));
  let own = name;
  for (let number = 2; taken.has(nameKey(own)); number++)
    own = `${name.slice(0, LONGEST_NAME - 6)} (${number})`;
  return own;
}

/** Names as they are typed or pasted: one a line, perhaps numbered or in columns, or all on one line with commas. */
export function parseNames(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const names = (lines.length === 1 ? lines[0]!.split(/[,;]/) : lines)
    .map((line) =>
      tidyName(
        line
          .replace(/^\s*(\d+[.)]?\s+(?=\p{L})|\d+[.)](?=\p{L})|[-*•]\s)/u, '')
          .replace(/[\t;"]/g, ' ')
          .replace(/,\s*$/, ''),
      ),
    )
    .filter(Boolean);
  const long = names.find((name) => name.length > LONGEST_NAME);
  if (long) throw new Refusal('long-name', { text: long, max: LONGEST_NAME });
  return names.reduce<string[]>((all, name) => [...all, distinctName(name, all)], []);
}
