import type { JSX } from 'react';
import { shallow } from 'zustand/shallow';
import { extend, leftBehind } from '../../core/game/edits';
import { mainMoves, type Study } from '../../core/game/study';
import { entryOfGame } from '../../draughts/games/sources';
import { useT } from '../../i18n/language';
import { usePupils } from '../../state/school/classes';
import { useIsLoaded } from '../../state/school/store';
import { Button } from '../../ui/controls/Button';
import { change } from './actions';
import { CachedStudy } from './cached-study';
import { keepGame, nameOfLast, recordOf, seatsIn, useKeptGame } from './score-sheet';

interface SheetChangesProps {
  readonly study: Study;
  readonly sheet: string;
  readonly isInVariation: boolean;
}

/** Says where a score sheet on the board differs from the one that its class keeps. */
export default function SheetChanges({
  study,
  sheet,
  isInVariation,
}: SheetChangesProps): JSX.Element | false {
  const [t, kept] = [useT(), useKeptGame(sheet)];
  const pupils = usePupils(kept?.classId ?? '');
  const isLoaded = useIsLoaded();
  if (!kept) return isLoaded && <p className="note">{t('details.dropped')}</p>;
  if (!kept.sheet) return false;

  const game = recordOf(study, kept.classId, seatsIn(study, kept, pupils), kept);
  const entry = entryOfGame(t, pupils, kept);
  if (shallow(entry, entryOfGame(t, pupils, { ...kept, ...game })))
    return isInVariation && <p className="note">{t('details.mainLine')}</p>;
  const rest = leftBehind(study, mainMoves(CachedStudy.read(entry).study.moves));
  return (
    <div className="note spread wraps">
      <p role="status">
        {t(!rest ? 'details.changed' : rest[0] ? 'details.cut' : 'details.stuck')}
      </p>
      {rest?.[0] && (
        <Button primary onClick={() => change((own) => extend(own, rest))}>
          {t('details.addLater', { move: nameOfLast(study, rest.slice(0, 1)) })}
        </Button>
      )}
      <Button primary={!rest} onClick={() => void keepGame(t, game)}>
        {t('details.keepChanges')}
      </Button>
    </div>
  );
}
