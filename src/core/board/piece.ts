export type Colour = 'white' | 'black';
export const COLOURS: readonly Colour[] = ['white', 'black'];
export type Piece = `${Colour}-${'man' | 'king'}`;

export const colourOf = (piece: Piece): Colour => (piece.startsWith('white') ? 'white' : 'black');
export const isKing = (piece: Piece | undefined): boolean => piece?.endsWith('king') ?? false;
export const pieceOf = (colour: Colour, king: boolean): Piece =>
  `${colour}-${king ? 'king' : 'man'}`;
export const opponentOf = (colour: Colour): Colour => (colour === 'white' ? 'black' : 'white');
