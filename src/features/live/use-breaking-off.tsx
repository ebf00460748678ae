import { useState, type JSX } from 'react';
import { stateOf } from '../../core/live/games';
import { useT } from '../../i18n/language';
import { useLesson } from '../../state/live/lesson';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';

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
  const question = next && (
    <Dialog title={t('live.breakOff', { count: running })} onClose={close}>
      <div className="row">
        <Button primary data-autofocus onClick={close}>
          {t('reply.no')}
        </Button>
        <Button
          onClick={() => {
            close();
            next();
          }}
        >
          {t('reply.yes')}
        </Button>
      </div>
    </Dialog>
  );
  return { running, carefully: (run) => (running > 0 ? setNext(() => run) : run()), question };
}
