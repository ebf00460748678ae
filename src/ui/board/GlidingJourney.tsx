import { animate, type AnimationPlaybackControls } from 'framer-motion';
import { useLayoutEffect, useRef, useState, type JSX } from 'react';
import { sharedLength } from '../../core/board/square';
import { HOP_MILLISECONDS, useSpeed } from '../player/speed';
import { JourneyLayer } from './JourneyLayer';
import type { Journey, Scene } from './scene';

const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Catching up over several hops takes this share of one hop's time. */
const CATCH_UP = 0.6;

/**
 * Motion follows state: one number glides toward the journey's hop, and the drawing follows from
 * it. However fast the hop changes, the figure stays on its route and ends on the right square.
 */
export function GlidingJourney({
  scene,
  journey,
}: {
  scene: Scene;
  journey: Journey;
}): JSX.Element {
  const { path, at } = journey;
  const [progress, setProgress] = useState(at);
  const shown = useRef({ path, progress, figures: scene.figures });

  useLayoutEffect(() => {
    const before = shown.current;
    const now = { path, figures: scene.figures };
    const show = (value: number): void => {
      shown.current = { ...now, progress: value };
      setProgress(value);
    };
    const isOnRoute =
      before.figures === now.figures &&
      sharedLength(before.path, now.path) > Math.ceil(before.progress);
    const hops = Math.abs(at - before.progress);
    if (!isOnRoute || hops === 0 || prefersStillness()) return show(at);

    const seconds =
      ((hops > 1 ? CATCH_UP : Math.sqrt(hops)) * HOP_MILLISECONDS) / 1000 / useSpeed.getState();
    let glide: AnimationPlaybackControls | undefined;
    let isCurrent = true;
    const ease = hops === 1 ? 'easeInOut' : 'easeOut';
    // The frame that shows the new caption is busy enough, so the glide starts after it.
    const timer = setTimeout(() => {
      glide = animate(before.progress, at, {
        duration: seconds,
        ease,
        onUpdate: (value) => isCurrent && show(value),
      });
    });
    return () => {
      clearTimeout(timer);
      // Stopping reports one more value, which belongs to the old route.
      isCurrent = false;
      glide?.stop();
    };
  }, [path, at, scene.figures]);

  return (
    <JourneyLayer
      scene={scene}
      journey={journey}
      progress={Math.max(0, Math.min(progress, path.length - 1))}
    />
  );
}
