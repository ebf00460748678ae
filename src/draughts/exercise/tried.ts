import { MAX_SIZE, type Square } from '../../core/board/square';
import type { Query } from '../../core/notation/link';
import { makePaths, makeSquares, parsePaths, parseSquares } from '../../core/notation/squares';

/** How far a pupil has got, as an address holds it. */
export interface Tried {
  readonly played: readonly (readonly Square[])[];
  readonly hand: readonly Square[];
}

export const UNTOUCHED: Tried = { played: [], hand: [] };

export const parseTried = (params: URLSearchParams): Tried => ({
  played: parsePaths(params.get('played')),
  hand: parseHand(params),
});

export const triedQuery = ({ played, hand }: Tried): Query => ({
  played: makePaths(played),
  hand: makeSquares(hand),
});

/** The squares of a move in hand, from an address. They are held to the position when that is known. */
export const parseHand = (params: URLSearchParams): Square[] =>
  parseSquares(params.get('hand') ?? '', MAX_SIZE);
