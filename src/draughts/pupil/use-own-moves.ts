import { useWork } from '../../state/progress';
import type { Tried } from '../exercise/tried';
import { noteMoves, ownMoves } from './own-moves';

interface Trying {
  readonly tried: Tried;
  readonly onTried: (tried: Tried) => void;
}

/** What an exercise is given in place of the moves in the address. */
export function useOwnMoves(tried: Tried, onTried: Trying['onTried']): Trying {
  const work = useWork();
  return {
    tried: ownMoves(work, tried),
    onTried(next) {
      noteMoves(work, next);
      onTried(next);
    },
  };
}
