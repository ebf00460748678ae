import { useState, type JSX } from 'react';
import { LaidPicture } from '../../../draughts/pictures/Pixels';
import { ReadingTools } from '../../../draughts/pictures/ReadingTools';
import { useView } from '../../../draughts/view/use-view';
import { useT } from '../../../i18n/language';
import { Board } from '../../../ui/board/Board';
import type { Mark } from '../../../ui/board/scene';
import { Button, IconButton } from '../../../ui/controls/Button';
import type { Found } from './use-readings';
import styles from './dialog.module.css';

function Pair({
  found,
  onChange,
}: {
  found: Found;
  onChange: (found: Found) => void;
}): JSX.Element {
  const { laid, position } = found;
  const { scene, t } = useView(position);
  const marks = laid.doubts.map((square): Mark => ({ square, kind: 'doubtful' }));
  return (
    <div className={styles.pair}>
      <LaidPicture laid={laid} />
      <Board
        isPrivate
        t={t}
        scene={{ ...scene, coordinates: 'none', marks }}
        onPress={(square) => ({
          onRelease: () => onChange({ ...found, position: laid.corrected(position, square) }),
        })}
      />
    </div>
  );
}

interface ProofsProps {
  readonly found: readonly Found[];
  /** Puts none or one in the place of the one at an index. */
  readonly onChange: (index: number, found: Found[]) => void;
}

/** Each of several boards beside its picture, to be corrected. */
export function Proofs({ found, onChange }: ProofsProps): JSX.Element {
  const t = useT();
  const [wanted, choose] = useState(0);
  const index = Math.min(wanted, found.length - 1);
  const own = found[index]!;
  return (
    <>
      <div
        className={`row ${styles.numbers}`}
        role="group"
        aria-label={t('sets.count', { count: found.length })}
      >
        {found.map(({ laid: { doubts } }, i) => (
          <Button
            key={i}
            aria-pressed={i === index}
            aria-description={doubts.length > 0 ? t('mark.doubtful') : undefined}
            onClick={() => choose(i)}
          >
            {i + 1}
            {doubts.length > 0 && <b aria-hidden>{t('picture.doubtSign')}</b>}
          </Button>
        ))}
      </div>
      <Pair found={own} onChange={(changed) => onChange(index, [changed])} />
      <ReadingTools reading={own} onChange={(changed) => onChange(index, [{ ...own, ...changed }])}>
        <IconButton icon="bin" label={t('picture.leaveOut')} onClick={() => onChange(index, [])} />
      </ReadingTools>
    </>
  );
}
