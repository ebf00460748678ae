export const pageStart = (number: bigint, pageSize: number): bigint =>
  number - (number % BigInt(pageSize));

interface Paged<Item> {
  /** For the `Pager`. */
  readonly place: { readonly offset: bigint; readonly pageSize: number; readonly total: bigint };
  readonly items: readonly Item[];
  /** The index of the first of them. */
  readonly first: number;
}

/** The page of a list that holds an item, or its last page. */
export function pageOf<Item>(all: readonly Item[], wanted: bigint, pageSize: number): Paged<Item> {
  const total = BigInt(all.length);
  const offset = pageStart(wanted < total ? wanted : BigInt(Math.max(0, all.length - 1)), pageSize);
  const first = Number(offset);
  return { place: { offset, pageSize, total }, items: all.slice(first, first + pageSize), first };
}

/** The item before or after, round the ends of a list. */
export const turned = (number: bigint, step: 1n | -1n, total: bigint): bigint =>
  (number + step + total) % total;

export const inParts = <Item>(items: readonly Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );
