import { startTransition, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { HOP_MILLISECONDS, useSpeed } from './speed';

/** Frames that are made on demand, each from its neighbour. */
export interface Timeline<Frame> {
  readonly first: Frame;
  readonly last?: Frame;
  readonly next: (frame: Frame) => Frame | undefined;
  readonly previous: (frame: Frame) => Frame | undefined;
  /** Milliseconds a frame at normal speed. */
  readonly pace?: number;
}

export interface Player<Frame> {
  readonly frame: Frame;
  readonly timeline: Timeline<Frame>;
  readonly isPlaying: boolean;
  readonly goTo: (frame: Frame) => void;
  readonly step: (direction: 'next' | 'previous') => void;
  readonly toggle: () => void;
}

export interface PlayerOptions<Frame> {
  /** Where a new timeline opens. */
  readonly start?: Frame | undefined;
  /** Whether a new timeline plays by itself. */
  readonly autoplay?: boolean;
  /** Playing pauses on arriving at such a frame. */
  readonly pausesAt?: (frame: Frame) => boolean;
  /** Called when playing has run to the end. */
  readonly onEnd?: () => void;
}

const REST_BETWEEN_HOPS = 200;

/** The one player: a frame of a timeline, and a clock that advances it. */
export function usePlayer<Frame>(
  timeline: Timeline<Frame>,
  options: PlayerOptions<Frame> = {},
): Player<Frame> {
  const opening = {
    timeline,
    frame: options.start ?? timeline.first,
    isPlaying: options.autoplay ?? false,
  };
  const [kept, setState] = useState(opening);
  if (kept.timeline !== timeline) setState(opening);
  const { frame, isPlaying } = kept.timeline === timeline ? kept : opening;
  const speed = useSpeed();

  const tick = useEffectEvent(() => {
    const next = timeline.next(frame);
    setState({
      timeline,
      frame: next ?? frame,
      isPlaying: next !== undefined && !options.pausesAt?.(next),
    });
    if (next === undefined) options.onEnd?.();
  });
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(
      () => startTransition(tick),
      (timeline.pace ?? HOP_MILLISECONDS + REST_BETWEEN_HOPS) / speed,
    );
    return () => clearTimeout(timer);
  }, [isPlaying, frame, speed, timeline]);

  return {
    frame,
    timeline,
    isPlaying,
    goTo: (target) => setState({ timeline, frame: target, isPlaying: false }),
    step: (direction) =>
      setState((old) => ({
        ...old,
        frame: old.timeline[direction](old.frame) ?? old.frame,
        isPlaying: false,
      })),
    toggle: () =>
      setState({
        timeline,
        frame: isPlaying ? frame : (timeline.next(frame) ?? timeline.first),
        isPlaying: !isPlaying,
      }),
  };
}

/** Plays the numbers from 0 to `last`. It opens afresh whenever `subject` changes. */
export function useHopPlayer(
  last: number,
  subject: unknown,
  options: PlayerOptions<number> = {},
): Player<number> {
  const timeline = useMemo(
    (): Timeline<number> & { subject: unknown } => ({
      subject,
      first: 0,
      last,
      next: (hop) => (hop < last ? hop + 1 : undefined),
      previous: (hop) => (hop > 0 ? hop - 1 : undefined),
    }),
    [last, subject],
  );
  return usePlayer(timeline, { ...options, start: Math.min(last, options.start ?? 0) });
}
