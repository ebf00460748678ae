import type { Piece } from '../board/piece';
import { samePosition, type Position } from '../board/position';
import { DEFAULT_RULES, RULE_SETS, type RulesId } from '../board/rule-sets';
import { rowOf, squareAt, type Square } from '../board/square';
import { isPlayingSquare, startingPosition } from '../rules/layout';
import { sortedBy } from '../tasks/random';

/** A board as a picture shows it, and the position that this is under some rules. */

const PIECES = { w: 'white-man', W: 'white-king', b: 'black-man', B: 'black-king' } as const;
export type Sign = keyof typeof PIECES | '.';

export interface SeenSquare {
  readonly sign: Sign;
  /** What else it may be, the likeliest first. */
  readonly others: readonly Sign[];
  readonly isDoubtful: boolean;
}

export interface SeenBoard {
  readonly size: number;
  /** Row by row, from the top. */
  readonly squares: readonly SeenSquare[];
}

const pieceOfSign = (sign: Sign): Piece | undefined => (sign === '.' ? undefined : PIECES[sign]);

export const rowsOf = ({ size, squares }: SeenBoard): string[] =>
  Array.from({ length: size }, (_, row) =>
    squares
      .slice(row * size, (row + 1) * size)
      .map(({ sign }) => sign)
      .join(''),
  );

/** What a tap makes of a square that holds `piece`: the next likeliest thing. */
export function nextGuess(
  { sign, others }: SeenSquare,
  piece: Piece | undefined,
): Piece | undefined {
  const all = [sign, ...others].map(pieceOfSign);
  return all[(all.indexOf(piece) + 1) % all.length];
}

/** How the picture is laid on the board: turned clockwise by so many quarters, and then perhaps mirrored. */
export interface Bearing {
  readonly quarters: number;
  readonly isMirrored: boolean;
}

/** Where the square with this index in the picture lies on the board. */
export function squareUnder(
  { quarters, isMirrored }: Bearing,
  size: number,
  index: number,
): Square {
  let [column, row] = [1 + (index % size), size - Math.floor(index / size)];
  for (let i = 0; i < quarters; i++) [column, row] = [row, size + 1 - column];
  return squareAt(isMirrored ? size + 1 - column : column, row);
}

function piecesOf({ size, squares }: SeenBoard, bearing: Bearing): Map<Square, Piece> {
  return new Map(
    squares.flatMap(({ sign }, i) =>
      sign === '.' ? [] : [[squareUnder(bearing, size, i), PIECES[sign]] as const],
    ),
  );
}

/** It is mirrored only where the pieces would otherwise stand on the wrong colour. */
export function bearingAt(board: SeenBoard, rules: RulesId, quarters: number): Bearing {
  const squares = [...piecesOf(board, { quarters, isMirrored: false }).keys()];
  const strays = squares.filter((square) => !isPlayingSquare(rules, square));
  return { quarters, isMirrored: strays.length > squares.length / 2 };
}

/** The first tap turns a board round, which is what is mostly wanted. Later ones lay it on its sides. */
export const nextQuarters = (quarters: number): number => [2, 3, 1, 0][quarters]!;

/** Far below 0 where White's men plainly come from the top. */
function uprightness(pieces: ReadonlyMap<Square, Piece>, size: number): number {
  const rowsOfMen = (piece: Piece): number[] =>
    [...pieces].flatMap(([square, own]) => (own === piece ? rowOf(square) : []));
  const [white, black] = [rowsOfMen('white-man'), rowsOfMen('black-man')];
  const uncrowned = [...white.filter((row) => row === size), ...black.filter((row) => row === 1)];
  const pairs = white.flatMap((own) => black.map((other) => Math.sign(other - own)));
  // A few men may well have passed each other, so they say little.
  const order = pairs.reduce((sum, own) => sum + own, 0) / (pairs.length + 12);
  return order - uncrowned.length;
}

/** The right way up for the rules. A picture is taken as it is, unless the men speak against that. */
export function likeliestBearing(board: SeenBoard, rules: RulesId): Bearing {
  const bearings = [0, 2, 1, 3].map((quarters) => bearingAt(board, rules, quarters));
  return sortedBy(bearings, (bearing) => {
    const { quarters, isMirrored } = bearing;
    const oddness = quarters % 2 === 0 ? quarters / 4 : isMirrored ? 3 : 0.6;
    return oddness - uprightness(piecesOf(board, bearing), board.size);
  })[0]!;
}

/** A picture does not say who moves. It is White, as in most diagrams, unless the game has not begun. */
export function positionOf(board: SeenBoard, rules: RulesId, bearing: Bearing): Position {
  const start = startingPosition(rules, board.size);
  const position = { ...start, pieces: piecesOf(board, bearing) };
  return samePosition(position, start) ? position : { ...position, turn: 'white' };
}

/** The same pieces, as they stand when their picture is laid on the board in another way. */
export function relaid(position: Position, from: Bearing, to: Bearing): Position {
  const { size } = position;
  const pieces = new Map<Square, Piece>();
  for (let i = 0; i < size * size; i++) {
    const piece = position.pieces.get(squareUnder(from, size, i));
    if (piece) pieces.set(squareUnder(to, size, i), piece);
  }
  return { ...position, pieces };
}

const USUAL_RULES: Readonly<Record<number, RulesId>> = { 10: 'international', 12: 'canadian' };

/** The wanted rules if they are played on a board of this size, and otherwise the best known that are. */
export const rulesFor = (size: number, wanted: readonly RulesId[]): RulesId =>
  wanted.find((rules) => RULE_SETS[rules].size === size) ?? USUAL_RULES[size] ?? DEFAULT_RULES;
