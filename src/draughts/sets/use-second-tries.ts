import { useMemo } from 'react';
import type { Position } from '../../core/board/position';
import { LONGEST_TITLE } from '../../core/game/study';
import { moveNumber } from '../../core/pdn/record';
import type { Remark } from '../../core/review/remark';
import type { Move } from '../../core/rules/moves';
import type { Entry, PositionSet } from '../../core/sets/entry';
import { useT } from '../../i18n/language';
import { useJob, type JobState } from '../../workers/use-job';

export interface Mistakes {
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly remarks: readonly Remark[];
  /** The game's, if it has one. */
  readonly name: string;
}

interface SecondTries {
  readonly job: JobState<'secondTries'>;
  /** For each remark so far its exercise, once the work has ended or was stopped. */
  readonly made: readonly (Entry | undefined)[] | undefined;
  readonly set: PositionSet;
}

export function useSecondTries({ start, moves, remarks, name }: Mistakes): SecondTries {
  const t = useT(start.rules);
  const job = useJob('secondTries', [start, moves, remarks]);
  const made = job.status === 'stopped' ? job.progress : job.result;
  const set = useMemo(
    () => ({
      name: (name ? t('review.setName', { name }) : t('review.mistakes')).slice(0, LONGEST_TITLE),
      entries: (made ?? []).flatMap((entry, i) => {
        const { number } = moveNumber(start, remarks[i]!.ply);
        return entry ? { ...entry, title: t('review.exerciseTitle', { number }) } : [];
      }),
    }),
    [made, name, remarks, start, t],
  );
  return { job, made, set };
}
