import { mixed } from '../player/node';

let state: u64 = 0;

export function seed(value: u32): void {
  state = u64(value) << 32;
}

/** From 0 up to 1. */
export function random(): f32 {
  return f32(mixed(mixed(++state)) >> 40) / f32(1 << 24);
}

export function randomBelow(count: i32): i32 {
  return i32((mixed(mixed(++state)) >> 1) % u64(count));
}
