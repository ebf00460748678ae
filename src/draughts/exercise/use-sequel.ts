import { useEffect, useEffectEvent, useMemo } from 'react';
import { positionAlong } from '../../core/game/line';
import { hopsIn, replaysOf, type Staged } from '../../core/game/staged';
import { movesShown } from '../../core/judge/session';
import { HOP_MILLISECONDS, useSpeed } from '../../ui/player/speed';
import { useAutoplay } from '../../ui/player/use-autoplay';
import { displayOf } from '../view/goal-display';
import type { Exercising } from './use-session';

/** Long enough to take in how a wrong move ends, before it is taken back. */
const LINGER = 1600;

export interface Sequence {
  /** The pupil's move and the reply or refutation after it, or else the other side's first move. */
  readonly line: readonly Staged[];
  readonly hops: number;
  readonly isRunning: boolean;
  readonly skip: () => void;
}

/** Plays the other side's moves hop by hop, and then takes back a move that was not accepted. */
export function useSequel({
  study,
  start,
  plan,
  session,
  dispatch,
}: Exercising): Sequence | undefined {
  const { judged, hand, opening, played, hasMoved } = session;
  const isOpening = !judged && !hasMoved && played.length === 0 && hand.length <= 1;
  const isShort =
    displayOf(plan?.goal).showsRoutes && !(judged?.verdict === 'wrong' && judged.why !== 'shorter');
  const line = useMemo(() => {
    if (isOpening)
      return replaysOf(
        study.position,
        opening.map(({ path }) => path),
      );
    if (!judged || isShort) return [];
    return replaysOf(
      positionAlong(start, judged.after),
      movesShown(judged).map(({ path }) => path),
    );
  }, [study, start, opening, judged, isOpening, isShort]);
  const last = hopsIn(line);
  const { hop: hops, skip } = useAutoplay(line, hopsIn(line.slice(0, isOpening ? 0 : 1)), last);

  const isRefused = judged?.verdict === 'wrong' || judged?.verdict === 'unsettled';
  const isOnBoard = isRefused && !isShort && hand.length > 1;
  const takeBack = useEffectEvent(() => dispatch({ kind: 'refuted' }));
  const speed = useSpeed();
  useEffect(() => {
    if (!isOnBoard || hops < last) return undefined;
    const timer = setTimeout(takeBack, (HOP_MILLISECONDS + LINGER) / speed);
    return () => clearTimeout(timer);
  }, [isOnBoard, hops, last, speed]);

  if (line.length === 0 || (isRefused && !isOnBoard)) return undefined;
  return {
    line,
    hops,
    isRunning: isOnBoard || hops < last,
    skip: () => (isOnBoard ? dispatch({ kind: 'refuted' }) : skip()),
  };
}
