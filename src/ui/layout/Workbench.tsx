import type { JSX, ReactNode, RefCallback } from 'react';
import { Projector } from './Projector';
import { StageSlot } from './slots';
import { useAddress } from '../../state/routing/address';
import { useMirror } from '../board/mirror';
import './layouts/paper.css';
import styles from './Workbench.module.css';

interface WorkbenchProps {
  readonly tools?: ReactNode;
  /** A sheet in `layouts`. Whatever needs it imports it, so that it loads no sooner. */
  readonly layout?: 'compare' | 'pupil' | 'race' | 'search' | 'slide' | 'tree' | undefined;
  /** What must be read before the board. On a phone it goes above it. */
  readonly notice?: ReactNode;
  /** Given while the screen is being presented. */
  readonly onExitPresenting?: (() => void) | undefined;
  /** The panel, with a `Stage` somewhere inside it. */
  readonly children: ReactNode;
}

/** The layout of every screen with a board: tools, the stage, and a panel. */
export function Workbench({
  tools,
  layout,
  notice,
  onExitPresenting,
  children,
}: WorkbenchProps): JSX.Element {
  return (
    <div
      className={styles.workbench}
      data-presenting={onExitPresenting && true}
      data-layout={layout}
    >
      {notice && <div data-area="notice">{notice}</div>}
      {tools}
      <StageSlot.Outlet data-area="stage" />
      <div data-area="panel">{children}</div>
      {onExitPresenting && <Projector onExit={onExitPresenting} />}
    </div>
  );
}

interface StageProps {
  readonly board: ReactNode;
  /** The bold start of the caption. */
  readonly lead?: string | undefined;
  readonly caption: ReactNode;
  readonly tone?: 'right' | 'wrong' | undefined;
  /** Keeps a screen reader from announcing a caption that changes too fast to hear. */
  readonly isQuiet?: boolean;
  /** The caption is the screen's result. */
  readonly isVerdict?: boolean;
  readonly captionRef?: RefCallback<HTMLElement>;
  readonly children?: ReactNode;
}

/** A board with its caption and controls. */
export function Stage({
  board,
  lead,
  caption,
  tone,
  isQuiet,
  isVerdict,
  captionRef,
  children,
}: StageProps): JSX.Element {
  // It is a new function at each render, so it sees each caption.
  const mirror = (words: HTMLElement | null): void => {
    captionRef?.(words);
    if (words && useAddress.getState().isPresenting)
      useMirror.setState({ caption: words.textContent });
  };
  return (
    <StageSlot.Fill>
      <div data-area="board">{board}</div>
      <p
        ref={mirror}
        id="caption"
        className="caption shadowed"
        data-area="caption"
        role={isVerdict ? 'status' : undefined}
        data-tone={tone}
        aria-live={isQuiet ? 'off' : 'polite'}
        aria-atomic
      >
        {lead && <strong>{lead} </strong>}
        {caption}
      </p>
      <div data-area="controls">{children}</div>
    </StageSlot.Fill>
  );
}

/** Words of a caption that say what to press, which paper leaves out. */
export const Prompt = ({ children }: { children: string }): JSX.Element => (
  <span data-prompt>{children}</span>
);
