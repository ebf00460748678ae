import { create } from 'zustand';
import { saveOnLeaving, useAddress } from './address';
import type { PageStore } from './page';
import { reuse } from './reuse';
import { readFromTab, writeToTab } from '../storage/tab-storage';

const MOST_STEPS = 500;
/** Of each direction, the nearest steps that fit in this many letters outlive a reload. */
const MOST_LETTERS = 250_000;
/** Back can jump over as many entries as a browser keeps. */
const LONGEST_JUMP = 50;

export interface Undo {
  readonly undo: () => void;
  readonly redo: () => void;
  readonly useCanUndo: () => boolean;
  readonly useCanRedo: () => boolean;
}

type Way = 'past' | 'future';

const WAYS = [
  ['past', 'future'],
  ['future', 'past'],
] as const;

/**
 * Undo for a screen. Whatever changes the page's `document` is a step, unless it only replaced the
 * address. Back and Forward go along the same steps. `restored` is what a page brings back with it.
 */
export function undoFor<Page extends object>(
  store: PageStore<Page>,
  document: (page: Page) => unknown,
  restored: (page: Page) => Partial<Page>,
): Undo {
  const keyOf = (way: Way): string => `steps.${store.screen}.${way}`;
  const kept = (way: Way): string[] => readFromTab(keyOf(way))?.split('\n').filter(Boolean) ?? [];
  /** A step from before a reload is an address, until it is needed. */
  const useSteps = create<Record<Way, readonly (Page | string)[]>>(() => ({
    past: kept('past'),
    future: kept('future'),
  }));
  let shown = useAddress.getState().screen === store.screen ? store.now() : undefined;
  let isRestoring = false;

  function stepAt(way: Way, distance: number): Page | undefined {
    const step = useSteps.getState()[way].at(-distance);
    return typeof step === 'string' ? store.pageAt(step) : step;
  }

  function isAlike(a: Page | undefined, b: Page): boolean {
    const own = a && document(a);
    return reuse(own, document(b)) === own;
  }

  const shift = (from: Way, to: Way, left: Page, distance = 1): void =>
    useSteps.setState((steps) => ({
      [from]: steps[from].slice(0, -distance),
      [to]: [...steps[to], left, ...steps[from].slice(-distance).slice(1).reverse()],
    }));

  /** Goes along the steps to the nearest that is like `page`, if one is within `reach`. */
  function retrace(left: Page, page: Page, reach: number): boolean {
    for (let distance = 1; distance <= reach; distance++)
      for (const [from, to] of WAYS) {
        if (!isAlike(stepAt(from, distance), page)) continue;
        shift(from, to, left, distance);
        return true;
      }
    return false;
  }

  useAddress.subscribe(({ screen, how, isReturn }) => {
    if (screen !== store.screen) return;
    const before = shown;
    shown = store.now();
    if (!before || how === 'replace' || isRestoring || isAlike(before, shown)) return;
    if (!how && retrace(before, shown, isReturn ? LONGEST_JUMP : 1)) return;
    useSteps.setState(({ past }) => ({ past: [...past, before].slice(-MOST_STEPS), future: [] }));
  });

  saveOnLeaving(() => {
    for (const [way] of WAYS) {
      let text = '';
      for (const step of useSteps.getState()[way].toReversed()) {
        const hash = typeof step === 'string' ? step : store.hashWith(step);
        if (text.length + hash.length > MOST_LETTERS) break;
        text = `${hash}\n${text}`;
      }
      writeToTab(keyOf(way), text);
    }
  });

  function travel(from: Way, to: Way): void {
    if (useSteps.getState()[from].length === 0) return;
    const page = stepAt(from, 1);
    shift(from, to, store.now());
    isRestoring = true;
    if (page) store.edit(restored(page));
    isRestoring = false;
  }

  return {
    undo: () => travel('past', 'future'),
    redo: () => travel('future', 'past'),
    useCanUndo: () => useSteps(({ past }) => past.length > 0),
    useCanRedo: () => useSteps(({ future }) => future.length > 0),
  };
}
