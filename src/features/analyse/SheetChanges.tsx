import type { JSX } from 'react';
import { shallow } from 'zustand/shallow';
import { resumed } from '../../core/game/edits';
import { mainLine, type Study } from '../../core/game/study';
import type { Move } from '../../core/rules/moves';
import type { RecordOf } from '../../core/school/records';
import { parseStudyEntry } from '../../core/sets/study-entry';
import { entryOfGame } from '../../draughts/games/sources';
import { useT } from '../../i18n/language';
import { notify } from '../../state/messages/notices';
import { usePupils } from '../../state/school/classes';
import { dispatch, useIsLoaded } from '../../state/school/store';
import { Button } from '../../ui/controls/Button';
import { change } from './actions';
import { analysePage } from './page';
import { keepGame, recordOf, seatsIn, useKeptGame } from './score-sheet';

const movesIn = ({ moves }: Study): Move[] => mainLine(moves).map(({ move }) => move);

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
  if (shallow(entryOfGame(t, pupils, kept), entryOfGame(t, pupils, { ...kept, ...game })))
    return isInVariation && <p className="note">{t('details.mainLine')}</p>;
  async function keep(before: RecordOf<'game'>): Promise<void> {
    const old = movesIn(parseStudyEntry(entryOfGame(t, pupils, before)).study);
    change((own, branching) => resumed(own, branching, old));
    const whole = analysePage.now().game.study;
    const after = recordOf(whole, before.classId, seatsIn(whole, before, pupils), before);
    if (movesIn(whole).length >= old.length) return keepGame(t, after);
    if (await dispatch({ kind: 'keep-game', game: after }))
      notify({
        text: t('details.shortened'),
        action: { label: t('action.undo'), run: () => void keepGame(t, before) },
      });
  }
  return (
    <div className="note spread wraps">
      <p role="status">{t('details.changed')}</p>
      <Button primary onClick={() => void keep(kept)}>
        {t('details.keepChanges')}
      </Button>
    </div>
  );
}
