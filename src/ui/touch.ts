/** A finger that rests this many milliseconds drags. */
export const HOLD = 350;
/** One that strays this many pixels sooner is scrolling. */
export const SLOP = 10;
