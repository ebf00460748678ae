import { useState } from 'react';
import type { Square } from '../../../core/board/square';
import { usePagePart } from '../../../state/routing/page';
import { useWindowEvents } from '../../../ui/use-window-events';
import { boardPage } from '../page';

/**
 * Which of these pieces shows its values. A press on the board edits it, so there a piece is chosen
 * by pointing at it or by the arrow keys. Choosing a route from the list ends the choice.
 */
export function useChosenPiece(
  pieces: readonly Square[],
): [Square | undefined, (square: Square) => void] {
  const route = usePagePart(boardPage, (page) => page.route);
  const [choice, setChoice] = useState<{
    square: Square;
    among: readonly Square[];
    route: bigint | undefined;
  }>();
  const choose = (square: Square): void => setChoice({ square, among: pieces, route });
  useWindowEvents(['pointerover', 'focusin'], ({ target }) => {
    const square = Number(target instanceof SVGElement && target.dataset.square);
    if (pieces.includes(square)) choose(square);
  });
  return [choice?.among === pieces && choice.route === route ? choice.square : undefined, choose];
}
