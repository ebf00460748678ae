import { isKing, pieceOf, type Colour, type Piece } from '../board/piece';
import { squaresOf, streakOf, type Position, type Streak } from '../board/position';
import { DEFAULT_RULES, RULE_SETS, type RulesId } from '../board/rule-sets';
import { ascending, squareName, type Square } from '../board/square';
import { catching, Refusal } from '../problem';
import { numberedSquares } from '../rules/layout';
import {
  parseNamedSquare,
  parseSize,
  parseSquare,
  squareWriter,
  type SquareWriter,
} from './squares';

/** What a FEN does not say for itself. */
export interface FenContext {
  readonly rules?: RulesId | undefined;
  readonly size?: number | undefined;
  /** The size for lettered squares when `size` is not given. Numbers keep to their own board. */
  readonly letteredSize?: number | undefined;
}

export interface Token {
  readonly text: string;
  readonly offset: number;
}

/** One piece, or a range of them, as written. */
export interface Item extends Token {
  readonly colour: Colour;
}

function split({ text, offset }: Token, separator: string): Token[] {
  let start = offset;
  return text.split(separator).map((part) => {
    const token = { text: part.trim(), offset: start + part.length - part.trimStart().length };
    start += part.length + 1;
    return token;
  });
}

const COLOURS: Readonly<Record<string, Colour | undefined>> = { w: 'white', b: 'black' };
const colourAt = ({ text }: Token): Colour | undefined => COLOURS[text.charAt(0).toLowerCase()];
const isBareColour = (token: Token): boolean => token.text.length === 1 && !!colourAt(token);

const MOVE_COUNTER = /^(?:[hf]\s*\d+|\+[\w+]*|\d\w* \d\w*|)$/i;
const SIZE_FIELD = /^s\s*\d+$/i;

/** A position as it is written, before its squares are read. */
export interface WrittenPosition {
  readonly turn: Colour;
  readonly items: readonly Item[];
  readonly size?: number | undefined;
}

/** PDN's way to leave the side to move open. It is read as White. */
export const hasUnknownTurn = (fen: string): boolean => /^\s*\?\s*:/.test(fen);

function parseFields(fen: Token): WrittenPosition {
  const [first, ...rest] = split(fen, ':');
  if (!isBareColour(first!) && first!.text !== '?') throw new Refusal('bad-turn', first);
  const lists = rest.filter(({ text }) => !MOVE_COUNTER.test(text) && !SIZE_FIELD.test(text));
  const turn = lists.length === 3 && isBareColour(lists[0]!) ? lists.shift()! : first!;
  if (lists.length === 0)
    throw new Refusal('ends-early', { other: ':W…:B…', offset: fen.offset + fen.text.length });

  const seen = new Set<Colour>();
  const items = lists.flatMap((list) => {
    const colour = colourAt(list);
    if (!colour) throw new Refusal('bad-field', list);
    if (seen.has(colour)) throw new Refusal('side-twice', list);
    seen.add(colour);
    return split({ text: list.text.slice(1), offset: list.offset + 1 }, ',')
      .filter(({ text }) => text !== '')
      .map(({ text, offset }) => ({ text, offset, colour }));
  });
  const sizeField = rest.find(({ text }) => SIZE_FIELD.test(text));
  return {
    turn: colourAt(turn) ?? 'white',
    items,
    size: sizeField && parseSize(sizeField.text.slice(1), sizeField.offset),
  };
}

const NUMBERED = /^(k)?\s*(\d+)(?:\s*-\s*(?:k\s*)?(\d+))?$/i;
const JUMPED_MARK = /^[gp]\s*\d+$/i;
const K_AND_NUMBER = /^k\s*\d+$/i;
const K_COLUMN = 11;

/** `K3` is a king on square 3 or a man on column k. The other squares decide, then the rules, then case. */
function usesNumbers(items: readonly Item[], fen: string, rules: RulesId, size: number): boolean {
  const unclear = items.filter(({ text }) => K_AND_NUMBER.test(text));
  const clear = items.filter(({ text }) => !K_AND_NUMBER.test(text) && !JUMPED_MARK.test(text));
  if (clear.length > 0) return clear.some(({ text }) => NUMBERED.test(text));
  if (unclear.length === 0) return false;
  if (size < K_COLUMN || unclear.some(({ text }) => Number(text.slice(1)) > size)) return true;
  if (RULE_SETS[rules].squareOne === 'none') return false;
  return fen === fen.toLowerCase() || unclear.some(({ text }) => text.startsWith('K'));
}

function numberedItem(
  item: Item,
  rules: RulesId,
  size: number,
): { king: boolean; squares: readonly Square[] } | undefined {
  if (JUMPED_MARK.test(item.text)) throw new Refusal('mid-capture', item);
  const [, king, from, to = from] = NUMBERED.exec(item.text) ?? [];
  if (!from || !to) return undefined;
  const squares = numberedSquares(rules, size);
  if (squares.length === 0) throw new Refusal('needs-rules', item);
  const missing = [from, to].find((number) => !squares[Number(number) - 1]);
  if (missing) throw new Refusal('no-such-number', { ...item, text: missing, max: squares.length });
  if (Number(from) > Number(to)) throw new Refusal('bad-range', item);
  return { king: !!king, squares: squares.slice(Number(from) - 1, Number(to)) };
}

function letteredItem(
  { text, offset }: Item,
  size: number,
): { king: boolean; squares: readonly Square[] } {
  // Where a king is a dama, its letter is D.
  const king = /^[kdд]\s*[a-z]/i.test(text);
  return { king, squares: [parseSquare(king ? text.slice(1) : text, size, offset)] };
}

/** `text` is all that was written, whose case may tell a king from column k. */
export function positionFrom(
  { turn, items, size: ownSize }: WrittenPosition,
  text: string,
  context: FenContext,
): Position {
  const rules = context.rules ?? DEFAULT_RULES;
  const statedSize = ownSize ?? context.size;
  const letteredSize = statedSize ?? context.letteredSize ?? RULE_SETS[rules].size;
  const numbered = usesNumbers(items, text, rules, letteredSize);
  const size = numbered ? (statedSize ?? RULE_SETS[rules].size) : letteredSize;

  const pieces = new Map<Square, Piece>();
  for (const item of items) {
    const { king, squares } =
      (numbered && numberedItem(item, rules, size)) || letteredItem(item, size);
    for (const square of squares) {
      if (pieces.has(square)) throw new Refusal('square-twice', item);
      pieces.set(square, pieceOf(item.colour, king));
    }
  }
  return { rules, size, turn, pieces };
}

/**
 * lidraughts' last field, Black first: in `+0+328`, White's king on 28 has made three moves. In a
 * link that was typed by hand, the plus signs arrive as spaces.
 */
const STREAKS = /:\s*[+ ](\d)(\w*)[+ ](\d)(\w*)\s*(?::|$)/;

function withStreaks(position: Position, fen: string): Position {
  const fields = RULE_SETS[position.rules].kingStreak < Infinity ? STREAKS.exec(fen) : null;
  if (!fields) return position;
  function streak(moves = '', name = ''): Streak | undefined {
    const square = catching(() => parseNamedSquare(name, position)).value;
    return square && moves !== '0' ? { square, moves: Number(moves) } : undefined;
  }
  const streaks = { black: streak(fields[1], fields[2]), white: streak(fields[3], fields[4]) };
  return streaks.black || streaks.white ? { ...position, streaks } : position;
}

/** `offset` is where the FEN starts in a longer text, so that a refusal can point there. */
export function parseFen(fen: string, context: FenContext = {}, offset = 0): Position {
  const text = fen.trimEnd().replace(/\.$/, '');
  return withStreaks(positionFrom(parseFields({ text, offset }), text, context), text);
}

/** By default in letters, each side sorted by column and then row. */
export function makeFen(position: Position, write: SquareWriter = squareName): string {
  const byNumber = (a: Square, b: Square): number =>
    Number(write(a)) - Number(write(b)) || ascending(a, b);
  const list = (colour: Colour): string =>
    squaresOf(position, colour)
      .sort(write === squareName ? ascending : byNumber)
      .map((square) => (isKing(position.pieces.get(square)) ? 'K' : '') + write(square))
      .join(',');
  return `${position.turn === 'white' ? 'W' : 'B'}:W${list('white')}:B${list('black')}`;
}

/** With the kings' streaks where they count, so that the same moves are legal when it is read. */
export function makeFullFen(position: Position, write: SquareWriter = squareName): string {
  const streaks = [streakOf(position, 'black'), streakOf(position, 'white')];
  const fields = streaks.map((streak) =>
    streak ? `+${streak.moves}${write(streak.square).padStart(2, '0')}` : '+0',
  );
  return makeFen(position, write) + (streaks.some(Boolean) ? `:${fields.join('')}` : '');
}

/** As this rule set's players write it, with a last field for a size that is not the usual one. */
export function makeNativeFen(position: Position): string {
  const { rules, size } = position;
  return (
    makeFullFen(position, squareWriter(position)) +
    (size === RULE_SETS[rules].size ? '' : `:S${size}`)
  );
}
