import { MAX_SIZE, squarePair } from '../board/square';
import { DEFAULT_KNIGHT_SIZE } from '../knight/question';
import { makeHash, type ScreenId } from '../notation/link';
import { checkedSquare, makeSquares, parseSquare } from '../notation/squares';
import { plain } from '../notation/text';
import { catching, parseWhole, Refusal } from '../problem';

const ITEM = String.raw`\d{1,7}(?:\s*/\s*\d{1,7})?`;
const LIST = String.raw`\[\s*(${ITEM}(?:\s*,\s*${ITEM})*(?:\s*[,|]\s*\.\.\.[^\]]*)?)\s*\]`;
const ANSWER = new RegExp(String.raw`\s*(?:[A-Z]\w*\s*=\s*)?${LIST}\s*(?:[;.]\s*)?`, 'gy');
const LISTS = new RegExp(LIST, 'g');
/** A query at Prolog's prompt, up to its full stop. */
const QUERY = /\?-\s*[a-zA-Z['][^]{0,1000}?(?:\.(?!\S)|(?<![,(]\s*)$)/gm;
/** Lines of a terminal that answer nothing, though they may quote a list. */
const NOISE = /%.*|^[\^ \t]*(?:Warning|ERROR|Call|Exit|Redo|Fail):.*/gm;
const LONGEST = 100_000;

/** Other ways to write `1/2` in a list: `queen(1,2)`, `(1,2)`, `[1,2]`, `1-2` and `1:2`. */
const PAIR =
  /(?<=[[,]\s{0,9})(?:(?:[a-z]\w{0,20})?\(\s*(\d+)\s*,\s*(\d+)\s*\)|\[\s*(\d+)\s*,\s*(\d+)\s*\]|(\d+)[-:](\d+))(?=\s*[,|\]])/g;
const STOP = /^(?:[a-z]{1,2}\d{1,2}|\d{1,2}\/\d{1,2})$/i;

/** Squares with nothing but marks between them, such as `b1 c3 e4` or `2/1 -> 3/3`, as a list of pairs. */
function pathIn(text: string): string | undefined {
  const stops = text
    .replace(/\((\d+), ?(\d+)\)/g, '$1/$2')
    .split(/[\s,;.→>[\]-]+/)
    .filter(Boolean);
  if (stops.length < 2 || !stops.every((stop) => STOP.test(stop))) return undefined;
  return catching(() => stops.map((stop) => squarePair(parseSquare(stop, MAX_SIZE))).join()).value;
}

const listsAmong = (text: string): string[] =>
  Array.from(text.matchAll(LISTS), ([, list]) => list!);

/** The lists of rows or of pairs in a text that has nothing else, or in a Prolog session about them. */
export function listsIn(written: string, screen?: ScreenId): string[] {
  if (written.length > LONGEST) return [];
  const text = plain(written).replaceAll('…', '...').replace(PAIR, '$1$3$5/$2$4$6');
  const path = screen === 'knight' && pathIn(text);
  if (path) return [path];
  const start = text.search(QUERY);
  if (start >= 0 && !/\bdama\s*\(/i.test(text)) {
    const session = text.slice(start).replace(NOISE, '');
    const answers = listsAmong(session.replace(QUERY, ''));
    // A query that is only answered `true` holds the list itself.
    return answers.length > 0 ? answers : listsAmong(session);
  }
  const found = [...text.matchAll(ANSWER)];
  const rest = text.slice(found.reduce((length, [all]) => length + all.length, 0));
  return /^(?:false\.?|no)?\s*$/.test(rest) ? found.map(([, list]) => list!) : [];
}

/** The screen that a session's query is about, where its name tells. */
export function screenAsked(text: string): ScreenId | undefined {
  const query = text.match(QUERY)?.join() ?? /\[\s*(\w+)\(/.exec(text)?.[1] ?? '';
  if (/queen|rainha|dam/i.test(query)) return 'queens';
  return /knight|path|tour|caval|caminho|jezd|cesta/i.test(query) ? 'knight' : undefined;
}

/** The address that shows a list on the board, where it is checked. Pairs can be a knight's path too. */
export function hashOfList(list: string, prefers: ScreenId): string {
  if (list.includes('...')) throw new Refusal('shortened');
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
