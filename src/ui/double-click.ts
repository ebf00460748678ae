/**
 * The second press of a double click never reaches what has just come under the pointer, and presses
 * no button again. A button that people press in quick runs says so with `data-repeats`.
 */

const CONTROLS = 'button, a, input, select, textarea, label, summary, [data-area=board], dialog';

/** Safari does not count the taps of a finger, so those go by time and place. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 24 };

const controlOf = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest(CONTROLS) : null;

let first: Element | null = null;
let lastTap: PointerEvent | undefined;
let isSwallowing = false;

function decide(event: Event, isRepeat: boolean): void {
  const control = controlOf(event);
  if (!isRepeat) first = control;
  isSwallowing =
    isRepeat && (control !== first || !!control?.matches('button:not([data-repeats])'));
}

function swallow(event: UIEvent): void {
  const isByKey = event.type === 'click' && event.detail === 0;
  if (!isSwallowing || isByKey) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent): void {
  const { pointerType, timeStamp, clientX, clientY } = event;
  isSwallowing = false;
  if (pointerType === 'mouse') return void (lastTap = undefined);
  const isRepeat =
    lastTap !== undefined &&
    timeStamp - lastTap.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) < DOUBLE_TAP.pixels;
  decide(event, isRepeat);
  // A child who keeps tapping gets through in the end.
  if (!isSwallowing) lastTap = event;
}

export function guardDoubleClicks(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('mousedown', (event) => lastTap ?? decide(event, event.detail > 1), true);
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'] as const)
    addEventListener(type, swallow, true);
}
