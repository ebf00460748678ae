import { useEffect, type JSX } from 'react';
import { laidUnder, underRules, type Reading } from '../../draughts/pictures/laid';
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

const putAway = (): void => usePictures.setState({ onBoard: undefined });

/** The picture that the position was read from, to be compared with the board. */
export default function PictureCard({ laid }: { laid: Laid }): JSX.Element {
  const t = useT();
  const position = usePagePart(boardPage, ({ diagram }) => diagram.position);
  const isFlipped = usePagePart(boardPage, (page) => page.isFlipped);
  useEffect(
    () => usePictures.setState({ onBoard: laidUnder({ laid, position }) }),
    [laid, position],
  );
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
