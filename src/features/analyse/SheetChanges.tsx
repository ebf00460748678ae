import type { JSX } from 'react';
import { shallow } from 'zustand/shallow';
import type { Colour } from '../../core/board/piece';
import type { Study } from '../../core/game/study';
import { detailsOf } from '../../core/pdn/details';
import { GUEST } from '../../core/school/classes';
import { entryOfGame } from '../../draughts/games/sources';
import { useT } from '../../i18n/language';
import { usePupils } from '../../state/school/classes';
import { Button } from '../../ui/controls/Button';
import { keepGame, recordOf, useKeptGame } from './score-sheet';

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
  if (!kept?.sheet) return false;

  // Undo can bring back the name of the pupil who had that side before.
  const seatOf = (side: Colour): string =>
    (kept[side] !== GUEST && pupils.find(({ name }) => name === detailsOf(study)[side])?.id) ||
    kept[side];
  const game = recordOf(
    study,
    kept.classId,
    { white: seatOf('white'), black: seatOf('black') },
    kept,
  );
  if (shallow(entryOfGame(t, pupils, kept), entryOfGame(t, pupils, { ...kept, ...game })))
    return isInVariation && <p className="note">{t('details.mainLine')}</p>;
  return (
    <div className="note spread wraps">
      <p role="status">{t('details.changed')}</p>
      <Button primary onClick={() => void keepGame(t, game)}>
        {t('details.keepChanges')}
      </Button>
    </div>
  );
}
