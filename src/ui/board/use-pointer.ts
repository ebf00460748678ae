import { useCallback, useLayoutEffect, useRef, useState, type PointerEvent } from 'react';
import type { Square } from '../../core/board/square';
import { HOLD, SLOP } from '../touch';
import { between, squareUnder, UNIT, type Point, type View } from './geometry';
import type { Figure } from './scene';

/** What a press does from there on. A key press is a press and a release on one square. */
export interface Gesture {
  /** The figure that follows the pointer. */
  readonly carries?: Figure | undefined;
  readonly onEnter?: (square: Square) => void;
  /** `square` is missing off the board; `moved` says that the pointer left its first square. */
  readonly onRelease?: (square: Square | undefined, moved: boolean) => void;
  /** Always called last, also when the browser takes the pointer away. */
  readonly onEnd?: () => void;
}

interface Carried {
  readonly figure: Figure;
  readonly at: Point;
}

interface Press {
  readonly pointer: number;
  readonly gesture: Gesture;
  point: Point;
  square: Square | undefined;
  moved: boolean;
}

type BoardEvent = PointerEvent<SVGSVGElement>;
type Handlers = Record<
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel',
  (event: BoardEvent) => void
>;

/** A stroke enters a square only near its middle, so that a diagonal one spares the corners. */
const CORE = 0.4;

function pointOf({ currentTarget, clientX, clientY }: BoardEvent): Point {
  return new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
}

const isCentral = ({ x, y }: Point): boolean =>
  [x, y].every((value) => Math.abs(((value / UNIT) % 1) - 0.5) < CORE);

/** Takes a press to a point by way of each square between, since a quick stroke skips some. */
function follow(press: Press, point: Point, view: View): void {
  const steps = Math.ceil(
    (4 * Math.hypot(point.x - press.point.x, point.y - press.point.y)) / UNIT,
  );
  for (let step = 1; step <= steps; step++) {
    const passed = between(press.point, point, step / steps);
    const square = squareUnder(passed, view);
    if (square === press.square) continue;
    press.moved = true;
    if (square === undefined || !isCentral(passed)) continue;
    press.square = square;
    press.gesture.onEnter?.(square);
  }
  press.point = point;
}

/** A finger that is down, and may yet turn out to tap, to drag or to scroll. */
interface Undecided {
  readonly pointer: number;
  readonly start: Point;
  readonly timer: ReturnType<typeof setTimeout>;
  readonly press: () => void;
}

interface Pointing {
  readonly surface: Handlers & { onMouseDown: () => void; ref: (svg: SVGSVGElement) => () => void };
  readonly carried: Carried | undefined;
}

/** A swipe begins no gesture, unless it starts on a square that `grabs` it. */
export function usePointer(
  view: View,
  begin: (square: Square, isSecondary: boolean) => Gesture | undefined,
  grabs: ((square: Square) => boolean) | undefined,
): Pointing {
  const press = useRef<Press>(undefined);
  const undecided = useRef<Undecided>(undefined);
  const armed = useRef<() => void>(undefined);
  const [carried, setCarried] = useState<Carried>();
  // A replay may move on while a finger rests.
  const latestBegin = useRef(begin);
  useLayoutEffect(() => {
    latestBegin.current = begin;
  });
  const pressOf = (event: BoardEvent): Press | undefined =>
    press.current?.pointer === event.pointerId ? press.current : undefined;

  function end(): void {
    clearTimeout(undecided.current?.timer);
    undecided.current = undefined;
    press.current?.gesture.onEnd?.();
    press.current = undefined;
    setCarried(undefined);
  }

  // React's own touch listeners are passive, and could not keep the page still under a drag.
  const ref = useCallback((svg: SVGSVGElement) => {
    const keepStill = (event: Event): void => press.current && event.preventDefault();
    svg.addEventListener('touchmove', keepStill, { passive: false });
    svg.addEventListener('contextmenu', keepStill);
    return () => {
      clearTimeout(undecided.current?.timer);
      svg.removeEventListener('touchmove', keepStill);
      svg.removeEventListener('contextmenu', keepStill);
    };
  }, []);

  const handlers: Handlers = {
    onPointerDown(event) {
      armed.current = undefined;
      // A second finger pinches.
      if (press.current || undecided.current) end();
      if (!event.isPrimary || event.button === 1) return;
      const { pointerId: pointer, button, clientX: x, clientY: y } = event;
      const point = pointOf(event);
      const square = squareUnder(point, view);
      if (square === undefined) return;
      if (event.isTrusted) event.currentTarget.setPointerCapture(pointer);
      const start = (): void => {
        clearTimeout(undecided.current?.timer);
        undecided.current = undefined;
        const gesture = latestBegin.current(square, button === 2);
        press.current = gesture && { pointer, gesture, point, square, moved: false };
      };
      // Only the event that follows knows of a double click, and the page may swallow that one.
      if (event.pointerType === 'mouse' && event.isTrusted) return void (armed.current = start);
      if (event.pointerType === 'mouse' || grabs?.(square)) return start();
      const timer = setTimeout(() => {
        start();
        const figure = press.current?.gesture.carries;
        if (figure) setCarried({ figure, at: point });
      }, HOLD);
      undecided.current = { pointer, start: { x, y }, timer, press: start };
    },
    onPointerMove(event) {
      const start = undecided.current?.start;
      if (start && Math.hypot(event.clientX - start.x, event.clientY - start.y) > SLOP) end();
      const current = pressOf(event);
      if (!current) return;
      const point = pointOf(event);
      follow(current, point, view);
      if (current.moved && current.gesture.carries)
        setCarried({ figure: current.gesture.carries, at: point });
    },
    onPointerUp(event) {
      if (undecided.current?.pointer === event.pointerId) undecided.current.press();
      const current = pressOf(event);
      if (!current) return;
      const square = current.moved ? squareUnder(pointOf(event), view) : current.square;
      current.gesture.onRelease?.(square, current.moved);
      end();
    },
    onPointerCancel: end,
  };
  function onMouseDown(): void {
    armed.current?.();
    armed.current = undefined;
  }
  return { surface: { ...handlers, onMouseDown, ref }, carried };
}
