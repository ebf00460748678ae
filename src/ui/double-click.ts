/**
 * The second press of a double click never reaches what has just come under the pointer, and presses
 * no button again. A button that people press in quick runs says so with `data-repeats`.
 */

const CONTROLS = 'button, a, input, select, textarea, label, summary, [data-area=board], dialog';

const PRESSED_ONCE = 'button:not([data-repeats]), a, summary, label, [type=checkbox]';

/** Safari does not count the taps of a finger, so those go by place, and by the time since it lifted. */
const DOUBLE_TAP = { milliseconds: 300, pixels: 24 };
/** Whoever still clicks after this many milliseconds means it. */
const LONGEST_RUN = 600;

const controlOf = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest(CONTROLS) : null;

let first: Element | null = null;
let lastTap: PointerEvent | undefined;
let scrolledAtTap = 0;
/** When the last press that got through ended. */
let releasedAt = -Infinity;
let isRepeating = false;
let isSwallowing = false;

/** For a board, which gets both presses, and may have put a piece under the second. */
export const isSecondPress = (): boolean => isRepeating;

function decide(event: Event, isRepeat: boolean): void {
  const control = controlOf(event);
  if (!isRepeat) first = control;
  isRepeating = isRepeat;
  isSwallowing = isRepeat && (control !== first || !!control?.matches(PRESSED_ONCE));
}

function swallow(event: UIEvent): void {
  const isByKey = event.type === 'click' && event.detail === 0;
  if (!isSwallowing || isByKey) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent): void {
  const { pointerType, timeStamp, clientX, clientY } = event;
  isRepeating = isSwallowing = false;
  if (pointerType === 'mouse') return void (lastTap = undefined);
  // A tap that scrolls the page puts something unseen under the finger.
  const patience = scrollY === scrolledAtTap ? DOUBLE_TAP.milliseconds : LONGEST_RUN;
  const isRepeat =
    lastTap !== undefined &&
    timeStamp - releasedAt < patience &&
    Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) < DOUBLE_TAP.pixels;
  decide(event, isRepeat);
  // A child who keeps tapping gets through in the end.
  if (!isSwallowing) [lastTap, scrolledAtTap] = [event, scrollY];
}

function onMouseDown(event: MouseEvent): void {
  const { detail, timeStamp } = event;
  if (!lastTap) decide(event, detail === 2 || (detail > 2 && timeStamp - releasedAt < LONGEST_RUN));
}

export function guardDoubleClicks(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('keydown', () => (isRepeating = false), true);
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'] as const)
    addEventListener(type, swallow, true);
  addEventListener('pointerup', ({ timeStamp }) => (releasedAt = timeStamp), true);
}
