import type { JSX } from 'react';
import { packSet } from '../../core/sets/set-link';
import { SetActions } from '../../draughts/sets/SetActions';
import { useSecondTries, type Mistakes } from '../../draughts/sets/use-second-tries';
import { useT } from '../../i18n/language';
import { SaveButton } from '../../saving/SaveButton';
import { Dialog } from '../../ui/controls/Dialog';
import { Working } from '../../ui/controls/messages';

/** One side's mistakes, as a set of exercises. */
export function SecondTries({
  onClose,
  ...mistakes
}: Mistakes & { onClose: () => void }): JSX.Element {
  const { start, remarks } = mistakes;
  const t = useT(start.rules);
  const { job, made, set } = useSecondTries(mistakes);
  const count = set.entries.length;
  return (
    <Dialog title={set.name} onClose={onClose}>
      <Working
        job={{ ...job, isLong: true }}
        fraction={(job.progress?.length ?? 0) / remarks.length}
      />
      {made && (
        <p role="status">
          {t('review.made', { number: count, total: remarks.length })}{' '}
          {count < made.length && t('review.unproved')}
        </p>
      )}
      {count > 0 && (
        <SetActions set={set} query={{ set: packSet(set) }}>
          <SaveButton label={t('puzzles.save')} entries={() => set.entries} name={set.name} />
        </SetActions>
      )}
    </Dialog>
  );
}
