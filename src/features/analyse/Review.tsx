import { useEffect, useEffectEvent, useState, type JSX } from 'react';
import { COLOURS } from '../../core/board/piece';
import { samePosition } from '../../core/board/position';
import { after } from '../../core/game/cursor';
import { mainMoves } from '../../core/game/study';
import { moveNumber } from '../../core/pdn/record';
import { playersOf } from '../../core/pdn/tags';
import { nameMove } from '../../core/pdn/write';
import type { Remark } from '../../core/review/remark';
import { remarksOf, turningPointOf } from '../../core/review/review';
import { sameOutcome } from '../../core/rules/moves';
import { useView } from '../../draughts/view/use-view';
import { describeMistake, sumUp } from '../../i18n/review';
import { Button } from '../../ui/controls/Button';
import { Working } from '../../ui/controls/messages';
import { bringIntoView } from '../../ui/controls/reveal';
import { WithMoves } from '../../ui/controls/WithMoves';
import { useWindowEvents } from '../../ui/use-window-events';
import { useJob } from '../../workers/use-job';
import { addRemarks } from './actions';
import { analysePage, type AnalysePage } from './page';
import { ReviewGraph } from './ReviewGraph';
import { SecondTries } from './SecondTries';
import type { Situation } from './situation';
import styles from './Review.module.css';

interface ReviewProps {
  readonly situation: Situation;
  /** How it was asked for just now, if it was. Its remarks then go into the game, and after a reload are only shown. */
  readonly askedBy: 'button' | 'link' | undefined;
  /** Best moves is beside it, tells what a mistake allows, and leaves little room. */
  readonly isBrief: boolean;
}

const goTo = (plies: number): void =>
  analysePage.step({ cursor: after(Array<number>(plies).fill(0)), hand: [] });

/** Back then takes the review away together with its remarks. */
function editWithReview(change: Partial<AnalysePage>): void {
  analysePage.step({ showsReview: false });
  analysePage.edit({ ...change, showsReview: true });
}

/** The review of the main line as it was when this opened. It closes when that line changes. */
export function Review({ situation, askedBy, isBrief }: ReviewProps): JSX.Element {
  const { study, branching } = situation;
  const line = mainMoves(study.moves);
  const [{ position, moves }] = useState({ position: study.position, moves: line });
  const { t, write } = useView(position);
  const job = useJob('review', [position, moves]);
  const [retried, retry] = useState<readonly Remark[]>();
  const isSameGame =
    samePosition(position, study.position) &&
    moves.length === line.length &&
    moves.every((move, ply) => sameOutcome(move, line[ply]!));

  const onChange = useEffectEvent(() => {
    if (!isSameGame) return analysePage.step({ showsReview: false });
    const remarks = askedBy ? (job.result?.remarks ?? []) : [];
    // One press of Back must still lead to the list that had the link.
    const apply = askedBy === 'link' ? analysePage.step : editWithReview;
    if (remarks.length > 0)
      addRemarks(remarks, (remark) => describeMistake(t, remark, position, moves, write), apply);
  });
  useEffect(() => onChange(), [isSameGame, job.result]);
  // Back must not change the game unseen, behind the dialog.
  useWindowEvents(['popstate'], () => retry(undefined));

  const review = job.result ?? job.progress ?? { standings: [], opinions: [], remarks: [] };
  const done = Math.max(0, review.standings.length - 1);
  const fork = branching.findIndex((index) => index > 0);
  const name = (ply: number): string => nameMove(position, moves, ply, write);
  const numberAt = (plies: number): number => moveNumber(position, Math.max(0, plies - 1)).number;
  const turn = job.result && turningPointOf(job.result);
  // The list of moves may cut a remark short or not hold it, so the one at the board is told here.
  const isHere = ({ ply }: Remark): boolean => fork < 0 && ply + 1 === branching.length;
  const told = job.result ? review.remarks.find(isHere) : review.remarks.at(-1);
  return (
    <section
      // On a phone it opens below the board.
      ref={askedBy === 'button' ? bringIntoView : undefined}
      className={`card ${styles.review}`}
      data-brief={isBrief || undefined}
      aria-label={t('review.start')}
    >
      <ReviewGraph
        review={review}
        length={moves.length}
        at={fork < 0 ? branching.length : fork}
        rules={position.rules}
        nameOf={name}
        onChoose={goTo}
      />
      <Working job={{ ...job, isLong: true }} fraction={done / moves.length}>
        {t('review.progress', { done: numberAt(done), total: numberAt(moves.length) })}
      </Working>
      {told && (
        <p>
          <WithMoves>{`${name(told.ply)}? ${describeMistake(t, told, position, moves, write, isBrief)}`}</WithMoves>
        </p>
      )}
      {job.result && (
        <>
          <div role="status" className={isBrief && told ? 'unseen' : undefined}>
            {COLOURS.map((side) => (
              <p key={side}>
                {t(`review.side.${side}`, { sum: sumUp(t, remarksOf(review, position, side)) })}
              </p>
            ))}
          </div>
          <div className={`row ${styles.onward}`}>
            {turn && (
              <Button onClick={() => goTo(turn.ply + 1)}>
                {t('review.turn', { move: name(turn.ply) })}
              </Button>
            )}
            {COLOURS.map((side) => {
              const own = remarksOf(review, position, side);
              return (
                own.length > 0 && (
                  <Button key={side} onClick={() => retry(own)}>
                    {t(`review.again.${side}`)}
                  </Button>
                )
              );
            })}
          </div>
        </>
      )}
      {retried && (
        <SecondTries
          start={position}
          moves={moves}
          remarks={retried}
          name={playersOf(study.tags, position.rules) || study.title}
          onClose={() => retry(undefined)}
        />
      )}
    </section>
  );
}
