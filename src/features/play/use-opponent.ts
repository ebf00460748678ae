import { useEffect, useState } from 'react';
import { childrenAt } from '../../core/game/study';
import { HOP_MILLISECONDS, useSpeed } from '../../ui/player/speed';
import { useJob } from '../../workers/use-job';
import { makeDamasMove } from './actions';
import type { PlayPage } from './page';
import type { Situation } from './situation';

/** Whether Dama is to move: it answers a move just made or the last of a line, so that a game can be looked through. */
export const isDamasTurn = (
  { opponent, cursor, awaited }: PlayPage,
  { study, branching, position, ending }: Situation,
): boolean =>
  opponent?.side === position.turn &&
  cursor.hop === undefined &&
  !ending &&
  (childrenAt(study, branching).length === 0 || awaited === branching.length);

/** Lets Dama move, though not before the move that it answers has been seen to land. */
export function useOpponent(page: PlayPage, situation: Situation): void {
  const { opponent } = page;
  const { history } = situation;
  const speed = useSpeed();
  const isToMove = !!opponent && isDamasTurn(page, situation);
  const move = useJob(
    'chooseMove',
    isToMove ? [history, opponent.level, opponent.seed] : undefined,
  ).result;
  const [seen, setSeen] = useState<typeof history>();
  useEffect(() => {
    const timer = setTimeout(() => setSeen(history), HOP_MILLISECONDS / speed);
    return () => clearTimeout(timer);
  }, [history, speed]);
  useEffect(() => {
    if (move && seen === history) makeDamasMove(move);
  }, [move, seen, history]);
}
