import { useCallback, useEffect, useState } from 'react';
import type { Square } from '../../../core/board/square';
import { usePagePart } from '../../../state/routing/page';
import { boardPage } from '../page';

const REACHING = ['pointerover', 'focusin'] as const;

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
  const choose = useCallback(
    (square: Square) => setChoice({ square, among: pieces, route }),
    [pieces, route],
  );
  useEffect(() => {
    function reach({ target }: Event): void {
      const square = Number(target instanceof SVGElement && target.dataset.square);
      if (pieces.includes(square)) choose(square);
    }
    for (const type of REACHING) document.addEventListener(type, reach);
    return () => REACHING.forEach((type) => document.removeEventListener(type, reach));
  }, [pieces, choose]);
  return [choice?.among === pieces && choice.route === route ? choice.square : undefined, choose];
}
