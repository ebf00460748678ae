import {
  animate,
  useMotionValue,
  type AnimationPlaybackControls,
  type MotionValue,
} from 'framer-motion';
import { useLayoutEffect, useRef } from 'react';
import { sharedLength } from '../../core/board/square';
import { HOP_MILLISECONDS, useSpeed } from '../player/speed';
import type { Journey, Scene } from './scene';

const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Catching up over several hops takes this share of one hop's time. */
const CATCH_UP = 0.6;

/**
 * Motion follows state: one number glides toward the journey's hop. However fast the hop changes,
 * the figure stays on its route and ends on the right square. On another route it simply jumps.
 */
export function useGlide({ figures }: Scene, { path, at }: Journey): MotionValue<number> {
  const progress = useMotionValue(at);
  const shown = useRef({ path, figures });

  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = { path, figures };
    const isOnRoute =
      before.figures === figures && sharedLength(before.path, path) > Math.ceil(progress.get());
    const hops = Math.abs(at - progress.get());
    if (!isOnRoute || hops === 0 || prefersStillness()) return progress.jump(at);

    const duration =
      ((hops > 1 ? CATCH_UP : Math.sqrt(hops)) * HOP_MILLISECONDS) / 1000 / useSpeed.getState();
    let glide: AnimationPlaybackControls | undefined;
    // The frame that shows the new caption is busy enough, so the glide starts after it.
    const timer = setTimeout(
      () =>
        (glide = animate(progress, at, { duration, ease: hops === 1 ? 'easeInOut' : 'easeOut' })),
    );
    return () => {
      clearTimeout(timer);
      glide?.stop();
    };
  }, [path, at, figures, progress]);
  return progress;
}
