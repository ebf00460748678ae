import { useEffect, useEffectEvent, type JSX } from 'react';
import { useAddress } from '../../state/routing/address';
import { Action } from '../actions/Action';
import styles from './Projector.module.css';

/** The end of the last presentation's full screen may be heard only when the next has begun. */
let isLeaving = false;

function leaveIdleFullScreen(): void {
  if (useAddress.getState().isPresenting || !document.fullscreenElement || isLeaving) return;
  isLeaving = true;
  document.exitFullscreen().catch(() => (isLeaving = false));
}

useAddress.subscribe(leaveIdleFullScreen);

/** What the presentation on screen does when the user leaves full screen. */
let onLeft: (() => void) | undefined;

document.addEventListener('fullscreenchange', () => {
  // A request may be granted only after its presentation has ended.
  if (document.fullscreenElement) leaveIdleFullScreen();
  else if (isLeaving) isLeaving = false;
  else onLeft?.();
});

/** Asks for full screen, which lasts from screen to screen of a lecture. Leaving it ends the presentation. */
export function Projector({ onExit }: { onExit: () => void }): JSX.Element {
  // Escape can arrive both as a key and as the end of full screen.
  const exit = (): void => (useAddress.getState().isPresenting ? onExit() : undefined);
  const onLeaving = useEffectEvent(exit);
  useEffect(() => {
    // Phones and framed pages refuse, and the layout fills the window all the same.
    if (document.fullscreenEnabled && !document.fullscreenElement)
      document.documentElement.requestFullscreen().catch(() => undefined);
    onLeft = () => onLeaving();
    return () => (onLeft = undefined);
  }, []);
  return (
    <div className={styles.projectorExit}>
      <Action id="exit" run={exit} />
    </div>
  );
}
