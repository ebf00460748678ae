import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { useAddress } from './address';
import { PageStore } from './page';

const MOST_STEPS = 500;

interface Steps<Page> {
  readonly past: readonly Page[];
  readonly future: readonly Page[];
}

export interface Undo {
  readonly undo: () => void;
  readonly redo: () => void;
  readonly useCanUndo: () => boolean;
  readonly useCanRedo: () => boolean;
}

/**
 * Undo for a screen. Whatever changes the page's `document` is a step, a link or Back too, unless
 * it only replaced the address. `restored` is what an earlier page brings back with it.
 */
export function undoFor<Page extends object>(
  store: PageStore<Page>,
  document: (page: Page) => unknown,
  restored: (page: Page) => Partial<Page>,
): Undo {
  const useSteps = create<Steps<Page>>(() => ({ past: [], future: [] }));
  let shown = useAddress.getState().screen === store.screen ? store.now() : undefined;
  let isRestoring = false;

  useAddress.subscribe(({ screen, isStep }) => {
    if (screen !== store.screen) return;
    const before = shown;
    shown = store.now();
    if (before && !isStep && !isRestoring && !shallow(document(before), document(shown)))
      useSteps.setState(({ past }) => ({ past: [...past, before].slice(-MOST_STEPS), future: [] }));
  });

  function travel(from: keyof Steps<Page>, to: keyof Steps<Page>): void {
    const steps = useSteps.getState();
    const page = steps[from].at(-1);
    if (!page) return;
    useSteps.setState({ [from]: steps[from].slice(0, -1), [to]: [...steps[to], store.now()] });
    isRestoring = true;
    store.edit(restored(page));
    isRestoring = false;
  }

  return {
    undo: () => travel('past', 'future'),
    redo: () => travel('future', 'past'),
    useCanUndo: () => useSteps(({ past }) => past.length > 0),
    useCanRedo: () => useSteps(({ future }) => future.length > 0),
  };
}

export const undoKeys = ({ undo, redo }: Undo): Record<string, () => void> => ({
  'mod+z': undo,
  'mod+shift+z': redo,
  'mod+y': redo,
});
