import { colourOf, isKing, pieceOf, type Piece } from '../board/piece';
import { withPiece, type Position } from '../board/position';
import { numberedSquares } from '../rules/layout';
import { Refusal } from '../problem';
import { parseSquare } from './squares';

const ITEM = /^(?:([wb])(?=k|\d+$|[a-z]\d|$))?(k(?=\d+$|[a-z]\d))?(.*)$/i;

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
  for (const item of text.split(/[\s,;:.]+/).filter(Boolean)) {
    // Where squares have letters, b4 is one of them.
    const isSquare = /^[a-z]\d+$/.test(item) && (numbered.length === 0 || !/^[wk]/.test(item));
    const [, side, king, name = ''] = isSquare ? [item, '', '', item] : ITEM.exec(item)!;
    if (side) piece = pieceOf(side.toLowerCase() === 'w' ? 'white' : 'black', false);
    if (name === '') continue;
    const isNumber = /^\d+$/.test(name);
    const square = isNumber ? numbered[Number(name) - 1] : parseSquare(name, start.size);
    if (!square)
      throw new Refusal(numbered.length > 0 ? 'no-such-number' : 'needs-rules', {
        text: name,
        max: numbered.length,
      });
    const own = pieceOf(colourOf(piece), !!king || isKing(piece));
    position = withPiece(position, square, position.pieces.get(square) === own ? undefined : own);
  }
  return { position, held: piece };
}
