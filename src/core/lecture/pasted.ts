import { MAX_SIZE, squarePair } from '../board/square';
import { DEFAULT_KNIGHT_SIZE } from '../knight/question';
import { makeHash, type ScreenId } from '../notation/link';
import { checkedSquare, makeSquares } from '../notation/squares';
import { parseWhole, Refusal } from '../problem';

const ITEM = String.raw`\d{1,7}(?:\s*/\s*\d{1,7})?`;
const ANSWER = new RegExp(
  String.raw`\s*(?:[A-Z]\w*\s*=\s*)?\[\s*(${ITEM}(?:\s*,\s*${ITEM})*)\s*\]\s*(?:[;.]\s*)?`,
  'gy',
);
const LONGEST = 100_000;

/** The lists of a text that is nothing but lists of rows or of pairs, as Prolog prints answers. */
export function listsIn(text: string): string[] {
  if (text.length > LONGEST) return [];
  const found = [...text.matchAll(ANSWER)];
  const rest = text.slice(found.reduce((length, [all]) => length + all.length, 0));
  return /^(?:false\.?|no)?\s*$/.test(rest) ? found.map(([, list]) => list!) : [];
}

/** The address that shows a list on the board, where it is checked. Pairs can be a knight's path too. */
export function hashOfList(list: string, prefers: ScreenId): string {
  const items = list.split(',').map((item) => item.split('/').map(Number));
  const odd = items.find((item) => item.length !== items[0]!.length);
  if (odd)
    throw new Refusal('expected', { text: odd.join('/'), other: odd.length === 1 ? '1/4' : '4' });
  const isPath = prefers === 'knight' && items[0]!.length === 2;
  // A list of N rows is a whole N × N board. Pairs may be a part of a larger one.
  const pairs = items.map((item, i) =>
    item.length === 2 ? item : [i + 1, parseWhole(item[0]!, 1, items.length, 'row')],
  );
  const isTour = isPath && pairs.length === Math.max(...pairs.flat()) ** 2;
  const least = isTour ? 1 : isPath ? DEFAULT_KNIGHT_SIZE : pairs.length;
  const size = parseWhole(Math.max(least, ...pairs.flat()), 1, MAX_SIZE);
  const squares = pairs.map(([column, row]) => checkedSquare(column!, row!, size));
  if (isPath) return makeHash('knight', { size, path: makeSquares(squares) });
  const twice = squares.find((square, i) => squares.indexOf(square) < i);
  if (twice !== undefined) throw new Refusal('square-twice', { text: squarePair(twice) });
  return makeHash('queens', { size, fixed: makeSquares(squares) });
}
