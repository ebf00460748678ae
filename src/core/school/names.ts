export const tidyName = (name: string): string => name.normalize().trim().replace(/\s+/g, ' ');

/** "ana" and "Ana " are one pupil. */
export const nameKey = (name: string): string => tidyName(name).toLowerCase();

/** A child who types "Joao" is the list's "João". */
export const looseName = (name: string): string =>
  nameKey(name).normalize('NFD').replace(/\p{M}/gu, '');

/** French lists write a surname in capitals. */
export const isShouted = (word: string): boolean => /^\P{Ll}*\p{Lu}{2}\P{Ll}*$/u.test(word);

export const LONGEST_NAME = 60;

/** A pupil who is shown as a picture has its number in place of a name. */
export const isPicture = (label: string): boolean => /^\d+$/.test(label);

/** A name that is a classmate's number is quoted. */
export const unlikePicture = (name: string, picture: number): string =>
  isPicture(name) && Number(name) !== picture ? `“${name.slice(0, LONGEST_NAME - 2)}”` : name;

/** A second Ana becomes "Ana (2)". */
export function distinctName(name: string, others: readonly string[]): string {
  const taken = new Set(others.map(nameKey));
  let own = name;
  for (let number = 2; taken.has(nameKey(own)); number++)
    own = `${name.slice(0, LONGEST_NAME - 6)} (${number})`;
  return own;
}

/** Stands for a pupil who is on no class's list. The `@` keeps it apart from every id. */
export const guestId = (name: string): string => `@${nameKey(name)}`;

/** Whoever works at a device without giving a name. */
export const UNNAMED = guestId('');

/** Those who share a tablet. A plus would make a sum of pupils who go by numbers. */
export const namesTogether = (names: readonly string[]): string => names.join(' & ');
