import { type JSX, type ReactNode } from 'react';
import { Dialog } from '../../ui/controls/Dialog';
import { useWindowEvents } from '../../ui/use-window-events';
import styles from './stage.module.css';

interface WholeBoardProps {
  readonly title: string;
  /** With no caption, the children fill the window alone. */
  readonly board?: ReactNode;
  readonly caption?: ReactNode;
  /** What the clicker does. */
  readonly onForward?: (() => void) | undefined;
  readonly onBack?: (() => void) | undefined;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

/** A board that fills the window, over whatever screen the teacher has open. */
export function WholeBoard({
  title,
  board,
  caption,
  onForward,
  onBack,
  onClose,
  children,
}: WholeBoardProps): JSX.Element {
  // Before the screen below, which must not take the press that closes this.
  useWindowEvents(['keydown'], (event) => {
    const isOnBoard =
      event.target instanceof Element &&
      event.target.closest('[role=grid]') &&
      event.key.startsWith('Arrow');
    const run = { PageDown: onForward, ArrowRight: onForward, PageUp: onBack, ArrowLeft: onBack }[
      event.key
    ];
    if (!run || isOnBoard) return;
    event.preventDefault();
    run();
  });
  return (
    <Dialog title={title} onClose={onClose}>
      {caption === undefined ? (
        children
      ) : (
        <div className={styles.whole} data-whole>
          <div>{board}</div>
          <div className="stack">
            <p role="status" data-area="caption" className="user-text">
              {caption}
            </p>
            {children}
          </div>
        </div>
      )}
    </Dialog>
  );
}
