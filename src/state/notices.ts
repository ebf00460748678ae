import { create } from 'zustand';
import { useAddress } from './address';

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** A notice takes the place of an earlier one on its topic. */
  readonly topic?: string;
  /** What it speaks of, and so may not outlive: the next `edit`, or by default this `screen`. */
  readonly until?: 'edit' | 'screen' | 'closed';
  /** It does not go by itself after a while. */
  readonly lasting?: boolean;
}

const SHOWN_FOR = 5000;
const WITH_ACTION = 12_000;
const MOST_SHOWN = 3;

export const useNotices = create<readonly Notice[]>(() => []);

function keep(isKept: (notice: Notice) => boolean): void {
  const notices = useNotices.getState();
  if (!notices.every(isKept)) useNotices.setState(notices.filter(isKept), true);
}

export const dismiss = (notice: Notice): void => keep((other) => other !== notice);
export const dismissTopic = (topic: string): void => keep((other) => other.topic !== topic);

useAddress.subscribe(({ screen, how }, before) =>
  keep(
    ({ until }) =>
      until === 'closed' || (screen === before.screen && (until !== 'edit' || how === 'replace')),
  ),
);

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
