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

export interface ShownNotice extends Notice {
  readonly serial: number;
}

const MOST_SHOWN = 3;

let lastSerial = 0;

export const useNotices = create<readonly ShownNotice[]>(() => []);

/** A dialog makes all behind it inert, so it shows the notices that come while it is open. */
export const useOpenDialogs = create<readonly { element: Element; lastSerial: number }[]>(() => []);

/** What it returns is for when the dialog closes. */
export function showNoticesIn(element: Element): () => void {
  useOpenDialogs.setState((open) => [...open, { element, lastSerial }], true);
  return () =>
    useOpenDialogs.setState((open) => open.filter((own) => own.element !== element), true);
}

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
  // Two alike would only cover more, unless each has something of its own to undo.
  const isReplaced = ({ topic, text, until, action }: Notice): boolean =>
    topic ? topic === notice.topic : text === notice.text && (!action || until === 'edit');
  const others = useNotices.getState().filter((other) => !isReplaced(other));
  useNotices.setState([...others, { ...notice, serial: ++lastSerial }].slice(-MOST_SHOWN), true);
}

export const notifyWithUndo = (
  text: string,
  run: () => void,
  more?: Pick<Notice, 'topic' | 'until'>,
): void => notify({ text, action: { label: translateNow()('action.undo'), run }, ...more });
