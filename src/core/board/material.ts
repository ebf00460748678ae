import type { Colour, Piece } from './piece';
import type { Position } from './position';

export interface Material {
  readonly men: number;
  readonly kings: number;
}

export const countOf = ({ men, kings }: Material): number => men + kings;

export function materialOf({ pieces }: Position, colour: Colour): Material {
  const [man, king]: [Piece, Piece] = [`${colour}-man`, `${colour}-king`];
  let [men, kings] = [0, 0];
  for (const piece of pieces.values()) {
    if (piece === man) men++;
    else if (piece === king) kings++;
  }
  return { men, kings };
}
