import { useRef, type RefCallback } from 'react';
import { useWindowEvents } from '../use-window-events';

const SHARES = [1, 0.9, 0.8, 0.7, 0.6, 0.5];

const isTooTall = (element: HTMLElement): boolean => element.scrollHeight > element.clientHeight;

/** A class cannot scroll a projector. This lowers an element's `--fit`, at each render, until nothing in it is cut. */
export function useFit(isCut = isTooTall): RefCallback<HTMLElement> {
  const fitted = useRef<HTMLElement>(null);
  function fit(element: HTMLElement | null): void {
    fitted.current = element;
    for (const share of SHARES) {
      element?.style.setProperty('--fit', String(share));
      if (!element || !isCut(element)) return;
    }
  }
  useWindowEvents(['resize'], () => fit(fitted.current));
  return fit;
}
