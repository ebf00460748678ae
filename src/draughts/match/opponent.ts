import { useEffect, useEffectEvent, useState } from 'react';
import type { Colour } from '../../core/board/piece';
import type { Position } from '../../core/board/position';
import type { Query } from '../../core/notation/link';
import type { Level } from '../../core/player/sparring';
import { parseWhole } from '../../core/problem';
import type { Move } from '../../core/rules/moves';
import { parseChoice } from '../../state/routing/params';
import { HOP_MILLISECONDS, useSpeed } from '../../ui/player/speed';
import { useJob } from '../../workers/use-job';

export const LEVELS: readonly Level[] = [1, 2, 3, 4];

/** Dama as a player. The seed makes one game differ from the next, and a reload not. */
export interface Opponent {
  readonly side: Colour;
  readonly level: Level;
  readonly seed: string;
}

export const freshSeed = (): string => String(Math.floor(Math.random() * 1e6));

export function parseOpponent(params: URLSearchParams): Opponent | undefined {
  if (!params.has('dama')) return undefined;
  const level = LEVELS[parseWhole(params.get('level') ?? 1, 1, LEVELS.length, 'level') - 1]!;
  return {
    side: parseChoice(params, 'dama', ['black', 'white']),
    level,
    seed: params.get('seed') ?? freshSeed(),
  };
}

export const opponentQuery = (opponent: Opponent | undefined): Query => ({
  dama: opponent?.side,
  level: opponent?.level,
  seed: opponent?.seed,
});

/** Lets Dama move while it is given, though not before the move that it answers has been seen to land. */
export function useDamasMove(
  history: readonly Position[],
  toMove: Opponent | undefined,
  onMove: (move: Move) => void,
): void {
  const speed = useSpeed();
  const move = useJob('chooseMove', toMove && [history, toMove.level, toMove.seed]).result;
  const [seen, setSeen] = useState<typeof history>();
  useEffect(() => {
    const timer = setTimeout(() => setSeen(history), HOP_MILLISECONDS / speed);
    return () => clearTimeout(timer);
  }, [history, speed]);
  const make = useEffectEvent(onMove);
  useEffect(() => {
    if (move && seen === history) make(move);
  }, [move, seen, history]);
}
