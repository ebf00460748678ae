import type { JSX } from 'react';
import type { Square } from '../../../core/board/square';
import type { PositionView } from '../../../draughts/view/use-view';
import { usePagePart } from '../../../state/routing/page';
import { Segments } from '../../../ui/controls/Segments';
import { rewind } from '../gestures';
import { boardPage } from '../page';
import styles from './PieceChooser.module.css';

interface PieceChooserProps {
  readonly view: PositionView;
  readonly pieces: readonly Square[];
  readonly chosen: Square | undefined;
  readonly onChoose: (square: Square) => void;
}

/** A finger cannot point at a piece without editing it, so each has a button too. */
export function PieceChooser({
  view: { t, write },
  pieces,
  chosen,
  onChoose,
}: PieceChooserProps): JSX.Element | null {
  const showsValues = usePagePart(boardPage, ({ tab }) => tab === 'routes');
  const isAtStart = usePagePart(boardPage, ({ hop }) => hop === 0);
  if (!showsValues || pieces.length < 2) return null;
  return (
    <div className={styles.chooser}>
      <span className="muted" aria-hidden>
        {t('value.choose')}
      </span>
      <Segments
        label={t('value.choose')}
        options={pieces.map((square) => [String(square), write(square)])}
        value={isAtStart ? String(chosen) : undefined}
        onChange={(square) => {
          rewind();
          onChoose(Number(square));
        }}
      />
    </div>
  );
}
