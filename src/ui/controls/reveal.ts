import { useEffect } from 'react';
import { isUsingKeys } from './focus';

/** Scrolls an item's list alone: on a phone, scrolling the page would take the board out of view. */
export function reveal(item: HTMLElement, margin = 0): void {
  const list = item.closest('.scrolls');
  if (!list) return;
  const [inner, outer] = [item.getBoundingClientRect(), list.getBoundingClientRect()];
  const room = Math.min(margin, Math.max(0, outer.height - inner.height) / 2);
  list.scrollTop += Math.min(
    inner.top - room - outer.top,
    Math.max(0, inner.bottom + room - outer.bottom),
  );
  list.scrollLeft += Math.min(inner.left - outer.left, Math.max(0, inner.right - outer.right));
}

/** The same, and again whenever a card or the font that comes later resizes the list. It gives the way to stop. */
export function keepRevealed(item: HTMLElement, margin: number): () => void {
  const resizes = new ResizeObserver(() => reveal(item, margin));
  resizes.observe(item.closest('.scrolls') ?? item);
  return () => resizes.disconnect();
}

/** Scrolls the page no further than it must. It can be given as a `ref`. */
export const bringIntoView = (element: Element | null): void =>
  element?.scrollIntoView({ block: 'nearest' });

/** After a tap on a list below the board, the board is what the user wants to see. */
export function revealBoard(): void {
  if (!isUsingKeys()) bringIntoView(document.querySelector('[data-area=stage]'));
}

export function useScrollToTop(page: unknown): void {
  useEffect(() => {
    scrollTo(0, 0);
  }, [page]);
}
