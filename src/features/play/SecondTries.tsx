import { useMemo, type JSX } from 'react';
import type { Position } from '../../core/board/position';
import { LONGEST_TITLE } from '../../core/game/study';
import { moveNumber } from '../../core/pdn/record';
import type { Remark } from '../../core/review/remark';
import type { Move } from '../../core/rules/moves';
import { packSet } from '../../core/sets/set-link';
import { SetActions } from '../../draughts/SetActions';
import { useT } from '../../i18n/language';
import { SaveButton } from '../../sharing/SaveButton';
import { Dialog } from '../../ui/controls/Dialog';
import { Working } from '../../ui/controls/messages';
import { useJob } from '../../workers/use-job';

interface SecondTriesProps {
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly remarks: readonly Remark[];
  /** The game's, if it has one. */
  readonly name: string;
  readonly onClose: () => void;
}

/** One side's mistakes, as a set of exercises. */
export function SecondTries({
  start,
  moves,
  remarks,
  name,
  onClose,
}: SecondTriesProps): JSX.Element {
  const t = useT(start.rules);
  const job = useJob('secondTries', [start, moves, remarks]);
  const made = job.status === 'stopped' ? job.progress : job.result;
  const set = useMemo(
    () => ({
      name: (name ? t('review.setName', { name }) : t('review.mistakes')).slice(0, LONGEST_TITLE),
      entries: (made ?? []).flatMap((entry, i) => {
        const number = Number.parseInt(moveNumber(start, remarks[i]!.ply).text, 10);
        return entry ? { ...entry, title: t('review.exerciseTitle', { number }) } : [];
      }),
    }),
    [made, name, remarks, start, t],
  );
  const count = set.entries.length;
  return (
    <Dialog title={set.name} onClose={onClose}>
      <Working
        job={{ ...job, isLong: true }}
        fraction={(job.progress?.length ?? 0) / remarks.length}
      />
      {made && (
        <p role="status">
          {t('review.made', { count, total: remarks.length })}{' '}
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
