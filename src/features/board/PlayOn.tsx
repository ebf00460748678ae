import type { JSX } from 'react';
import type { Route } from '../../core/board/position';
import { diagramQuery, makeHash } from '../../core/notation/link';
import { makeRoute } from '../../core/notation/squares';
import { useT } from '../../i18n/language';
import { navigate } from '../../state/routing/address';
import { makeFlag } from '../../state/routing/params';
import { Button } from '../../ui/controls/Button';
import { createSlot } from '../../ui/layout/slots';
import { boardPage } from './page';

/** Its button stands on the result's card, but its moves are the list's. */
export const PlayOnSlot = createSlot();

/** Opens the position as a game, with these moves made. */
export function PlayOn({ moves = [] }: { moves?: readonly Route[] }): JSX.Element {
  const t = useT();
  function playOn(): void {
    const { diagram, isFlipped } = boardPage.now();
    const movetext = moves.map((route) => makeRoute(route)).join(' ');
    navigate(
      makeHash('play', {
        ...diagramQuery(diagram),
        moves: movetext,
        ply: moves.length,
        flip: makeFlag(isFlipped),
      }),
    );
  }
  return (
    <PlayOnSlot.Fill>
      <Button onClick={playOn}>{t('route.playOn')}</Button>
    </PlayOnSlot.Fill>
  );
}
