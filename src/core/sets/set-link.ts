import { pack, unpack } from '../notation/packing';
import type { PositionSet } from './entry';
import type { SetItem } from './exhibit';
import { makeSet, parseSet } from './format';

/** A whole set as one word for a link. */
export const packSet = (set: PositionSet<SetItem>): string => pack(makeSet(set));

export const unpackSet = (word: string): PositionSet<SetItem> => parseSet(unpack(word));
