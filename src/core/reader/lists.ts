import type { Colour } from '../board/piece';
import type { Item } from '../notation/fen';
import { matchAt } from '../notation/text';
import { Refusal } from '../problem';

/** A position as books give it: `White: 28, 32, K46`, `Black: 19, 23`, `White to play`. */

const WHITE = 'white|wit|blancs|blancas|bianco|brancas|b[íi]l[ýyéá]|белые|белых';
const BLACK = 'black|zwart|noirs|negras|nero|pretas|[čc]ern[ýyéá]|ч[её]рные|ч[её]рных';
const SIDE = `(${WHITE}|${BLACK})`;
const word = (words: string): string => String.raw`(?:${words})(?![\p{L}\d])`;
const KING = word(String.raw`kings?|queens?|damas?|dám[ay]|dames?|dam|дамк[аи]|дам\.|д\.?`);
const MAN = word(
  String.raw`m[ae]n|pedras?|peças?|peão|peões|kámen|kameny|pěšci|прост(?:ая|ые)|пр\.|шашк[аи]`,
);
const FILLER = `(?:${MAN}|${word('pieces|on|and|at|e|em|nas?|casas?|a|и|на')})`;
const ITEM = String.raw`(?:[kд] ?)?(?:[a-z]{1,2})?\d{1,4}(?:-\d{1,4})?(?![\p{L}\d/])`;
const COUNT = String.raw`(?: ?\(\d+(?: \p{L}{1,12})?\))?`;

const LIST_HEAD = String.raw`${SIDE}${COUNT}(?:[ \t]*[:=]\s{0,9}|[ \t]+-[ \t]+(?=${KING}|${MAN}|[kд]?[a-z]\d|k?\d\d?,)|[ \t]+(?=${KING}|${MAN}|pieces|on |at |em ))`;
export const LIST_START = String.raw`(?<![\p{L}\d])${LIST_HEAD}(?:(?:${KING}|${FILLER})[-: ]+){0,3}${ITEM}`;

const TURN = String.raw`(?:as )?${SIDE} (?:to (?:play|move|win|draw)|plays|moves|(?:je )?na tahu|táhne|začne|začíná|aan zet|speelt|jouent|juegan|jogam|a jogar|начинают|ходят)|(?:jogam as|vez das|juegan(?: las)?|na tahu(?: je)?|táhne|ход|ходят|начинают) ${SIDE}`;
const GAP = String.raw`[\s,;.()]{0,40}`;
const HEAD = new RegExp(GAP + LIST_HEAD, 'iuy');
const PART = new RegExp(
  String.raw`(?:[ \t,;:()&]|(?<=\p{L}\.? )- |\r?\n(?<=,[ \t]*\r?\n))*(?:(${KING})|(${MAN})|(${ITEM})|${FILLER}|${word('none|nenhuma|nic|нет')})`,
  'iuy',
);
const TURN_AFTER = new RegExp(`${GAP}(?:${TURN})[^\\r\\n\\d:]*`, 'iuy');
/** A composer's name, perhaps with a year, in brackets after the lists. */
const AUTHOR = new RegExp(
  String.raw`[ \t,;.]*\((?!${KING}|${SIDE})(\p{L}[\p{L}.][^()\r\n]{1,80})\)\.?`,
  'diuy',
);
const LEFT_OVER = /[ \t,;]*([^\s,;.)][^\s,;]*)/y;

const colourNamed = (name: string): Colour =>
  new RegExp(`^(?:${WHITE})$`, 'iu').test(name) ? 'white' : 'black';
const turnIn = (match: RegExpExecArray | null): Colour | undefined =>
  match ? colourNamed(match[1] ?? match[2]!) : undefined;

/** Where a king is a dama, its letter is D. Before a number, that could be a column too. */
function withKingLetters(items: readonly Item[]): Item[] {
  const hasNumbers = items.some(({ text }) => /^\d/.test(text));
  const letter = hasNumbers ? /^[dд]/i : /^(?:д|d(?=[a-z]))/i;
  return items.map((item) => ({ ...item, text: item.text.replace(letter, 'K') }));
}

export interface Lists {
  readonly items: readonly Item[];
  readonly turn: Colour | undefined;
  readonly end: number;
  /** The text, where it lists one side alone. */
  readonly oneSide: string | undefined;
  /** Between which offsets a name stands. */
  readonly author: readonly [number, number] | undefined;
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
      const [whole, king, man, item] = part;
      // "As pretas jogam" and "Na tahu je černý" begin with words that a list can hold too.
      if (!item && (matchAt(TURN_AFTER, text, at) ?? matchAt(AUTHOR, text, at))) break;
      at = PART.lastIndex;
      // In `c3 (king), e5` the word speaks of the piece before it.
      if (king && whole.includes('(') && text[at] === ')' && items.length > 0) {
        const last = items.pop()!;
        items.push({ ...last, text: last.text.replace(/^k?/i, 'K') });
        continue;
      }
      areKings = !man && (areKings || !!king);
      if (item)
        items.push({
          colour,
          text: areKings ? item.replace(/^[kд]?/i, 'K') : item,
          offset: at - item.length,
        });
    }
    const stray =
      (matchAt(HEAD, text, at) ?? matchAt(TURN_AFTER, text, at) ?? matchAt(AUTHOR, text, at))
        ? null
        : matchAt(LEFT_OVER, text, at);
    if (stray)
      throw new Refusal('bad-square', {
        text: stray[1],
        offset: LEFT_OVER.lastIndex - stray[1]!.length,
      });
  }

  const author = matchAt(TURN_AFTER, text, at) ? null : matchAt(AUTHOR, text, at);
  const listsEnd = at;
  if (author) at = AUTHOR.lastIndex;
  const before = turnIn(new RegExp(TURN, 'iu').exec(above));
  const after = before ? undefined : turnIn(matchAt(TURN_AFTER, text, at));
  return {
    items: withKingLetters(items),
    oneSide: listed.size < 2 ? text.slice(start, listsEnd) : undefined,
    author: author?.indices!.at(-1),
    turn: before ?? after,
    end: after ? TURN_AFTER.lastIndex : at,
  };
}
