import { useEffect, type JSX } from 'react';
import type { Position } from '../../core/board/position';
import { allSquares } from '../../core/board/square';
import { positionOf } from '../../core/vision/seen';
import { LaidPicture } from '../../draughts/pictures/Pixels';
import { ReadingTools } from '../../draughts/pictures/ReadingTools';
import { useT } from '../../i18n/language';
import { opensPictures } from '../../draughts/pictures/offer';
import { usePictures, type Laid } from '../../state/pictures';
import { usePagePart } from '../../state/routing/page';
import { Button, IconButton } from '../../ui/controls/Button';
import { editPosition } from './editing';
import { boardPage } from './page';
import styles from './picture-card.module.css';

/** After so many changes, beside the doubtful squares, the board shows something else. */
const MOST_CORRECTIONS = 6;

function isReadFrom({ board, bearing, doubts }: Laid, { rules, size, pieces }: Position): boolean {
  const read = positionOf(board, rules, bearing).pieces;
  const changed = allSquares(size).filter(
    (square) => pieces.get(square) !== read.get(square) && !doubts.includes(square),
  );
  return size === board.size && changed.length <= Math.min(MOST_CORRECTIONS, 1 + read.size / 2);
}

const putAway = (): void => usePictures.setState({ onBoard: undefined });

/** The picture that the position was read from, to be compared with the board. */
export default function PictureCard({ laid }: { laid: Laid }): JSX.Element {
  const t = useT();
  const position = usePagePart(boardPage, ({ diagram }) => diagram.position);
  const isFlipped = usePagePart(boardPage, (page) => page.isFlipped);
  useEffect(() => (isReadFrom(laid, position) ? undefined : putAway()), [laid, position]);
  const { file } = laid;
  return (
    <section className={`card ${styles.card}`} aria-label={t('picture.yours')}>
      <LaidPicture laid={laid} isFlipped={isFlipped} />
      <div className="stack">
        <div className="spread quiet">
          <b>{t(`rules.${position.rules}`)}</b>
          <IconButton icon="close" label={t('picture.putAway')} onClick={putAway} />
        </div>
        <ReadingTools
          reading={{ laid, position }}
          onChange={(changed) => {
            editPosition(() => changed.position);
            usePictures.setState({ onBoard: changed.laid });
          }}
        >
          {file && (
            <Button onClick={() => opensPictures([file], true)}>{t('picture.corners')}</Button>
          )}
        </ReadingTools>
      </div>
    </section>
  );
}
