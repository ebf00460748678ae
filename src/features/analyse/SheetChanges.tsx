import type { JSX } from 'react';
import { shallow } from 'zustand/shallow';
import type { Study } from '../../core/game/study';
import type { RecordOf } from '../../core/school/records';
import { entryOfGame } from '../../draughts/games/sources';
import { useT } from '../../i18n/language';
import { usePupils } from '../../state/school/classes';
import { Button } from '../../ui/controls/Button';
import { keepGame, recordOf, useKeptGame } from './score-sheet';

function Changes({ study, kept }: { study: Study; kept: RecordOf<'game'> }): JSX.Element | false {
  const [t, pupils] = [useT(), usePupils(kept.classId)];
  const game = recordOf(study, kept.classId, { white: kept.white, black: kept.black }, kept);
  return (
    !shallow(entryOfGame(t, pupils, kept), entryOfGame(t, pupils, { ...kept, ...game })) && (
      <div className="note spread wraps">
        <p role="status">{t('details.changed')}</p>
        <Button primary onClick={() => void keepGame(t, game)}>
          {t('details.keepChanges')}
        </Button>
      </div>
    )
  );
}

/** Shown while a score sheet on the board differs from the one that its class keeps. */
export default function SheetChanges({
  study,
  sheet,
}: {
  study: Study;
  sheet: string;
}): JSX.Element | undefined {
  const kept = useKeptGame(sheet);
  return kept?.sheet && <Changes study={study} kept={kept} />;
}
