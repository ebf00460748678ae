import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { HOP_MILLISECONDS, REST_MILLISECONDS, useSpeed } from './speed';

/** Frames that are made on demand, each from its neighbour. */
export interface Timeline<Frame> {
  readonly first: Frame;
  readonly last?: Frame;
  readonly next: (frame: Frame) => Frame | undefined;
  readonly previous: (frame: Frame) => Frame | undefined;
  /** Milliseconds a frame at normal speed. */
  readonly pace?: number;
  /** Playing stops when this changes, or without it, when the timeline does. */
  readonly subject?: unknown;
}

export interface Player<Frame> {
  readonly frame: Frame;
  readonly timeline: Timeline<Frame>;
  readonly isPlaying: boolean;
  /** It is playing at the usual beat, and will not pause by itself. */
  readonly runsOn: boolean;
  readonly goTo: (frame: Frame) => void;
  readonly step: (direction: 'next' | 'previous') => void;
  readonly toggle: () => void;
}

interface PlayerOptions<Frame> {
  /** Whether a new timeline plays by itself. */
  readonly autoplay?: boolean;
  /** Playing pauses on arriving at such a frame. */
  readonly pausesAt?: (frame: Frame) => boolean;
  /** Called when playing has run to the end. */
  readonly onEnd?: () => void;
}

/** The one player: a clock that advances a timeline. The frame is its caller's, and lives in the address. */
export function usePlayer<Frame>(
  timeline: Timeline<Frame>,
  frame: Frame,
  show: (frame: Frame) => void,
  options: PlayerOptions<Frame> = {},
): Player<Frame> {
  const subject = timeline.subject ?? timeline;
  const opening = { subject, isPlaying: options.autoplay ?? false };
  const [kept, keep] = useState(opening);
  if (kept.subject !== subject) keep(opening);
  const { isPlaying } = kept.subject === subject ? kept : opening;
  const speed = useSpeed();

  function go(target: Frame | undefined, plays: boolean): void {
    if (plays !== isPlaying) keep({ subject, isPlaying: plays });
    if (target !== undefined) show(target);
  }

  const tick = useEffectEvent(() => {
    const next = timeline.next(frame);
    go(next, next !== undefined && !options.pausesAt?.(next));
    if (next === undefined) options.onEnd?.();
  });
  const runsOn = isPlaying && timeline.pace === undefined && !options.pausesAt;
  // The figure flies ahead by the clock, so a frame that comes late must not put off the next.
  const beat = useRef<{ at: number; speed: number }>(undefined);
  useEffect(() => {
    if (!runsOn || beat.current?.speed !== speed) beat.current = undefined;
    if (!isPlaying) return undefined;
    beat.current ??= { at: performance.now(), speed };
    const at = beat.current.at + (timeline.pace ?? HOP_MILLISECONDS + REST_MILLISECONDS) / speed;
    const timer = setTimeout(() => {
      beat.current = { at, speed };
      tick();
    }, at - performance.now());
    return () => clearTimeout(timer);
  }, [isPlaying, runsOn, frame, speed, timeline]);

  return {
    frame,
    timeline,
    isPlaying,
    runsOn,
    goTo: (target) => go(target, false),
    step: (direction) => go(timeline[direction](frame), false),
    toggle: () =>
      isPlaying ? go(undefined, false) : go(timeline.next(frame) ?? timeline.first, true),
  };
}

interface Hops {
  readonly last: number;
  readonly hop: number;
  readonly onHop: (hop: number) => void;
  /** Playing stops when this changes. */
  readonly subject: unknown;
  readonly pace?: number;
}

/** Plays the numbers from 0 to `last`. */
export function useHopPlayer(
  { last, hop, onHop, subject, pace }: Hops,
  options: PlayerOptions<number> = {},
): Player<number> {
  const timeline = useMemo(
    (): Timeline<number> => ({
      subject,
      pace,
      first: 0,
      last,
      next: (own) => (own < last ? own + 1 : undefined),
      previous: (own) => (own > 0 ? own - 1 : undefined),
    }),
    [last, subject, pace],
  );
  return usePlayer(timeline, Math.min(last, hop), onHop, options);
}
