import { useEffect, type JSX } from 'react';
import type { Position } from '../../core/board/position';
import { allSquares } from '../../core/board/square';
import { sortedBy } from '../../core/tasks/random';
import { bearingAt, positionOf } from '../../core/vision/seen';
import { laidOut, underRules, type Reading } from '../../draughts/pictures/laid';
import { LaidPicture } from '../../draughts/pictures/Pixels';
import { ReadingTools } from '../../draughts/pictures/ReadingTools';
import { RulesSelect } from '../../draughts/rules/RulesSelect';
import { useT } from '../../i18n/language';
import { opensPictures } from '../../draughts/pictures/offer';
import { usePictures, type Laid } from '../../state/pictures';
import { usePagePart } from '../../state/routing/page';
import { chooseRules } from '../../state/storage/settings';
import { Button, IconButton } from '../../ui/controls/Button';
import { editPosition } from './editing';
import { boardPage } from './page';
import styles from './picture-card.module.css';

/** After so many changes, beside the doubtful squares, the board shows something else. */
const MOST_CORRECTIONS = 6;

function changesTo({ board, bearing, doubts }: Laid, { rules, size, pieces }: Position): number {
  if (size !== board.size) return Infinity;
  const read = positionOf(board, rules, bearing).pieces;
  return allSquares(size).filter(
    (square) => pieces.get(square) !== read.get(square) && !doubts.includes(square),
  ).length;
}

const putAway = (): void => usePictures.setState({ onBoard: undefined });

/** The picture that the position was read from, to be compared with the board. */
export default function PictureCard({ laid }: { laid: Laid }): JSX.Element {
  const t = useT();
  const position = usePagePart(boardPage, ({ diagram }) => diagram.position);
  const isFlipped = usePagePart(boardPage, (page) => page.isFlipped);
  // Undo and Back may bring the position as it lay before it was turned.
  useEffect(() => {
    const ways = [0, 1, 2, 3].map((quarters) =>
      laidOut(laid.board, bearingAt(laid.board, position.rules, quarters), laid.file),
    );
    const [best] = sortedBy([laid, ...ways], (own) => changesTo(own, position));
    const seen = laid.board.squares.filter(({ sign }) => sign !== '.').length;
    const fewer = Math.min(seen, position.pieces.size);
    const isRead = changesTo(best!, position) <= Math.min(MOST_CORRECTIONS, 1 + fewer / 2);
    usePictures.setState({ onBoard: isRead ? best : undefined });
  }, [laid, position]);
  function change(changed: Reading): void {
    editPosition(() => changed.position);
    usePictures.setState({ onBoard: changed.laid });
  }
  const { file } = laid;
  return (
    <section className={`card ${styles.card}`} aria-label={t('picture.yours')}>
      <LaidPicture laid={laid} isFlipped={isFlipped} />
      <div className="stack">
        <div className={styles.heading}>
          <RulesSelect
            label={t('setup.rules')}
            value={position.rules}
            size={position.size}
            onChange={(rules) => {
              chooseRules(rules);
              change(underRules({ laid, position }, rules));
            }}
          />
          <IconButton icon="close" label={t('picture.putAway')} onClick={putAway} />
        </div>
        <ReadingTools reading={{ laid, position }} onChange={change}>
          {file && (
            <Button onClick={() => opensPictures([file], laid.board.corners)}>
              {t('picture.corners')}
            </Button>
          )}
        </ReadingTools>
      </div>
    </section>
  );
}
