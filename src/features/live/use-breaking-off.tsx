import { useState, type JSX } from 'react';
import { stateOf } from '../../core/live/games';
import { useT } from '../../i18n/language';
import { useLesson } from '../../state/live/lesson';
import { Confirm } from '../../ui/controls/Confirm';

interface BreakingOff {
  /** How many games are still going on. */
  readonly running: number;
  /** Runs what begins new games, after a question if others would be broken off. */
  readonly carefully: (run: () => void) => void;
  readonly question: JSX.Element | undefined;
}

export function useBreakingOff(): BreakingOff {
  const t = useT();
  const running = useLesson(
    ({ play }) => play?.games.filter((game) => !stateOf(game).finish).length ?? 0,
  );
  const [next, setNext] = useState<() => void>();
  const close = (): void => setNext(undefined);
  function goOn(): void {
    close();
    next?.();
  }
  const question = next && (
    <Confirm title={t('live.breakOff', { count: running })} onYes={goOn} onClose={close} />
  );
  return { running, carefully: (run) => (running > 0 ? setNext(() => run) : run()), question };
}
