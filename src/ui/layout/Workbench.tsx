import { useEffect, useEffectEvent, useRef, type JSX, type ReactNode } from 'react';
import { useT } from '../../i18n/language';
import { IconButton } from '../controls/Button';
import { useKeys } from '../controls/use-keys';
import { StageSlot } from './slots';

/** Full screen for as long as it is rendered. Leaving full screen ends the presentation. */
function Projector({ onExit }: { onExit: () => void }): JSX.Element {
  const t = useT();
  // Escape can arrive both as a key and as the end of full screen.
  const hasEnded = useRef(false);
  function exit(): void {
    if (!hasEnded.current) onExit();
    hasEnded.current = true;
  }
  const onChange = useEffectEvent(() => document.fullscreenElement || exit());
  useKeys({ Escape: exit });
  useEffect(() => {
    // Phones and framed pages refuse, and the layout fills the window all the same.
    if (document.fullscreenEnabled)
      document.documentElement.requestFullscreen().catch(() => undefined);
    document.addEventListener('fullscreenchange', onChange);
    return () => {
      document.removeEventListener('fullscreenchange', onChange);
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, []);
  return (
    <div className="projector-exit">
      <IconButton icon="close" label={t('present.exit')} onClick={exit} />
    </div>
  );
}

interface WorkbenchProps {
  readonly tools?: ReactNode;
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
  notice,
  onExitPresenting,
  children,
}: WorkbenchProps): JSX.Element {
  return (
    <div className={onExitPresenting ? 'workbench is-presenting' : 'workbench'}>
      {notice && <div className="workbench-notice">{notice}</div>}
      {tools}
      <StageSlot.Outlet />
      <div className="panel">{children}</div>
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
  children,
}: StageProps): JSX.Element {
  return (
    <StageSlot.Fill>
      <div className="stage-board">{board}</div>
      <p
        id="caption"
        className="caption"
        role={isVerdict ? 'status' : undefined}
        data-tone={tone}
        aria-live={isQuiet ? 'off' : 'polite'}
        aria-atomic
      >
        {lead && <strong>{lead} </strong>}
        {caption}
      </p>
      <div className="stage-controls">{children}</div>
    </StageSlot.Fill>
  );
}
