import type { Shape } from '../../core/board/diagram';
import type { Piece } from '../../core/board/piece';
import type { Square } from '../../core/board/square';

export type Figure = Piece | 'chess-queen' | 'knight';

export type MarkKind =
  'selected' | 'target' | 'wrong' | 'stray' | 'doubtful' | 'attacked' | 'wanted' | 'label';

export interface Mark {
  readonly square: Square;
  readonly kind: MarkKind;
  readonly label?: string;
  /** What a screen reader says, where the label is only a sign. */
  readonly spoken?: string;
}

export interface Line extends Shape {
  readonly kind: 'wrong' | 'guide' | 'hint';
  /** Written at the `to` end. */
  readonly label?: string;
  readonly labelAbove?: boolean;
  /** A hint that comes second to another. */
  readonly isFaint?: boolean;
}

/** A figure on its way, as a plan: the board draws any moment of it. */
export interface Journey {
  readonly path: readonly Square[];
  /** The moving figure on each square of the path. */
  readonly movers: readonly Figure[];
  /** The square of the piece that each hop takes. */
  readonly taken: readonly Square[];
  readonly liftsAtEnd: boolean;
  readonly complete: boolean;
  /** The number of hops made. */
  readonly at: number;
  readonly showsAhead: boolean;
}

/** All that a board shows. It knows no rule. */
export interface Scene {
  readonly size: number;
  readonly isA1Dark: boolean;
  readonly flipped?: boolean;
  readonly coordinates?: 'letters' | 'pairs' | 'none';
  /** The squares that carry a number, in its order. */
  readonly numbered?: readonly Square[] | undefined;
  /** For paper, where small numbers beside the pieces cannot be read. */
  readonly hasLargeNumbers?: boolean;
  /** As they stand before the journey. */
  readonly figures: ReadonlyMap<Square, Figure>;
  readonly journey?: Journey | undefined;
  readonly marks?: readonly Mark[];
  readonly lines?: readonly Line[];
  readonly shapes?: readonly Shape[];
}

export const isLifted = ({ liftsAtEnd, complete, path }: Journey, progress: number): boolean =>
  !liftsAtEnd || (complete && progress >= path.length - 1);

/** Who stands where at the scene's moment. */
export function occupants({
  figures,
  journey,
}: Pick<Scene, 'figures' | 'journey'>): ReadonlyMap<Square, Figure> {
  if (!journey) return figures;
  const { path, movers, taken, at } = journey;
  const standing = new Map(figures);
  standing.delete(path[0]!);
  if (isLifted(journey, at)) for (const square of taken.slice(0, at)) standing.delete(square);
  return standing.set(path[at]!, movers[at]!);
}
