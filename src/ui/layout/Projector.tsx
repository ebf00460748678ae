import { useEffect, useEffectEvent, type JSX } from 'react';
import { useAddress } from '../../state/routing/address';
import { Action } from '../actions/Action';
import styles from './Projector.module.css';

function leaveIdleFullScreen(): void {
  if (!useAddress.getState().isPresenting && document.fullscreenElement)
    void document.exitFullscreen().catch(() => undefined);
}

useAddress.subscribe(leaveIdleFullScreen);
// A request may be granted only after its presentation has ended.
document.addEventListener('fullscreenchange', leaveIdleFullScreen);

/** Asks for full screen, which lasts from screen to screen of a lecture. Leaving it ends the presentation. */
export function Projector({ onExit }: { onExit: () => void }): JSX.Element {
  // Escape can arrive both as a key and as the end of full screen.
  const exit = (): void => (useAddress.getState().isPresenting ? onExit() : undefined);
  const onChange = useEffectEvent(() => document.fullscreenElement || exit());
  useEffect(() => {
    // Phones and framed pages refuse, and the layout fills the window all the same.
    if (document.fullscreenEnabled && !document.fullscreenElement)
      document.documentElement.requestFullscreen().catch(() => undefined);
    document.addEventListener('fullscreenchange', onChange);
    return () => document.removeEventListener('fullscreenchange', onChange);
  }, []);
  return (
    <div className={styles.projectorExit}>
      <Action id="exit" run={exit} />
    </div>
  );
}
