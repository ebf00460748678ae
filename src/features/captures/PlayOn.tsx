import type { JSX } from 'react';
import type { Route } from '../../core/board/position';
import { diagramQuery, makeHash } from '../../core/notation/link';
import { makeRoute } from '../../core/notation/squares';
import { useT } from '../../i18n/language';
import { navigate } from '../../state/address';
import { makeFlag } from '../../state/params';
import { Button } from '../../ui/controls/Button';
import { capturesPage } from './page';

/** Opens the position as a game, with these moves made. */
export function PlayOn({ moves = [] }: { moves?: readonly Route[] }): JSX.Element {
  const t = useT();
  function playOn(): void {
    const { diagram, isFlipped } = capturesPage.now();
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
  return <Button onClick={playOn}>{t('route.playOn')}</Button>;
}
