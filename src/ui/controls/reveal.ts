import { useEffect } from 'react';
import { isUsingKeys } from './use-keys';

/** Scrolls an item's list alone: on a phone, scrolling the page would take the board out of view. */
export function reveal(item: HTMLElement): void {
  const list = item.closest('.scrolls');
  if (!list) return;
  const [inner, outer] = [item.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
  list.scrollLeft += Math.min(inner.left - outer.left, Math.max(0, inner.right - outer.right));
}

/** After a tap on a list below the board, the board is what the user wants to see. */
export function revealBoard(): void {
  if (!isUsingKeys()) document.querySelector('.stage')?.scrollIntoView({ block: 'nearest' });
}

/** For a view whose board is its point, and whose tab may lie far below it. */
export function useBoardInView(): void {
  useEffect(revealBoard, []);
}

export function useScrollToTop(page: unknown): void {
  useEffect(() => {
    scrollTo(0, 0);
  }, [page]);
}
