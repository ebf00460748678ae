import { useEffect, useEffectEvent, useState, type JSX } from 'react';
import { samePosition } from '../../core/board/position';
import { after } from '../../core/game/cursor';
import { mainLine, type Study } from '../../core/game/study';
import type { Remark } from '../../core/lookahead/review';
import { sameOutcome } from '../../core/rules/moves';
import { useT } from '../../i18n/language';
import { notify } from '../../state/notices';
import { Working } from '../../ui/controls/messages';
import { useJob } from '../../workers/use-job';
import { addRemarks } from './actions';
import { playPage } from './page';

/** Looks through the main line for shots, and writes what it finds into the game. Stop leaves the game as it was. */
export function Review({ study, onEnd }: { study: Study; onEnd: () => void }): JSX.Element {
  const t = useT(study.position.rules);
  const [{ position, moves }] = useState(() => ({
    position: study.position,
    moves: mainLine(study.moves).map(({ move }) => move),
  }));
  const job = useJob('review', [position, moves]);
  const line = mainLine(study.moves);
  const isSameGame =
    samePosition(position, study.position) &&
    moves.every((move, ply) => line[ply] && sameOutcome(move, line[ply].move));

  const end = useEffectEvent((remarks: readonly Remark[] | undefined) => {
    onEnd();
    if (!remarks) return;
    addRemarks(remarks, t);
    const count = new Set(remarks.map(({ ply }) => ply)).size;
    if (count > 0) playPage.step({ cursor: after(Array<number>(remarks[0]!.ply + 1).fill(0)) });
    notify({
      topic: 'review',
      until: 'edit',
      text: count > 0 ? t('review.marked', { count }) : t('review.none'),
    });
  });
  const isOver = !isSameGame || job.status !== 'running';
  useEffect(() => {
    if (isOver) end(isSameGame ? job.result : undefined);
  }, [isOver, isSameGame, job.result]);

  return (
    <Working job={{ ...job, isLong: true }} fraction={(job.progress ?? 0) / moves.length}>
      {t('review.progress', { done: job.progress ?? 0, total: moves.length })}
    </Working>
  );
}
