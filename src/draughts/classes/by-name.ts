export function byName<Item extends { name: string }>(
  items: readonly Item[],
  language: string,
): Item[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return items.toSorted((a, b) => compare(a.name, b.name));
}
