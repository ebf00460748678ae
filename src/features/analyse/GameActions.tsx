import { useState, type JSX } from 'react';
import { useT } from '../../i18n/language';
import { SaveButton } from '../../saving/SaveButton';
import { Button, IconButton } from '../../ui/controls/Button';
import { lazyPart } from '../../ui/controls/lazy-part';
import { CachedStudy } from './cached-study';
import { analysePage, type AnalysePage } from './page';
import styles from './analyse.module.css';

const DetailsDialog = lazyPart(() => import('./DetailsDialog'));
const DrillDialog = lazyPart(() => import('./DrillDialog'));

/** What can be done with the whole game. */
export function GameActions({
  game: { study, entry },
  origin,
  sheet,
  isFlipped,
}: AnalysePage): JSX.Element {
  const t = useT();
  const [opened, open] = useState<'details' | 'drill'>();
  const close = (): void => open(undefined);
  return (
    <div className={styles.gameActions}>
      <IconButton icon="pencil" label={t('details.title')} onClick={() => open('details')} />
      <Button inactive={study.moves.length === 0} onClick={() => open('drill')}>
        {t('drill.title')}
      </Button>
      <SaveButton
        entries={() => [entry]}
        origin={origin}
        onSaved={(words, saved) =>
          analysePage.step({ game: CachedStudy.read({ ...entry, ...words }), origin: saved })
        }
      />
      {opened === 'details' && <DetailsDialog study={study} sheet={sheet} onClose={close} />}
      {opened === 'drill' && (
        <DrillDialog study={study} side={isFlipped ? 'black' : 'white'} onClose={close} />
      )}
    </div>
  );
}
