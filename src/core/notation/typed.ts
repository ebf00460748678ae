import { colourOf, isKing, pieceOf, type Piece } from '../board/piece';
import { withPiece, type Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { oneTo } from '../board/square';
import { numberedSquares } from '../rules/layout';
import { parseNamedSquare } from './squares';

const ITEM = /^(?:([wb])(?=k|\d+$|[a-z]\d|$))?(k(?=\d+$|[a-z]\d))?(.*)$/i;

/** `K21-23` is three kings. */
const itemsIn = (text: string): string[] =>
  text
    .split(/[\s,;:.]+/)
    .filter(Boolean)
    .flatMap((item) => {
      const [, letters, from, to] = /^([wbk]*)(\d{1,3})[-–](\d{1,3})$/i.exec(item) ?? [];
      const numbers = oneTo(Number(to ?? 0)).filter((number) => number >= Number(from));
      return numbers.length > 0 ? numbers.map((number) => `${letters}${number}`) : item;
    });

/**
 * Puts pieces on the squares that are typed, such as `32 28 K46` or `c3 Ke5`. A `W` or a `B` alone
 * changes the side for what follows. As with a click, the same piece again takes it off.
 */
export function withTyped(
  start: Position,
  held: Piece,
  text: string,
): { position: Position; held: Piece } {
  const numbered = numberedSquares(start.rules, start.size);
  let [position, piece] = [start, held];
  const isLettered = numbered.length === 0 || RULE_SETS[start.rules].writes === 'letters';
  for (const item of itemsIn(text)) {
    // Where squares have letters, B4 is one of them.
    const isSquare = (isLettered ? /^[a-v]\d+$/i : /^[a-j]\d+$/).test(item);
    const [, side, king, name = ''] = isSquare ? [item, '', '', item] : ITEM.exec(item)!;
    if (side) piece = pieceOf(side.toLowerCase() === 'w' ? 'white' : 'black', false);
    if (name === '') continue;
    const square = parseNamedSquare(name, start);
    const own = pieceOf(colourOf(piece), !!king || isKing(piece));
    position = withPiece(position, square, position.pieces.get(square) === own ? undefined : own);
  }
  return { position, held: piece };
}
