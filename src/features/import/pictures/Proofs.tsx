import { useState, type JSX } from 'react';
import type { RulesId } from '../../../core/board/rule-sets';
import { openDoubts, underRules } from '../../../draughts/pictures/laid';
import { LaidPicture } from '../../../draughts/pictures/Pixels';
import { ReadingTools } from '../../../draughts/pictures/ReadingTools';
import { RulesSelect } from '../../../draughts/rules/RulesSelect';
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
  const { rules, size } = own.position;
  // The diagrams of one book share their rules.
  function changeRules(chosen: RulesId): void {
    for (const [i, one] of found.entries())
      if (one.position.size === size) onChange(i, [{ ...one, ...underRules(one, chosen) }]);
  }
  return (
    <>
      <div
        className={`row ${styles.numbers}`}
        role="group"
        aria-label={t('sets.count', { count: found.length })}
      >
        {found.map(openDoubts).map((doubts, i) => (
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
        <RulesSelect value={rules} size={size} onChange={changeRules} />
        <IconButton icon="bin" label={t('picture.leaveOut')} onClick={() => onChange(index, [])} />
      </ReadingTools>
    </>
  );
}
