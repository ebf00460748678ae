import { useEffectEvent, useLayoutEffect } from 'react';
import type { Colour } from '../../core/board/piece';
import { stopped } from '../../core/game/clock';
import { readFromTab, writeToTab } from '../../state/storage/tab-storage';
import { playPage } from './page';

const LAST_SEEN = 'board-seen';

const noteLeaving = (): void => void writeToTab(LAST_SEEN, String(Date.now()));

/** The time for which the board was out of sight is given back: in another tab, on another screen, or asleep. */
export function useWatchedClock(turn: Colour): void {
  const resume = useEffectEvent(() => {
    const { clock } = playPage.now();
    const left = Number(readFromTab(LAST_SEEN) ?? 0);
    if (clock?.since)
      playPage.step({ clock: { ...stopped(clock, turn, left), since: Date.now() } });
  });
  useLayoutEffect(() => {
    const follow = (): void => (document.hidden ? noteLeaving() : resume());
    resume();
    document.addEventListener('visibilitychange', follow);
    return () => {
      document.removeEventListener('visibilitychange', follow);
      noteLeaving();
    };
  }, []);
}
