import type { Colour } from '../board/piece';
import type { Item } from '../notation/fen';
import { matchAt } from '../notation/text';
import { Refusal } from '../problem';

/** A position as books give it: `White: 28, 32, K46`, `Black: 19, 23`, `White to play`. */

const WHITE = 'white|wit|blancs|brancas|bílý|bílé';
const BLACK = 'black|zwart|noirs|pretas|černý|černé';
const SIDE = `(${WHITE}|${BLACK})`;
const KING = String.raw`(?:kings?|queens?|damas?|dámy|dáma|dames?|dam)\b`;
const FILLER = String.raw`(?:men|man|pieces|on|and|at)\b`;
const ITEM = String.raw`(?:k ?)?(?:[a-z]{1,2})?\d{1,4}(?:-\d{1,4})?(?![\p{L}\d/])`;
const COUNT = String.raw`(?: ?\(\d+\))?`;

const LIST_HEAD = String.raw`${SIDE}${COUNT}(?:[ \t]*[:=][ \t]*|[ \t]+(?=${KING}|${FILLER}))`;
export const LIST_START = String.raw`(?<![\p{L}\d])${LIST_HEAD}(?:(?:${KING}|${FILLER})[: ]+){0,3}${ITEM}`;

const TURN = String.raw`${SIDE} (?:to (?:play|move|win|draw)|plays|moves|na tahu|aan zet|speelt|jouent|jogam)|jogam as ${SIDE}`;
const GAP = String.raw`[\s,;.()]{0,40}`;
const HEAD = new RegExp(GAP + LIST_HEAD, 'iuy');
const PART = new RegExp(
  String.raw`(?:[ \t,;:()&]|(?<=,[ \t]*)\r?\n)*(?:(${KING})|(men|man)\b|${FILLER}|(${ITEM})|none\b)`,
  'iuy',
);
const TURN_AFTER = new RegExp(`${GAP}(?:${TURN})[^\\r\\n\\d:]*`, 'iuy');
const LEFT_OVER = /[ \t,;]*([^\s,;.)][^\s,;]*)/y;

const colourNamed = (name: string): Colour =>
  new RegExp(`^(?:${WHITE})$`, 'iu').test(name) ? 'white' : 'black';
const turnIn = (match: RegExpExecArray | null): Colour | undefined =>
  match ? colourNamed(match[1] ?? match[2]!) : undefined;

export interface Lists {
  readonly items: readonly Item[];
  readonly turn: Colour | undefined;
  readonly end: number;
  /** The text, where it lists one side alone. */
  readonly oneSide: string | undefined;
}

/** Reads the lists that start at `start`. `above` is the text before them, which may name the side to move. */
export function readLists(text: string, start: number, above: string): Lists {
  const items: Item[] = [];
  const listed = new Set<Colour>();
  let at = start;
  for (let head = matchAt(HEAD, text, at); head; head = matchAt(HEAD, text, at)) {
    const colour = colourNamed(head[1]!);
    if (listed.has(colour)) break;
    listed.add(colour);
    at = HEAD.lastIndex;
    let areKings = false;
    for (let part = matchAt(PART, text, at); part; part = matchAt(PART, text, at)) {
      const [, king, man, item] = part;
      at = PART.lastIndex;
      areKings = !man && (areKings || !!king);
      if (item)
        items.push({
          colour,
          text: areKings ? item.replace(/^k?/i, 'K') : item,
          offset: at - item.length,
        });
    }
    const stray =
      (matchAt(HEAD, text, at) ?? matchAt(TURN_AFTER, text, at))
        ? null
        : matchAt(LEFT_OVER, text, at);
    if (stray)
      throw new Refusal('bad-square', {
        text: stray[1],
        offset: LEFT_OVER.lastIndex - stray[1]!.length,
      });
  }

  const before = turnIn(new RegExp(TURN, 'iu').exec(above));
  const after = before ? undefined : turnIn(matchAt(TURN_AFTER, text, at));
  return {
    items,
    oneSide: listed.size < 2 ? text.slice(start, at) : undefined,
    turn: before ?? after,
    end: after ? TURN_AFTER.lastIndex : at,
  };
}
