import { useEffect, useEffectEvent, useState } from 'react';
import type { Colour } from '../../core/board/piece';
import type { Position } from '../../core/board/position';
import type { Query } from '../../core/notation/link';
import { AT_LEVEL, CHARACTERS, type Character } from '../../core/player/cast';
import { parseWhole } from '../../core/problem';
import type { Move } from '../../core/rules/moves';
import { parseChoice } from '../../state/routing/params';
import { HOP_MILLISECONDS, useSpeed } from '../../ui/player/speed';
import { useJob } from '../../workers/use-job';

/** What a person chooses before a game against Dama. `side` is Dama's. */
export interface OpponentChoice {
  readonly side: Colour;
  readonly who: Character;
}

/** The seed is in the address, so each game differs but a reload gives the same moves. */
export interface Opponent extends OpponentChoice {
  readonly seed: string;
}

const freshSeed = (): string => String(Math.floor(Math.random() * 1e6));

export const newOpponent = (choice: OpponentChoice): Opponent => ({ ...choice, seed: freshSeed() });

/** Whether to flip the board, so that the person sits at the bottom. */
export const sitsAsBlack = (opponent: OpponentChoice | undefined): boolean =>
  opponent?.side === 'white';

export function parseOpponent(params: URLSearchParams): Opponent | undefined {
  if (!params.has('dama')) return undefined;
  const level = parseWhole(params.get('level') ?? 1, 1, AT_LEVEL.length, 'level');
  return {
    side: parseChoice(params, 'dama', ['black', 'white']),
    who: params.has('who') ? parseChoice(params, 'who', CHARACTERS) : AT_LEVEL[level - 1]!,
    seed: params.get('seed') ?? freshSeed(),
  };
}

export const opponentQuery = (opponent: Opponent | undefined): Query => ({
  dama: opponent?.side,
  who: opponent?.who,
  seed: opponent?.seed,
});

/** Makes Dama's move when `toMove` is set. It waits until the animation of the last move has ended. */
export function useDamasMove(
  history: readonly Position[],
  toMove: Omit<Opponent, 'side'> | undefined,
  onMove: (move: Move) => void,
): void {
  const speed = useSpeed();
  const move = useJob('chooseMove', toMove && [history, toMove.who, toMove.seed]).result;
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
