import { sortedBy } from '../tasks/random';
import type { Task } from '../tasks/task';
import { findBoards, likeliestSize, type Outline } from './find-boards';
import { kinglinessOf } from './kings';
import type { Guess, SquareNetwork } from './network';
import { flattened, patchesOf, type Patch } from './patches';
import type { Corners } from './perspective';
import { Pyramid, type Raster } from './raster';
import { whitenessOf } from './sides';
import type { SeenBoard, SeenSquare, Sign } from './seen';

export interface PicturedBoard extends SeenBoard, Outline {
  /** The board as if seen from straight above. */
  readonly flat: Raster;
}

/** A square is doubtful below this chance. */
const SURE = 0.97;
const FLAT_SIDE = 480;

function seenOf({ piece, king, white }: Guess): SeenSquare {
  const chances: [Sign, number][] = [
    ['.', 1 - piece],
    ['w', piece * white * (1 - king)],
    ['W', piece * white * king],
    ['b', piece * (1 - white) * (1 - king)],
    ['B', piece * (1 - white) * king],
  ];
  const ranked = sortedBy(chances, ([, chance]) => -chance);
  const [sign, chance] = ranked[0]!;
  return { sign, others: ranked.slice(1).map(([own]) => own), isDoubtful: chance < SURE };
}

function squaresOf(network: SquareNetwork, patches: readonly Patch[], size: number): SeenSquare[] {
  const squares = network.guess(patches).map((guess, i) => ({
    guess,
    patch: patches[i]!,
    colour: (i + Math.floor(i / size)) % 2,
  }));
  // Pieces keep to one colour of square, unless the picture plainly shows otherwise.
  const [even = 0, odd = 0] = [0, 1].map(
    (own) => squares.filter(({ guess, colour }) => colour === own && guess.piece > 0.5).length,
  );
  const unplayed = even === odd || Math.min(even, odd) > (even + odd) / 4 ? -1 : Number(even > odd);
  for (const square of squares) {
    const { guess, colour } = square;
    if (colour === unplayed) square.guess = { ...guess, piece: guess.piece > 0.9 ? 0.4 : 0 };
  }

  const pieces = squares.filter(({ guess }) => guess.piece > 0.5);
  const whiteness = whitenessOf(pieces);
  for (const isWhite of [true, false]) {
    const army = pieces.filter((_, i) => whiteness[i]! > 0.5 === isWhite);
    const kingliness = kinglinessOf(network, army);
    for (const [i, square] of army.entries()) {
      const white = whiteness[pieces.indexOf(square)]!;
      square.guess = { ...square.guess, king: kingliness[i]!, white };
    }
  }
  return squares.map(({ guess }) => seenOf(guess));
}

/** Every board of a picture in reading order, or with `corners` the one between those. */
export function* readBoards(
  network: SquareNetwork,
  raster: Raster,
  corners?: Corners,
): Task<PicturedBoard[]> {
  const picture = new Pyramid(raster);
  const outlines = corners
    ? [{ corners, size: likeliestSize(picture, corners) }]
    : yield* findBoards(picture);
  const boards: PicturedBoard[] = [];
  for (const outline of outlines) {
    const squares = squaresOf(network, patchesOf(picture, outline).all, outline.size);
    // A pattern that is mostly doubts is no board, unless the user says so.
    if (!corners && squares.filter(({ isDoubtful }) => isDoubtful).length > squares.length / 2)
      continue;
    boards.push({
      ...outline,
      squares,
      flat: flattened(picture, outline, FLAT_SIDE / outline.size),
    });
    yield;
  }
  return boards;
}
