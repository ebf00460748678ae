import { create } from 'zustand';

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** It stays until it is closed. */
  readonly lasting?: boolean;
}

const SHOWN_FOR = 5000;
const WITH_ACTION = 12_000;
const MOST_SHOWN = 3;

export const useNotices = create<readonly Notice[]>(() => []);

export const dismiss = (notice: Notice): void =>
  useNotices.setState((notices) => notices.filter((other) => other !== notice), true);

export function notify(notice: Notice): void {
  useNotices.setState(
    (notices) =>
      [...notices.filter((other) => other.action || other.lasting), notice].slice(-MOST_SHOWN),
    true,
  );
  if (!notice.lasting) setTimeout(() => dismiss(notice), notice.action ? WITH_ACTION : SHOWN_FOR);
}
