import {
  animate,
  useMotionValue,
  type AnimationPlaybackControls,
  type MotionValue,
} from 'framer-motion';
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { shallow } from 'zustand/shallow';
import { sharedLength } from '../../core/board/square';
import { HOP_MILLISECONDS, useSpeed } from '../player/speed';
import { playSound, prepareSound } from '../sound';
import { occupants, type Journey, type Scene } from './scene';

const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Catching up over several hops takes this share of one hop's time. */
const CATCH_UP = 0.6;
/** Faster landings would be a rattle. */
const FASTEST_HEARD = 4;

/**
 * Motion follows state: one number glides toward the journey's hop. However fast the hop changes,
 * the figure stays on its route and ends on the right square. On another route it simply jumps.
 */
export function useGlide({ figures }: Scene, journey: Journey): MotionValue<number> {
  const { path, at } = journey;
  const isCapture = journey.taken.length > 0;
  const progress = useMotionValue(at);
  useEffect(prepareSound, []);
  const shown = useRef({ figures, journey });
  const show = useEffectEvent(() => (shown.current = { figures, journey }));

  useLayoutEffect(() => {
    const before = shown.current;
    show();
    const isOnRoute =
      shallow(before.figures, figures) &&
      sharedLength(before.journey.path, path) > Math.ceil(progress.get());
    // In a game, the next move starts from what the last has left.
    const isNextMove =
      !isOnRoute &&
      (before.journey.complete || before.journey.path.length === 1) &&
      at === 1 &&
      shallow(occupants(before), figures);
    if (isNextMove) progress.jump(0);
    const hops = Math.abs(at - progress.get());
    if (!(isOnRoute || isNextMove) || hops === 0) return progress.jump(at);
    const isHeard = at > progress.get() && useSpeed.getState() <= FASTEST_HEARD;
    const land = (): void => {
      if (isHeard) playSound(isCapture ? 'capture' : 'move');
    };
    if (prefersStillness()) {
      land();
      return progress.jump(at);
    }

    const duration =
      ((hops > 1 ? CATCH_UP : Math.sqrt(hops)) * HOP_MILLISECONDS) / 1000 / useSpeed.getState();
    let glide: AnimationPlaybackControls | undefined;
    // The frame that shows the new caption is busy enough, so the glide starts after it.
    const timer = setTimeout(
      () =>
        (glide = animate(progress, at, {
          duration,
          ease: hops === 1 ? 'easeInOut' : 'easeOut',
          onComplete: land,
        })),
    );
    return () => {
      clearTimeout(timer);
      glide?.stop();
    };
  }, [path, at, figures, isCapture, progress]);
  return progress;
}
