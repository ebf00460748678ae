import { easeInOut, easeOut } from 'framer-motion';
import { oneTo } from '../../core/board/square';
import { HOP_MILLISECONDS, REST_MILLISECONDS } from '../player/speed';

/** How many hops along its route a figure is, at a time of `performance.now()`. */
export interface Moment {
  readonly time: number;
  readonly progress: number;
}

/** A figure's motion, known ahead so that the compositor can play it. It is steady between moments, and has one on every square. */
export type Flight = readonly Moment[];

const MOMENTS_PER_GLIDE = 20;
/** Catching up over several hops takes this share of one hop's time. */
const CATCH_UP = 0.6;

function glide(start: Moment, to: number, speed: number): Moment[] {
  const hops = Math.abs(to - start.progress);
  const duration = ((hops > 1 ? CATCH_UP : Math.sqrt(hops)) * HOP_MILLISECONDS) / speed;
  const ease = hops === 1 ? easeInOut : easeOut;
  const moments = [start];
  for (const part of oneTo(MOMENTS_PER_GLIDE).map((i) => i / MOMENTS_PER_GLIDE)) {
    const progress = part === 1 ? to : start.progress + (to - start.progress) * ease(part);
    const next = { time: start.time + duration * part, progress };
    moments.push(...cornersBetween(moments.at(-1)!, next), next);
  }
  return moments;
}

function cornersBetween(a: Moment, b: Moment): Moment[] {
  const below = Math.floor(Math.min(a.progress, b.progress));
  const count = Math.ceil(Math.max(a.progress, b.progress)) - below - 1;
  return oneTo(Math.max(0, count))
    .map((i) => (b.progress > a.progress ? below + i : below + count + 1 - i))
    .map((progress) => ({
      time: a.time + ((b.time - a.time) * (progress - a.progress)) / (b.progress - a.progress),
      progress,
    }));
}

/** It glides to `at`, and then goes on to `last` at the player's beat. */
export function flightOf(start: Moment, at: number, last: number, speed: number): Flight {
  const beat = (HOP_MILLISECONDS + REST_MILLISECONDS) / speed;
  return [
    ...glide(start, at, speed),
    ...oneTo(last - at).flatMap((i) =>
      glide({ time: start.time + i * beat, progress: at + i - 1 }, at + i, speed),
    ),
  ];
}

export function progressAt(flight: Flight, time: number): number {
  const next = flight.findIndex((moment) => moment.time > time);
  const [a, b] = [flight[next - 1], flight[next]];
  if (!a || !b) return (b ?? flight.at(-1)!).progress;
  return a.progress + ((b.progress - a.progress) * (time - a.time)) / (b.time - a.time);
}

/** When the figure next leaves or reaches a square. */
export const nextSquareAfter = (flight: Flight, time: number): Moment | undefined =>
  flight.find((moment) => moment.time > time && Number.isInteger(moment.progress));
