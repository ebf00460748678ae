import { create } from 'zustand';
import { useAddress } from './address';

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** A notice takes the place of an earlier one on its topic. */
  readonly topic?: string;
  /** It stays until it is closed. */
  readonly lasting?: boolean;
}

const SHOWN_FOR = 5000;
const WITH_ACTION = 12_000;
const MOST_SHOWN = 3;

export const useNotices = create<readonly Notice[]>(() => []);

export const dismiss = (notice: Notice): void =>
  useNotices.setState((notices) => notices.filter((other) => other !== notice), true);

// What a notice says belongs to the screen where it happened.
useAddress.subscribe(({ screen }, before) => {
  if (screen !== before.screen)
    useNotices.setState((notices) => notices.filter(({ lasting }) => lasting), true);
});

export function notify(notice: Notice): void {
  useNotices.setState(
    (notices) =>
      [...notices.filter((other) => !notice.topic || other.topic !== notice.topic), notice].slice(
        -MOST_SHOWN,
      ),
    true,
  );
  if (!notice.lasting) setTimeout(() => dismiss(notice), notice.action ? WITH_ACTION : SHOWN_FOR);
}
