import { create } from 'zustand';
import type { Position } from '../../../core/board/position';
import type { Square } from '../../../core/board/square';
import type { Move } from '../../../core/rules/moves';
import type { Mark } from '../../../ui/board/scene';

/** A position's value, ready to show. The first screen thus needs none of the code or words behind it. */
export interface ShownEnding {
  readonly position: Position;
  /** Empty where the value is not proved. */
  readonly headline: string;
  readonly detail: string;
  /** The words for the line, where it is known to be the best. */
  readonly best: { readonly caption: string; readonly label: string } | undefined;
  /** Nothing that the look-ahead finds could add to it. */
  readonly isWhole: boolean;
  readonly line: readonly Move[];
  /** Puts a move's value before what its row says. */
  readonly withValue: (move: Move, detail: string) => string;
  /**
   * The value of each square where one piece may go: that of the route which is pointed at, or else
   * the chosen one, or else that of the route about to be played.
   */
  readonly marksFor: (
    pointed: readonly Square[] | undefined,
    next: readonly Square[] | undefined,
  ) => Mark[] | undefined;
}

/** `EndingPanel` fills it. */
export const useShownEnding = create<{ ending?: ShownEnding | undefined }>(() => ({}));
