import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { positionAlong } from '../../core/game/line';
import { hopsIn, replaysOf, type Staged } from '../../core/game/staged';
import { movesShown } from '../../core/judge/session';
import { HOP_MILLISECONDS, useSpeed } from '../../ui/player/speed';
import { useHopPlayer } from '../../ui/player/use-player';
import type { Exercising } from './use-session';

/** Long enough to take in how a wrong move ends, before it is taken back. */
const LINGER = 1600;

export interface Sequence {
  /** The pupil's move, and the reply or refutation after it. */
  readonly line: readonly Staged[];
  readonly hops: number;
  readonly isRunning: boolean;
  readonly skip: () => void;
}

/** Plays the other side's moves after a ruling, hop by hop, and then takes a refuted move back. */
export function useSequel({
  study,
  session: { ruling, hand },
  dispatch,
}: Exercising): Sequence | undefined {
  const line = useMemo(() => {
    if (ruling?.kind !== 'move') return [];
    return replaysOf(
      positionAlong(study.position, ruling.after),
      movesShown(ruling).map(({ path }) => path),
    );
  }, [study, ruling]);
  const [shown, show] = useState<{ line: readonly Staged[]; hops: number }>();
  const last = hopsIn(line);
  const hops = shown?.line === line ? shown.hops : hopsIn(line.slice(0, 1));
  const player = useHopPlayer(
    { last, subject: line, hop: hops, onHop: (to) => show({ line, hops: to }) },
    { autoplay: hops < last },
  );

  const isWrong = ruling?.kind === 'move' && !ruling.judgement.isKept;
  const isOnBoard = isWrong && hand.length > 1;
  const takeBack = useEffectEvent(() => dispatch({ kind: 'refuted' }));
  const speed = useSpeed();
  useEffect(() => {
    if (!isOnBoard || hops < last) return undefined;
    const timer = setTimeout(takeBack, (HOP_MILLISECONDS + LINGER) / speed);
    return () => clearTimeout(timer);
  }, [isOnBoard, hops, last, speed]);

  if (line.length === 0 || (isWrong && !isOnBoard)) return undefined;
  return {
    line,
    hops,
    isRunning: isOnBoard || hops < last,
    skip: () => (isOnBoard ? dispatch({ kind: 'refuted' }) : player.goTo(last)),
  };
}
