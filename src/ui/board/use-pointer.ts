import { useRef, useState, type PointerEvent } from 'react';
import type { Square } from '../../core/board/square';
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

export interface Carried {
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

export function usePointer(
  view: View,
  begin: (square: Square, isSecondary: boolean) => Gesture | undefined,
): { handlers: Handlers; carried: Carried | undefined } {
  const press = useRef<Press>(undefined);
  const [carried, setCarried] = useState<Carried>();
  const pressOf = (event: BoardEvent): Press | undefined =>
    press.current?.pointer === event.pointerId ? press.current : undefined;

  function end(): void {
    press.current?.gesture.onEnd?.();
    press.current = undefined;
    setCarried(undefined);
  }

  const handlers: Handlers = {
    onPointerDown(event) {
      if (!event.isPrimary || event.button === 1) return;
      if (press.current) end();
      const point = pointOf(event);
      const square = squareUnder(point, view);
      const gesture = square === undefined ? undefined : begin(square, event.button === 2);
      if (!gesture) return;
      if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { pointer: event.pointerId, gesture, point, square, moved: false };
    },
    onPointerMove(event) {
      const current = pressOf(event);
      if (!current) return;
      const point = pointOf(event);
      // A quick stroke skips squares between two events.
      const steps = Math.ceil(
        (4 * Math.hypot(point.x - current.point.x, point.y - current.point.y)) / UNIT,
      );
      for (let step = 1; step <= steps; step++) {
        const passed = between(current.point, point, step / steps);
        const square = squareUnder(passed, view);
        if (square === current.square) continue;
        current.moved = true;
        if (square === undefined || !isCentral(passed)) continue;
        current.square = square;
        current.gesture.onEnter?.(square);
      }
      current.point = point;
      if (current.moved && current.gesture.carries)
        setCarried({ figure: current.gesture.carries, at: point });
    },
    onPointerUp(event) {
      const current = pressOf(event);
      if (!current) return;
      current.gesture.onRelease?.(squareUnder(pointOf(event), view), current.moved);
      end();
    },
    onPointerCancel: (event) => pressOf(event) && end(),
  };
  return { handlers, carried };
}
