import { create } from 'zustand';
import { useAddress } from '../routing/address';
import { translateNow } from '../../i18n/language';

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

interface ShownNotice extends Notice {
  readonly serial: number;
}

const MOST_SHOWN = 3;

let lastSerial = 0;

export const useNotices = create<readonly ShownNotice[]>(() => []);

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
  const others = useNotices.getState().filter(({ topic }) => !topic || topic !== notice.topic);
  useNotices.setState([...others, { ...notice, serial: ++lastSerial }].slice(-MOST_SHOWN), true);
}

export const notifyWithUndo = (
  text: string,
  run: () => void,
  more?: Pick<Notice, 'topic' | 'until'>,
): void => notify({ text, action: { label: translateNow()('action.undo'), run }, ...more });
