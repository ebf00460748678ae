import { create } from 'zustand';
import type { Position } from '../core/board/position';
import type { Square } from '../core/board/square';
import type { Corners } from '../core/vision/perspective';
import type { PicturedBoard } from '../core/vision/read-boards';
import type { Bearing } from '../core/vision/seen';

/** Pictures and PDFs on their way to becoming positions. They are held in memory alone, and never stored or sent. */

export interface OfferedPictures {
  readonly files: readonly File[];
  readonly serial: number;
  /** Where the board was found, if the user wants to correct that. */
  readonly corners: Corners | undefined;
}

/** A reading that is laid on a board. */
export interface Laid {
  readonly board: PicturedBoard;
  readonly bearing: Bearing;
  readonly doubts: readonly Square[];
  /** What a tap on a square makes of a position. */
  readonly corrected: (position: Position, square: Square) => Position;
  /** The picture, unless it was a page of a PDF. */
  readonly file: File | undefined;
}

export const usePictures = create<{
  offered?: OfferedPictures | undefined;
  /** The picture that the Board's position was read from. */
  onBoard?: Laid | undefined;
}>(() => ({}));

export const closePictures = (): void => usePictures.setState({ offered: undefined });
