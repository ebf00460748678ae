import type { Shape } from '../board/diagram';
import { MIN_SIZE, type Position, type Route } from '../board/position';
import {
  fitsBoard,
  MAX_SIZE,
  squareAt,
  squareName,
  squarePair,
  type Square,
} from '../board/square';
import { parseWhole, Refusal } from '../problem';
import { numberedSquares, squareNumber } from '../rules/layout';
import { isRulesId, RULE_SETS, RULES_IDS, type RulesId } from '../board/rule-sets';
import { latin } from './text';

export type Notation = 'letters' | 'pairs' | 'numbers';

export const parseSize = (input: string | number, offset = 0): number =>
  parseWhole(input, MIN_SIZE, MAX_SIZE, undefined, offset);

export function parseRules(text: string, offset = 0): RulesId {
  const id = text.trim().toLowerCase();
  if (isRulesId(id)) return id;
  throw new Refusal('unknown-rules', { text, other: RULES_IDS.join(', '), offset });
}

export function checkedSquare(
  column: number,
  row: number,
  size: number,
  text = `${column}/${row}`,
  offset = 0,
): Square {
  if (!fitsBoard(column, row, size)) throw new Refusal('off-board', { text, max: size, offset });
  return squareAt(column, row);
}

/** Reads `c3` or `3/3`. */
export function parseSquare(input: string, size: number, offset = 0): Square {
  const text = input.trim();
  const [, letters, column, row] =
    /^(?:([a-z]{1,2})|(\d+)\s*\/)\s*(\d+)$/.exec(latin(text.toLowerCase())) ?? [];
  if (!row) throw new Refusal('bad-square', { text, offset });
  const x = letters
    ? Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0)
    : Number(column);
  // Letters that name a column of no board are a slip of another kind.
  if (letters && x > MAX_SIZE) throw new Refusal('bad-square', { text, offset });
  return checkedSquare(x, Number(row), size, text, offset);
}

const items = (text: string): string[] => text.split(',').filter((item) => item.trim() !== '');

export const parseSquares = (text: string, size: number): Square[] =>
  items(text).map((item) => parseSquare(item, size));

export const makeSquares = (squares: readonly Square[]): string =>
  squares.map(squareName).join(',');

/** Arrows are `a1-c3` and rings `d4`, with commas between. */
export const parseShapes = (text: string, size: number): Shape[] =>
  items(text).map((item) => {
    const [from = '', ...rest] = item.split('-');
    return { from: parseSquare(from, size), to: parseSquare(rest.join('-') || from, size) };
  });

export const makeShapes = (shapes: readonly Shape[]): string =>
  shapes.map(({ from, to }) => [...new Set([from, to])].map(squareName).join('-')).join(',');

export type SquareWriter = (square: Square) => string;

/** Numbers are used only if every piece has one; otherwise two ways of writing would mix. */
export function squareWriter(
  { rules, size, pieces }: Position,
  notation: Notation = RULE_SETS[rules].writes,
): SquareWriter {
  if (notation === 'pairs') return squarePair;
  const numberOf = (square: Square): number | undefined => squareNumber(rules, size, square);
  if (
    notation === 'letters' ||
    RULE_SETS[rules].squareOne === 'none' ||
    ![...pieces.keys()].every(numberOf)
  )
    return squareName;
  return (square) => String(numberOf(square) ?? squareName(square));
}

/** Every landing is named, so no two routes are written alike. */
export const makeRoute = (
  { path, taken }: Route,
  write: SquareWriter = squareName,
  captureMark = 'x',
): string => path.map(write).join(taken.length > 0 ? captureMark : '-');

/** As the books of a rule set print it, for a pupil who is learning to read them. */
export const makeBookRoute = (route: Route, write: SquareWriter, rules: RulesId): string =>
  makeRoute(route, write, RULE_SETS[rules].captureMark);

/** Moves in an address or a record: each as its landings, with spaces between. */
export const parsePaths = (text: string | null): Square[][] =>
  text ? text.split(' ').map((path) => parseSquares(path, MAX_SIZE)) : [];

export const makePaths = (paths: readonly (readonly Square[])[]): string =>
  paths.map(makeSquares).join(' ');

/** A square by its letters, or by its number where the rules have numbers. */
export function parseNamedSquare(name: string, { rules, size }: Position): Square {
  if (!/^\d+$/.test(name)) return parseSquare(name, size);
  const numbered = numberedSquares(rules, size);
  const square = numbered[Number(name) - 1];
  if (square) return square;
  throw new Refusal(numbered.length > 0 ? 'no-such-number' : 'needs-rules', {
    text: name,
    max: numbered.length,
  });
}
